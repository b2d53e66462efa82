// Package migrations embeds the database schemas, one folder per database.
// They only go forward, and a released one is never edited.
package migrations

import "embed"

// Files holds sqlite/*.sql and postgres/*.sql, in goose's format.
//
//go:embed sqlite postgres
var Files embed.FS
