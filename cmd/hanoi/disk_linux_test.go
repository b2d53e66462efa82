package main

import (
	"os/exec"
	"syscall"
	"testing"
	"unsafe"

	"github.com/hanoi/hanoi/internal/testdb"
)

// limitFileSize makes a process's writes past a size fail, as on a full disk.
func (p *process) limitFileSize(limit syscall.Rlimit) {
	p.t.Helper()
	_, _, errno := syscall.RawSyscall6(syscall.SYS_PRLIMIT64, uintptr(p.cmd.Process.Pid), syscall.RLIMIT_FSIZE, uintptr(unsafe.Pointer(&limit)), 0, 0, 0)
	equal(p.t, "prlimit", errno, 0)
}

func TestPlayCatchesUpAfterAFullDisk(t *testing.T) {
	t.Parallel()
	var usual syscall.Rlimit
	check(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	site := startServer(t, testdb.SQLite(t))
	rideOut(site, func() {
		site.limitFileSize(syscall.Rlimit{Cur: 0, Max: usual.Max})
		contains(t, newVisitor(t).get(site, "/leaderboard/easy"), "No scores yet")
	}, func() { site.limitFileSize(usual) })
}

func TestWithNoRoomForABackupNothingIsUpgraded(t *testing.T) {
	t.Parallel()
	source := testdb.SQLite(t)
	installFirstSchema(t, source)
	execute(t, testdb.Raw(t, source), `UPDATE players SET password_hash = ZEROBLOB(1000000)`)
	output, err := exec.CommandContext(t.Context(), "sh", "-c", `ulimit -f 500; exec "$0" --addr 127.0.0.1:0 --db "$1"`, binary, source).CombinedOutput()
	equal(t, "it failed", err != nil, true)
	contains(t, string(output), "was not upgraded", "make room", "hanoi backup")
	equal(t, "schema", schemaOf(t, source), 1)
	equal(t, "a backup is left", exists(source+beforeUpgrade) || exists(source+".backing-up"), false)
}
