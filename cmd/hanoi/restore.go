package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/hanoi/hanoi/internal/store"
)

// beforeRestore goes on with the time, so that a second restore keeps what the first replaced.
const beforeRestore = ".before-restore-"

// restore takes a database that is damaged or gone, since that is when it is needed.
func (o operator) restore(ctx context.Context, args []string) (report string, err error) {
	backup, target := args[0], o.source
	if linked, err := filepath.EvalSymlinks(target); err == nil {
		target = linked
	}
	if info, err := os.Stat(target); err == nil && !info.Mode().IsRegular() || errors.Is(store.CheckFile(ctx, target), store.ErrForeign) {
		return "", cannotOpen(target, store.ErrForeign)
	}
	if _, err := os.Stat(backup); err != nil {
		return "", fmt.Errorf("%w; name a file that hanoi backup or --backups wrote", err)
	} else if err := store.CheckFile(ctx, backup); err != nil {
		return "", fmt.Errorf("%s cannot be restored: %w; name a file that hanoi backup or --backups wrote", backup, err)
	}
	partial := target + ".restoring"
	if err := writeCheckedBackup(ctx, backup, partial); err != nil {
		return "", fmt.Errorf("%s was not restored, and nothing was changed: %w; check --db and the free space, or try another backup", backup, err)
	}
	defer func() { _ = os.Remove(partial) }() // it is gone if all went well
	if store.IsInUse(ctx, target) {
		return "", fmt.Errorf("%s is in use, so nothing was changed; stop the server, and run this again", fullName(target))
	}
	report = fmt.Sprintf("Restored %s to %s.", backup, fullName(target))
	if knowsAll, err := store.CarryErasures(ctx, target, partial); err == nil && knowsAll {
		report += "\nWhoever has been erased or removed from a class since is erased again as the server starts."
	} else {
		report += "\nThe old database cannot say who has been erased since that backup. If anyone has, start the server and erase them again."
	}
	report += "\nAll else is as it was in the backup, so redo any ban, new password or code, or deletion of a class since then."
	if err := giveToOwnerOf(partial, target, filepath.Dir(target)); err != nil {
		return "", fmt.Errorf("nothing was changed: %w; run this as the server's user", err)
	}
	kept := target + beforeRestore + time.Now().UTC().Format("20060102-150405.000")
	if exists(target) {
		report += fmt.Sprintf("\nWhat it replaced is kept for %d days: %s", keptBackupDays, fullName(kept))
	}
	// A log that stayed behind would be played into the restored file.
	for _, suffix := range []string{"", "-wal", "-shm"} {
		if err := os.Rename(target+suffix, kept+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
		_ = os.Chtimes(kept+suffix, time.Time{}, time.Now()) // its days begin now
	}
	return report, os.Rename(partial, target)
}

// replacedByRestores returns the files that restores have left beside a database.
func replacedByRestores(source string) (paths []string) {
	if linked, err := filepath.EvalSymlinks(source); err == nil {
		source = linked
	}
	files, _ := os.ReadDir(filepath.Dir(source)) // the next sweep looks again
	for _, file := range files {
		if strings.HasPrefix(file.Name(), filepath.Base(source)+beforeRestore) {
			paths = append(paths, filepath.Join(filepath.Dir(source), file.Name()))
		}
	}
	return paths
}
