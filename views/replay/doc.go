// Package replay renders reviews, solutions and the checker.
package replay

import "github.com/hanoi/hanoi/internal/words"

var say = words.Say
