package store

import (
	"cmp"
	"fmt"
	"net"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/lib/pq"
)

// A URLError is a fault in a PostgreSQL URL, or in a PG* variable that adds to it.
type URLError string

func (e URLError) Error() string { return string(e) }

// A parser's own message would repeat the password.
const errMalformed URLError = "the URL is malformed; percent-encode any / ? # % or space in its password"

// unsupported holds libpq's parameters that lib/pq lacks, and would send to the
// server as settings. Each has the values that demand nothing.
var unsupported = map[string][]string{
	"channel_binding": {"disable", "prefer"},
	"gssencmode":      {"disable", "prefer"},
	"gssdelegation":   {"0"},
	"gsslib":          {"gssapi", "sspi"},
	"sslcertmode":     {"allow"},
	"sslcompression":  {"0", "1"},
	"require_auth":    nil,
	"requirepeer":     nil,
	"sslcrl":          nil,
	"sslcrldir":       nil,
	"sslpassword":     nil,
}

// parsePostgresURL reads a URL as libpq does, which is what hosted providers print.
func parsePostgresURL(source string) (config pq.Config, tcp net.Dialer, err error) {
	u, params, err := splitPostgresURL(source)
	if err != nil {
		return config, tcp, err
	}
	if tcp, err = takeKeepAlives(params); err != nil {
		return config, tcp, err
	}
	if params.Get("ssl") == "true" {
		params.Del("ssl")
		params.Set("sslmode", cmp.Or(params.Get("sslmode"), "require"))
	}
	// Channel binding shuts out a man in the middle. So does checking the certificate, which lib/pq can do.
	if params.Get("channel_binding") == "require" && params.Get("sslmode") != "disable" {
		params.Del("channel_binding")
		params.Set("sslmode", "verify-full")
	}
	for name, harmless := range unsupported {
		if value := params.Get(name); value != "" && !slices.Contains(harmless, value) {
			return config, tcp, URLError("the driver cannot do what " + name + " asks for; take it out of the URL")
		}
		params.Del(name)
	}
	u.RawQuery = params.Encode()
	if config, err = pq.NewConfig(u.String()); err != nil {
		return config, tcp, URLError(err.Error() + "; correct that in the URL or the environment")
	}
	switch config.TargetSessionAttrs {
	case pq.TargetSessionAttrsReadOnly, pq.TargetSessionAttrsStandby, pq.TargetSessionAttrsPreferStandby:
		return config, tcp, URLError("target_session_attrs asks for a server that takes no writes; take it out of the URL")
	}
	if config.ConnectTimeout <= 0 {
		config.ConnectTimeout = queryTimeout
	}
	return config, tcp, nil
}

var (
	aroundHosts = regexp.MustCompile(`^(\w+://(?:[^/?#]*@)?)([^/?#]*)([^#]*)$`)
	hostAndPort = regexp.MustCompile(`^(?:\[(.+)\]|([^:]*))(?::(\d*))?$`)
)

// splitPostgresURL moves the hosts among the parameters, since net/url can read
// neither a list of them nor the folder of a Unix socket.
func splitPostgresURL(source string) (*url.URL, url.Values, error) {
	parts := aroundHosts.FindStringSubmatch(strings.TrimSpace(source))
	if parts == nil {
		return nil, nil, errMalformed
	}
	u, err := url.Parse(parts[1] + "/" + strings.TrimPrefix(parts[3], "/"))
	if err != nil || strings.Contains(u.EscapedPath(), "@") { // a slash in the password ended the host early
		return nil, nil, errMalformed
	}
	params, err := url.ParseQuery(u.RawQuery)
	if err != nil {
		return nil, nil, errMalformed
	}
	var hosts, ports []string
	for entry := range strings.SplitSeq(parts[2], ",") {
		match := hostAndPort.FindStringSubmatch(entry)
		if match == nil {
			return nil, nil, errMalformed
		}
		host, err := url.PathUnescape(match[1] + match[2])
		if err != nil {
			return nil, nil, errMalformed
		}
		hosts, ports = append(hosts, host), append(ports, match[3])
	}
	params.Set("host", cmp.Or(params.Get("host"), strings.Join(hosts, ",")))
	if !params.Has("port") && cmp.Or(ports...) != "" {
		ports[0] = cmp.Or(ports[0], "5432") // lib/pq fills in only the later ones
		params.Set("port", strings.Join(ports, ","))
	}
	return u, params, nil
}

func takeKeepAlives(params url.Values) (tcp net.Dialer, err error) {
	take := func(name, preset string) int {
		n, cause := strconv.Atoi(cmp.Or(params.Get(name), preset))
		if cause != nil {
			err = URLError(fmt.Sprintf("%s in the URL must be a whole number", name))
		}
		params.Del(name)
		return n
	}
	tcp.KeepAliveConfig = net.KeepAliveConfig{
		Enable:   take("keepalives", "1") != 0,
		Idle:     time.Duration(take("keepalives_idle", "0")) * time.Second,
		Interval: time.Duration(take("keepalives_interval", "0")) * time.Second,
		Count:    take("keepalives_count", "0"),
	}
	if !tcp.KeepAliveConfig.Enable {
		tcp.KeepAlive = -1
	}
	take("tcp_user_timeout", "0") // silenceLimit does its job
	return tcp, err
}
