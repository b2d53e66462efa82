package main

import (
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
