// Package account renders signing in, a player's own pages and moderation.
package account

import "github.com/hanoi/hanoi/internal/words"

var say = words.Say
