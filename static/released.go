package static

import (
	"archive/zip"
	"bytes"
	_ "embed" // for the archive
)

// firstRelease is the assets of the first release, as it served them. Later
// releases share theirs through the database, which that one knew nothing of.
//
//go:embed first-release.zip
var firstRelease []byte

// FirstReleaseHash is in the address of each of that release's assets.
const FirstReleaseHash = "cb6e2657a8"

// FirstRelease returns the assets that the first release's pages ask for.
func FirstRelease() (*Assets, error) {
	archive, err := zip.NewReader(bytes.NewReader(firstRelease), int64(len(firstRelease)))
	if err != nil {
		return nil, err
	}
	a := &Assets{Hash: FirstReleaseHash, files: map[string]*entry{}}
	return a, eachFile(archive, a.add)
}
