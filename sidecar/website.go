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
		Language: func(string) string { return "en" },
		Words:    func(_ string, text game.Text) string { return bridge.Catalogue().Words(text) },
		Now:      time.Now,
		Log:      h.config.Log,
		Spawn:    func(run func()) { go run() },
	}.New()
}
