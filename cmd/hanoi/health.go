package main

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"
)

// checkHealth asks the server at --addr whether it is ready, for an image that has no curl.
func checkHealth(ctx context.Context, addr string, out io.Writer) error {
	host, port, err := net.SplitHostPort(addr)
	if err != nil {
		return usagef("--addr takes host:port, such as 127.0.0.1:8080")
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		addr = net.JoinHostPort("127.0.0.1", port)
	}
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+addr+"/readyz", nil)
	if err != nil {
		return err
	}
	reply, err := new(http.Transport).RoundTrip(request) // the default one would obey HTTP_PROXY
	if err != nil {
		return fmt.Errorf("no server answers: %w; name the server's address with --addr", err)
	}
	defer reply.Body.Close()
	if reply.StatusCode != http.StatusOK {
		return fmt.Errorf("the server is not ready (%s); its log says why", reply.Status)
	}
	_, err = fmt.Fprintln(out, "Ready.")
	return err
}
