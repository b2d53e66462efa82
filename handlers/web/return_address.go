package web

import (
	"cmp"
	"net/url"
	"path"
	"strings"

	"github.com/labstack/echo/v4"
)

// ReturnAddress is where a form leads back to.
func ReturnAddress(c echo.Context) string { return cmp.Or(LocalAddress(c.FormValue("next")), "/") }

// LocalAddress returns an address if it can only lead to this site, and otherwise "".
func LocalAddress(address string) string {
	parsed, err := url.Parse(address)
	if err != nil || !strings.HasPrefix(address, "/") || strings.HasPrefix(address, "//") || strings.Contains(parsed.Path, `\`) {
		return ""
	}
	// Cleaning keeps /.//host from turning into //host in the browser.
	return (&url.URL{Path: path.Clean(parsed.Path), RawQuery: parsed.RawQuery}).String()
}

// ReferringAddress is the page of this site that a request came from, if it says.
func ReferringAddress(c echo.Context) string {
	referrer, err := url.Parse(c.Request().Referer())
	isOurs := err == nil && (referrer.Host == c.Request().Host || c.Request().Header.Get("Sec-Fetch-Site") == "same-origin")
	if !isOurs || referrer.Host == "" || strings.HasPrefix(referrer.Path, "/language/") {
		return ""
	}
	return LocalAddress(referrer.RequestURI())
}
