package static

import "embed"

// unbundled lets [Assets.File] still find a source by its name, such as
// css/base.css. The site's own pages ask only for bundles.
//
//go:embed css js/*.js
var unbundled embed.FS

// Modules returns the files that a page must load to run an entry script.
//
// Deprecated: An entry is now one file, which holds all that it imports.
func (a *Assets) Modules(entry string) []string { return []string{entry} }
