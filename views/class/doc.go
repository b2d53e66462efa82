// Package class renders a class's pages, for its teacher and its pupils.
package class

import "github.com/hanoi/hanoi/internal/words"

var say = words.Say
