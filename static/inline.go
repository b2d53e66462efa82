package static

import _ "embed" // for the scripts below

// The texts of the scripts that pages hold in their head.
var (
	//go:embed dist/inline/keys.js
	EarlyKeys string
	//go:embed dist/inline/retry.js
	RetryAssets string
)
