package sidecar

import (
	"time"

	"github.com/parlormc/parlor/internal/results"
	"github.com/parlormc/parlor/internal/site"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/link"
)

// newSite makes the website of a term. It reads the catalogue each time, since a reload replaces that.
func (h *host) newSite(index *results.Index, bridge *link.Link) (*site.Site, error) {
	return site.Config{
		Settings: h.own.Website,
		Games:    h.own.Games,
		Index:    index,
		Output:   bridge,
		Language: func(accepted string) string { return bridge.Catalogue().ForBrowser(accepted).Tag() },
		Words:    func(tag string, text game.Text) string { return bridge.Catalogue().For(tag).Words(text) },
		Now:      time.Now,
		Log:      h.config.Log,
		Spawn:    func(run func()) { go run() },
	}.New()
}
