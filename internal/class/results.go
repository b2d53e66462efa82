package class

import (
	"cmp"
	"slices"
)

// A Summary is how a class did on one task.
type Summary struct {
	Task   Task
	Done   int // by how many pupils
	Fewest int // moves in a win without hints, which would be par by themselves; 0 if there is none
}

// Summaries returns one for each task.
func (r Roster) Summaries() []Summary {
	summaries := make([]Summary, len(r.Tasks))
	for i, task := range r.Tasks {
		summary := Summary{Task: task}
		for _, row := range r.Rows {
			cell := &row.Cells[i]
			if cell.State != Done {
				continue
			}
			if summary.Done++; !cell.Assisted && (summary.Fewest == 0 || cell.Moves < summary.Fewest) {
				summary.Fewest = cell.Moves
			}
		}
		summaries[i] = summary
	}
	return summaries
}

// A Standing is a pupil's place on the class's leaderboard. As on every leaderboard, wins with hints do not count.
type Standing struct {
	Pupil             Pupil
	Rank, Done, Moves int
}

// Standings ranks the pupils who have a win: by most tasks done, and then by fewest moves.
// Time is no part of it, so that thinking costs nothing.
func (r Roster) Standings() (standings []Standing) {
	for _, row := range r.Rows {
		standing := Standing{Pupil: row.Pupil}
		for _, cell := range row.Cells {
			if cell.State == Done && !cell.Assisted {
				standing.Done, standing.Moves = standing.Done+1, standing.Moves+cell.Moves
			}
		}
		if standing.Done > 0 {
			standings = append(standings, standing)
		}
	}
	compare := func(a, b Standing) int { return cmp.Or(cmp.Compare(b.Done, a.Done), cmp.Compare(a.Moves, b.Moves)) }
	slices.SortStableFunc(standings, compare)
	for i := range standings {
		if standings[i].Rank = i + 1; i > 0 && compare(standings[i-1], standings[i]) == 0 {
			standings[i].Rank = standings[i-1].Rank
		}
	}
	return standings
}
