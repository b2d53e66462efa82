package main

import (
	"context"
	"fmt"
	"net/url"
	"path"
	"strings"
)

var playerCommands = []command{
	{"add-player", []string{"NAME"}, "make an account, even if sign-up is closed, and print its password and recovery code", anyStore, operator.addPlayer},
	{"reset-password", []string{"NAME"}, "print a new password and recovery code for a player, and end their sessions", anyStore, operator.resetPassword},
	{"rename", []string{"NAME", "NEW-NAME"}, "rename a player", anyStore, operator.rename},
	{"ban", []string{"NAME"}, "lock a player out, and hide their scores and replays", anyStore, operator.ban},
	{"unban", []string{"NAME"}, "let a player back in, with their scores", anyStore, operator.unban},
	{"remove-score", []string{"REVIEW-LINK"}, "take one game off the leaderboards for good", anyStore, operator.removeScore},
	{"add-moderator", []string{"NAME"}, "let a player rename, ban, reset passwords and remove scores at /admin", anyStore, operator.addModerator},
	{"remove-moderator", []string{"NAME"}, "make a moderator an ordinary player again", anyStore, operator.removeModerator},
	{"moderators", nil, "list the moderators", anyStore, operator.moderators},
}

const secretsFormat = "Password: %s\nRecovery code: %s"

func (o operator) addPlayer(ctx context.Context, args []string) (string, error) {
	issued, err := o.accounts.AddPlayer(ctx, args[0])
	return fmt.Sprintf(secretsFormat, issued.Password, issued.RecoveryCode), err
}

func (o operator) resetPassword(ctx context.Context, args []string) (string, error) {
	password, code, err := o.accounts.ResetPassword(ctx, args[0])
	return fmt.Sprintf(secretsFormat, password, code), err
}

func (o operator) rename(ctx context.Context, args []string) (string, error) {
	return fmt.Sprintf("Renamed %s to %s.", args[0], args[1]), o.accounts.Rename(ctx, args[0], args[1])
}

func (o operator) ban(ctx context.Context, args []string) (string, error) {
	return fmt.Sprintf("Banned %s.", args[0]), o.accounts.Ban(ctx, args[0])
}

func (o operator) unban(ctx context.Context, args []string) (string, error) {
	wasNeeded, err := o.accounts.Unban(ctx, args[0])
	if !wasNeeded { // this may be the wrong name, which the operator should get to notice
		return fmt.Sprintf("%s was not banned.", args[0]), err
	}
	return fmt.Sprintf("Unbanned %s.", args[0]), err
}

func (o operator) removeScore(ctx context.Context, args []string) (string, error) {
	link, err := url.Parse(strings.TrimSpace(args[0]))
	if err != nil {
		return "", usagef("a review link looks like https://hanoi.example.org/games/ID")
	}
	score, err := o.accounts.RemoveScore(ctx, path.Base(link.Path))
	return fmt.Sprintf("Removed the score of %d by %s on %s.", score.Score, score.PlayerName, score.Puzzle), err
}

func (o operator) addModerator(ctx context.Context, args []string) (string, error) {
	return fmt.Sprintf("%s is a moderator, and can open /admin.", args[0]), o.accounts.SetModerator(ctx, args[0], true)
}

func (o operator) removeModerator(ctx context.Context, args []string) (string, error) {
	return fmt.Sprintf("%s is an ordinary player.", args[0]), o.accounts.SetModerator(ctx, args[0], false)
}

func (o operator) moderators(ctx context.Context, _ []string) (string, error) {
	players, err := o.accounts.Moderators(ctx)
	if len(players) == 0 {
		return "There are no moderators. Name one with: hanoi add-moderator NAME", err
	}
	var names []string
	for _, player := range players {
		names = append(names, player.Name)
	}
	return strings.Join(names, "\n"), err
}
