package main

import (
	"fmt"
	"net/http"
	"os"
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

// A series is one site's rounds. Processor times are microseconds a click.
type series struct{ rates, latencies, server, database, generator []float64 }

func (all *series) add(s *site, length time.Duration) error {
	pids := []int{s.server.cmd.Process.Pid, s.postmaster, os.Getpid()}
	before := processorTimes(pids)
	r, err := s.crowd.click(connections, length)
	after := processorTimes(pids)
	all.rates, all.latencies = append(all.rates, r.perSecond), append(all.latencies, r.latencies...)
	for i, times := range []*[]float64{&all.server, &all.database, &all.generator} {
		*times = append(*times, float64((after[i]-before[i]).Microseconds())/float64(len(r.latencies)))
	}
	return err
}

// interleave loads the servers in turn, so that a drift in the machine's speed meets them all.
func (b bench) interleave() (map[*site]*series, error) {
	sites, all := append([]*site{b.bare}, b.sites...), map[*site]*series{}
	for _, s := range sites {
		all[s] = &series{}
	}
	for range b.rounds {
		for _, s := range sites {
			if err := all[s].add(s, b.round); err != nil {
				return nil, err
			}
		}
	}
	return all, nil
}

func (b bench) throughput() error {
	all, err := b.interleave()
	if err != nil {
		return err
	}
	bare := all[b.bare]
	b.figures.add("reply_bytes", float64(b.sites[0].crowd.replySize()))
	b.figures.add("bare_per_second", median(bare.rates))
	for _, s := range b.sites {
		b.figures.add(s.name+"_per_second", median(all[s].rates))
		b.figures.add(s.name+"_ratio", median(all[s].rates)/median(bare.rates))
		b.figures.add(s.name+"_p99_ms", quantile(all[s].latencies, 0.99))
	}
	if median(bare.server) == 0 { // not Linux
		return nil
	}
	b.figures.add("bare_cpu_us", median(bare.server))
	b.figures.add("bare_generator_cpu_us", median(bare.generator))
	for _, s := range b.sites {
		server, database := median(all[s].server), median(all[s].database)
		b.figures.add(s.name+"_cpu_us", server)
		b.figures.add(s.name+"_generator_cpu_us", median(all[s].generator))
		b.figures.add(s.name+"_cpu_ratio", median(bare.server)/server)
		if s.postmaster != 0 {
			b.figures.add(s.name+"_database_cpu_us", database)
			b.figures.add(s.name+"_cpu_ratio_with_database", median(bare.server)/(server+database))
		}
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
	shares := map[*site][]float64{}
	for _, games := range []int{100_000, 1_000_000} {
		for _, s := range b.sites {
			if err := fillTo(s.db, games); err != nil {
				return err
			}
		}
		all, err := b.interleave()
		if err != nil {
			return err
		}
		for _, s := range b.sites {
			shares[s] = append(shares[s], median(all[s].rates)/median(all[b.bare].rates))
		}
	}
	for _, s := range b.sites {
		b.figures.add(s.name+"_million_games", shares[s][0]/shares[s][1])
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
			if _, err := s.crowd.request(s.crowd.players[0], http.MethodGet, "/play/easy", ""); err != nil {
				return err
			}
			times = append(times, milliseconds(time.Since(began)))
		}
		b.figures.add(s.name+"_start_ms", median(times))
	}
	return nil
}
