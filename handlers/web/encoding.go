package web

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"
)

// Accepts reports whether the client takes a content coding, by the rules of
// RFC 9110, section 12.5.3, and tells caches that the reply depends on it.
func Accepts(c echo.Context, coding string) bool {
	vary(c.Response().Header(), "Accept-Encoding")
	wildcard := false
	for _, line := range c.Request().Header.Values("Accept-Encoding") {
		for entry := range strings.SplitSeq(strings.ToLower(line), ",") {
			name, weight, _ := strings.Cut(entry, ";")
			switch strings.TrimSpace(name) {
			case coding:
				return isWanted(weight)
			case "*":
				wildcard = isWanted(weight)
			}
		}
	}
	return wildcard
}

// isWanted reads a weight such as "q=0.5". One that cannot be read counts as a
// refusal, since every client can take a reply that is not compressed.
func isWanted(weight string) bool {
	if weight = strings.TrimSpace(weight); weight == "" {
		return true
	}
	q, err := strconv.ParseFloat(strings.TrimPrefix(weight, "q="), 64)
	return err == nil && q > 0
}

// vary adds a request header to those that a reply depends on.
func vary(header http.Header, name string) {
	if names := header.Get("Vary"); !strings.Contains(names, name) {
		header.Set("Vary", strings.TrimPrefix(names+", "+name, ", "))
	}
}
