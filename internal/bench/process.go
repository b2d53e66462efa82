package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"runtime/debug"
	"strconv"
	"syscall"
	"time"
)

// A process is a server that the benchmark started.
type process struct {
	cmd *exec.Cmd
	url string
}

// start runs a server and waits for the line that has its address.
func start(program string, args ...string) (*process, error) {
	cmd := exec.CommandContext(context.Background(), program, args...)
	cmd.Stderr = os.Stderr
	out, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	line, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		return nil, fmt.Errorf("%s did not start: %w", program, err)
	}
	return &process{cmd: cmd, url: regexp.MustCompile(`http://\S+`).FindString(line)}, nil
}

func (p *process) stop() {
	_ = p.cmd.Process.Signal(syscall.SIGTERM) // it may have ended already
	_ = p.cmd.Wait()
}

// megabytes reads VmRSS or VmHWM, which only Linux has.
func (p *process) megabytes(field string) (float64, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid))
	if err != nil {
		return 0, err
	}
	kib, err := strconv.ParseFloat(string(regexp.MustCompile(field + `:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	return kib * 1024 / 1e6, err
}

// A site is a server with players on it.
type site struct {
	name, binary, db string
	postmaster       int // the process id of its PostgreSQL, if any
	server           *process
	crowd            *crowd
}

func (s *site) start(flags ...string) (err error) {
	s.server, err = start(s.binary, append(flags, "--addr=127.0.0.1:0", "--db="+s.db, "--log-level=warn",
		"--rate-limit=1000000", "--session-limit=1000000", "--storage-limit=1000000000")...)
	if err == nil && s.crowd != nil {
		s.crowd.url = s.server.url
	}
	return err
}

func openSite(name, binary, db string) (*site, error) {
	s := &site{name: name, binary: binary, db: db}
	if err := s.start(); err != nil {
		return nil, err
	}
	s.crowd = newCrowd(s.server.url, true)
	if err := s.crowd.arrive(); err != nil {
		s.server.stop()
		return nil, err
	}
	return s, nil
}

func openBare(replySize int) (*site, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	server, err := start(self, "--bare", strconv.Itoa(replySize))
	if err != nil {
		return nil, err
	}
	return &site{name: "bare", server: server, crowd: newCrowd(server.url, false)}, nil
}

func serveBare(replySize int) error {
	debug.SetGCPercent(300) // its heap is so small that it would collect far more often than hanoi
	listener, err := new(net.ListenConfig).Listen(context.Background(), "tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	fmt.Printf("http://%s\n", listener.Addr())
	reply, length := bytes.Repeat([]byte("x"), replySize), strconv.Itoa(replySize)
	server := http.Server{ReadHeaderTimeout: time.Minute, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body) // the client notices any failure
		w.Header().Set("Content-Type", "text/html")
		w.Header().Set("Content-Length", length)
		_, _ = w.Write(reply)
	})}
	return server.Serve(listener)
}
