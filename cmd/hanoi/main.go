// Command hanoi serves the Tower of Hanoi, and has the operator's commands.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"
)

func main() {
	if len(os.Args) > 1 && os.Args[1] == "check" {
		os.Exit(runCheck(os.Args[2:], os.Stdin, os.Stdout, os.Stderr))
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the program at once
	err := run(ctx, os.Args[1:], os.Stdout)
	if err == nil {
		return
	}
	fmt.Fprintln(os.Stderr, "hanoi:", withoutSecrets(strings.Join(strings.Fields(err.Error()), " ")))
	if _, ok := errors.AsType[usageError](err); ok {
		os.Exit(2)
	}
	os.Exit(1)
}

func run(ctx context.Context, args []string, out io.Writer) error {
	cfg, words, err := parseArgs(args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		_, err = io.WriteString(out, help())
		return err
	case err != nil:
		return err
	case cfg.version:
		_, err = fmt.Fprintln(out, "hanoi", version())
		return err
	case len(words) == 0 || len(words) == 1 && words[0] == "serve":
		return serve(ctx, cfg, out)
	case len(words) == 1 && words[0] == "health":
		return checkHealth(ctx, cfg.addr, out)
	default:
		return operate(ctx, cfg, words, out)
	}
}

// release is set by the linker, in scripts/release and the Dockerfile.
var release string

// version is the release or else what the go command stamped: a tag, or a commit's date and hash.
func version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return "(unknown)"
	}
	return cmp.Or(release, info.Main.Version) + " " + info.GoVersion
}
