package static

import _ "embed" // for the text below

// EarlyKeys is the script that a game's page holds in its head.
//
//go:embed dist/inline/keys.js
var EarlyKeys string
