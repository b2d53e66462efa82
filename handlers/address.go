package handlers

import (
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"

	"github.com/labstack/echo/v4"
)

// ipExtractor follows X-Forwarded-For back for as long as a trusted proxy wrote
// it. Echo's own gives up at an entry with a port, which Azure's and IIS's proxies add.
func ipExtractor(proxies []*net.IPNet, log *slog.Logger) echo.IPExtractor {
	var warning sync.Once
	isProxy := func(address netip.Addr) bool {
		return slices.ContainsFunc(proxies, func(proxy *net.IPNet) bool { return proxy.Contains(address.AsSlice()) })
	}
	return func(r *http.Request) string {
		client := parseHop(r.RemoteAddr)
		if !isProxy(client) && slices.ContainsFunc(forwardingHeaders, func(name string) bool { return r.Header.Get(name) != "" }) {
			warning.Do(func() { warnOfProxy(log, client) })
		}
		hops := strings.Split(strings.Join(r.Header.Values(echo.HeaderXForwardedFor), ","), ",")
		for _, hop := range slices.Backward(hops) {
			sender := parseHop(hop)
			if !isProxy(client) || !sender.IsValid() {
				break
			}
			client = sender
		}
		return client.String()
	}
}

var forwardingHeaders = []string{echo.HeaderXForwardedFor, echo.HeaderXRealIP, "Forwarded"}

// warnOfProxy names no public address, which could be a visitor's.
func warnOfProxy(log *slog.Logger, peer netip.Addr) {
	if peer.IsPrivate() || peer.IsLoopback() {
		log = log.With("peer", peer.String())
	}
	log.Warn("forwarding headers came from a peer that is not trusted; if it is your proxy, add it to --trusted-proxies, or all its visitors share one address's limits")
}

// parseHop reads an address, with or without brackets and a port.
func parseHop(text string) netip.Addr {
	text = strings.TrimSpace(text)
	if host, _, err := net.SplitHostPort(text); err == nil {
		text = host
	}
	address, _ := netip.ParseAddr(strings.Trim(text, "[]")) // on failure it is not valid
	return address.Unmap().WithZone("")
}

// networkOf returns what the limits count as one address. On IPv6 that is a
// /64, since one household has all of it.
func networkOf(extract echo.IPExtractor) func(*http.Request) string {
	return func(r *http.Request) string {
		text := extract(r)
		address, err := netip.ParseAddr(text)
		if err != nil || address.Unmap().Is4() {
			return text
		}
		return netip.PrefixFrom(address, 64).Masked().String()
	}
}
