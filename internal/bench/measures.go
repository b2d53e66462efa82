package main

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"
)

type bench struct {
	options
	figures report
	bare    *site
	sites   []*site
}

// A series is one site's rounds, each beside the bare server's round just before it.
type series struct{ rates, ratios, latencies []float64 }

func (b bench) interleave(rounds int) (map[*site]series, error) {
	all := map[*site]series{}
	for range rounds {
		var bareRate float64
		for _, s := range append([]*site{b.bare}, b.sites...) {
			r, err := s.crowd.click(connections, b.round)
			if err != nil {
				return nil, err
			}
			if s == b.bare {
				bareRate = r.perSecond
			}
			so := all[s]
			all[s] = series{append(so.rates, r.perSecond), append(so.ratios, r.perSecond/bareRate), append(so.latencies, r.latencies...)}
		}
	}
	return all, nil
}

func (b bench) throughput() error {
	all, err := b.interleave(b.rounds)
	if err != nil {
		return err
	}
	b.figures.add("bare_per_second", median(all[b.bare].rates))
	for _, s := range b.sites {
		b.figures.add(s.name+"_per_second", median(all[s].rates))
		b.figures.add(s.name+"_ratio", median(all[s].ratios))
		b.figures.add(s.name+"_p99_ms", quantile(all[s].latencies, 0.99))
	}
	return nil
}

// longGames compares clicks in games of 3,000 inputs and of 300, under load and alone.
func (b bench) longGames() error {
	for _, s := range b.sites {
		var loaded, alone []float64
		for range 3 {
			shortLoaded, shortAlone, err := clickAfter(s.crowd, 300)
			if err != nil {
				return err
			}
			longLoaded, longAlone, err := clickAfter(s.crowd, 3000)
			if err != nil {
				return err
			}
			loaded, alone = append(loaded, longLoaded/shortLoaded), append(alone, longAlone/shortAlone)
		}
		b.figures.add(s.name+"_long_game_loaded", median(loaded))
		b.figures.add(s.name+"_long_game_alone", median(alone))
		for _, p := range s.crowd.players {
			p.begin(realGame())
		}
	}
	return nil
}

// clickAfter returns the time of a click in games that already hold a number of inputs.
func clickAfter(c *crowd, inputs int) (loaded, alone float64, err error) {
	_, err = c.each(connections, 0, func(p *player) error {
		p.begin("medium", strings.Repeat("1221", inputs))
		return c.send(p, inputs)
	})
	if err != nil {
		return 0, 0, err
	}
	many, err := c.click(connections, time.Second)
	if err != nil {
		return 0, 0, err
	}
	one, err := c.click(1, 0)
	return 1 / many.perSecond, 1 / one.perSecond, err
}

// manyGames compares clicks with 1,000,000 stored games and with 100,000. Each
// is taken against the bare server, since the machine may drift between them.
func (b bench) manyGames() error {
	var at []map[*site]series
	for _, games := range []int{100_000, 1_000_000} {
		for _, s := range b.sites {
			if err := fillTo(s.db, games); err != nil {
				return err
			}
		}
		all, err := b.interleave(b.rounds)
		if err != nil {
			return err
		}
		at = append(at, all)
	}
	for _, s := range b.sites {
		b.figures.add(s.name+"_million_games", median(at[0][s].ratios)/median(at[1][s].ratios))
	}
	return nil
}

// memoryOverTime loads both servers at once, and samples each ten times.
func (b bench) memoryOverTime() error {
	samples := make([][]float64, len(b.sites))
	errs := make(chan error, len(b.sites))
	for i, s := range b.sites {
		go func() {
			var err error
			for n := 0; n < 10 && err == nil; n++ {
				var mb float64
				if _, err = s.crowd.click(connections, b.soak/10); err == nil {
					mb, err = s.server.megabytes("VmRSS")
					samples[i] = append(samples[i], mb)
				}
			}
			errs <- err
		}()
	}
	for range b.sites {
		if err := <-errs; err != nil {
			return err
		}
	}
	for i, s := range b.sites {
		fmt.Printf("%s memory over %v, MB: %.0f\n", s.name, b.soak, samples[i])
		b.figures.add(s.name+"_early_mb", slices.Max(samples[i][:3]))
		b.figures.add(s.name+"_late_mb", slices.Max(samples[i][7:]))
	}
	return nil
}

func (b bench) peakMemory() error {
	for _, s := range b.sites {
		if mb, err := s.server.megabytes("VmHWM"); err == nil {
			b.figures.add(s.name+"_peak_mb", mb)
		}
	}
	return nil
}

func (b bench) startUp() error {
	for _, s := range b.sites {
		var times []float64
		for range 5 {
			s.server.stop()
			began := time.Now()
			if err := s.start(); err != nil {
				return err
			}
			s.crowd.url = s.server.url
			if _, err := s.crowd.request(s.crowd.players[0], http.MethodGet, "/play/easy", ""); err != nil {
				return err
			}
			times = append(times, milliseconds(time.Since(began)))
		}
		b.figures.add(s.name+"_start_ms", median(times))
	}
	return nil
}
