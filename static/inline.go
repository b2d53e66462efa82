package static

import _ "embed" // for the texts below

// EarlyKeys is the script that a game's page holds in its head.
//
//go:embed dist/inline/keys.js
var EarlyKeys string

// GameStyles is there too, so that the first reply alone draws a board.
//
//go:embed dist/inline/game.css
var GameStyles string
