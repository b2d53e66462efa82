package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
)

// tick is the unit of /proc/PID/stat.
const tick = 10 * time.Millisecond

// processorTimes returns each process's user and system time so far. The
// children of any but this one count with it, as PostgreSQL works in those.
// Only Linux has the files, so elsewhere all are 0.
func processorTimes(pids []int) []time.Duration {
	times := make([]time.Duration, len(pids))
	paths, _ := filepath.Glob("/proc/[0-9]*/stat") // the pattern is well formed
	for _, path := range paths {
		stat, err := os.ReadFile(path)
		if err != nil {
			continue // it has ended
		}
		afterName := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
		field := func(number int) int { // as proc(5) numbers them
			n, _ := strconv.Atoi(afterName[number-3])
			return n
		}
		pid, _ := strconv.Atoi(filepath.Base(filepath.Dir(path)))
		i := slices.Index(pids, pid)
		if parent := field(4); i < 0 && parent != 0 && parent != os.Getpid() {
			i = slices.Index(pids, parent)
		}
		if i >= 0 {
			times[i] += tick * time.Duration(field(14)+field(15)+field(16)+field(17))
		}
	}
	return times
}

// profile writes what each server's processor does under load.
func (b bench) profile() error {
	length := (time.Duration(b.rounds) * b.round).Round(time.Second)
	for _, s := range b.sites {
		addr, err := freeAddress()
		if err != nil {
			return err
		}
		s.server.stop()
		if err := s.start("--metrics-addr=" + addr); err != nil {
			return err
		}
		path := filepath.Join(b.profiles, s.name+".pprof")
		var group errgroup.Group
		group.Go(func() error {
			return download(fmt.Sprintf("http://%s/debug/pprof/profile?seconds=%.0f", addr, length.Seconds()), path)
		})
		r, err := s.crowd.click(connections, length)
		if err := errors.Join(err, group.Wait()); err != nil {
			return err
		}
		b.figures.add(s.name+"_profiled_clicks", float64(len(r.latencies)))
	}
	return nil
}

func freeAddress() (string, error) {
	listener, err := new(net.ListenConfig).Listen(context.Background(), "tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}

func download(address, path string) error {
	request, err := http.NewRequestWithContext(context.Background(), http.MethodGet, address, nil)
	if err != nil {
		return err
	}
	reply, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer reply.Body.Close()
	body, err := io.ReadAll(reply.Body)
	if err != nil {
		return err
	}
	if reply.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", reply.Status, body)
	}
	return os.WriteFile(path, body, 0o644)
}
