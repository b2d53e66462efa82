package store

import (
	"context"
	"fmt"
	"strconv"
	"strings"
)

// maxRecentGaps bounds the bytes of timing that each click rewrites.
const maxRecentGaps = 512

// AddInputs appends inputs and their times, which must not run backwards.
// Times are stored as the gaps between them, each followed by a space.
func (g *Game) AddInputs(inputs string, times []int64) {
	gaps := []byte(g.RecentGaps)
	for _, ms := range times {
		gaps = append(strconv.AppendInt(gaps, ms-g.Ms, 10), ' ')
		g.Ms = ms
	}
	g.Log += inputs
	g.RecentGaps = string(gaps)
}

func (g *Game) gapsAreDue() bool { return len(g.RecentGaps) > maxRecentGaps }

// Times returns the time of each input in a game's log.
func (s *Store) Times(ctx context.Context, g *Game) ([]int64, error) {
	var older []string
	if strings.Count(g.RecentGaps, " ") < len(g.Log) {
		err := s.reader.list(ctx, &older, `SELECT gaps FROM game_gaps WHERE game_id = ? AND up_to <= ? ORDER BY up_to`,
			g.ID, len(g.Log)-strings.Count(g.RecentGaps, " "))
		if err != nil {
			return nil, err
		}
	}
	return g.times(strings.Join(older, ""))
}

func (g *Game) times(olderGaps string) ([]int64, error) {
	times := make([]int64, 0, len(g.Log))
	var ms int64
	for field := range strings.FieldsSeq(olderGaps + g.RecentGaps) {
		gap, err := strconv.ParseInt(field, 10, 64)
		if err != nil {
			return nil, fmt.Errorf("reading a game's times: %w", err)
		}
		ms += gap
		times = append(times, ms)
	}
	if len(times) != len(g.Log) {
		return nil, ErrNotFound // the game was deleted since it was read
	}
	return times, nil
}

// LongestPause is the most, in milliseconds, that one pause adds to the time of class work.
const LongestPause = 2 * 60 * 1000

// WithShortPauses returns the times of a log's inputs, as class work counts them.
func WithShortPauses(times []int64) []int64 {
	counted := make([]int64, len(times))
	for i := 1; i < len(times); i++ {
		counted[i] = counted[i-1] + min(times[i]-times[i-1], LongestPause)
	}
	return counted
}
