// Package play renders the game page and its modes.
package play

import "github.com/hanoi/hanoi/internal/words"

var say = words.Say
