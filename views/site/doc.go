// Package site renders what is the same for everyone: leaderboards and the guide.
package site

import "github.com/hanoi/hanoi/internal/words"

var say = words.Say
