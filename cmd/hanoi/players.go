package main

import (
	"context"
	"fmt"
	"net/url"
	"path"
	"strings"
	"time"

	"github.com/hanoi/hanoi/internal/play"
)

var playerCommands = []command{
	{"reset-password", []string{"NAME"}, "print a new password and recovery code for a player, and end their sessions", anyStore, operator.resetPassword},
	{"rename", []string{"NAME", "NEW-NAME"}, "rename a player", anyStore, operator.rename},
	{"ban", []string{"NAME"}, "lock a player out, and hide their scores and replays", anyStore, operator.ban},
	{"unban", []string{"NAME"}, "let a player back in, with their scores", anyStore, operator.unban},
	{"remove-score", []string{"REVIEW-LINK"}, "take one game off the leaderboards for good", anyStore, operator.removeScore},
}

func (o operator) resetPassword(ctx context.Context, args []string) (string, error) {
	password, code, err := o.accounts.ResetPassword(ctx, args[0])
	return fmt.Sprintf("Password: %s\nRecovery code: %s", password, code), err
}

func (o operator) rename(ctx context.Context, args []string) (string, error) {
	return fmt.Sprintf("Renamed %s to %s.", args[0], args[1]), o.accounts.Rename(ctx, args[0], args[1])
}

func (o operator) ban(ctx context.Context, args []string) (string, error) {
	return fmt.Sprintf("Banned %s.", args[0]), o.accounts.SetBanned(ctx, args[0], true)
}

func (o operator) unban(ctx context.Context, args []string) (string, error) {
	return fmt.Sprintf("Unbanned %s.", args[0]), o.accounts.SetBanned(ctx, args[0], false)
}

func (o operator) removeScore(ctx context.Context, args []string) (string, error) {
	link, err := url.Parse(strings.TrimSpace(args[0]))
	if err != nil {
		return "", usagef("a review link looks like https://hanoi.example.org/games/ID")
	}
	replay, err := play.New(o.db, time.Now).RemoveScore(ctx, path.Base(link.Path))
	return fmt.Sprintf("Removed the score of %d by %s on %s.", replay.Score, replay.PlayerName, replay.Puzzle), err
}
