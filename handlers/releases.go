package handlers

import (
	"context"
	"net/http"
	"regexp"
	"sync"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/static"
)

// SharedAssets is where instances leave their scripts and styles for each other.
// During an upgrade, a page and its assets may be asked of different releases.
type SharedAssets interface {
	ShareAssets(ctx context.Context, hash string, files map[string]string, now time.Time) error
	SharedAsset(ctx context.Context, hash, name string) (content string, found bool, err error)
}

var (
	firstRelease = sync.OnceValues(static.FirstRelease)
	assetAddress = regexp.MustCompile(`^[0-9a-f]{10}/[\w./-]{1,100}$`)
)

// shareAssets may fail, as on a full disk: this instance can serve its own pages all the same.
func (s *server) shareAssets() {
	if s.SharedAssets == nil {
		return
	}
	if err := s.SharedAssets.ShareAssets(context.Background(), s.assets.Hash, s.assets.Texts(), time.Now()); err != nil {
		s.Log.Warn("other instances cannot serve this release's assets", "error", err)
	}
}

func (s *server) otherReleasesAsset(c echo.Context) error {
	hash, name := assetHash(c), c.Param("*")
	if hash == static.FirstReleaseHash {
		assets, err := firstRelease()
		if err != nil {
			return err
		}
		return sendFile(c, assets, name, forever)
	}
	if s.SharedAssets == nil || !assetAddress.MatchString(hash+"/"+name) {
		return echo.ErrNotFound
	}
	content, found, err := s.SharedAssets.SharedAsset(c.Request().Context(), hash, name)
	if err != nil {
		return err
	}
	if !found {
		return echo.ErrNotFound
	}
	c.Response().Header().Set("Cache-Control", forever)
	c.Response().Header().Set("Content-Type", static.ContentType(name))
	return render(c, http.StatusOK, gzippedIfAccepted(c, templ.Raw(content), gzippers))
}
