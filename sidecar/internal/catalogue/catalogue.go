// Package catalogue has every message in every language: the games' translations, and
// the owner's wording on top of them. It must not import NATS, the engine or any game.
package catalogue

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"github.com/parlormc/parlor/pkg/game"
)

// English is the language of the stock wording.
const English = "en"

// Catalogue never changes, and the zero value is the stock wording.
type Catalogue struct {
	// Messages is how many there are, and Edited how many entries have the owner's wording.
	Messages, Edited int
	// Problems each name a file, a line and a remedy.
	Problems []string
	// languages are by name.
	languages map[string]*Language
	server    *Language
}

var stockEnglish = &Language{name: English}

// Server returns the language of what everybody sees, and of players who can't have their own.
func (c Catalogue) Server() *Language { return cmp.Or(c.server, stockEnglish) }

// Languages returns all that there are, in order of name.
func (c Catalogue) Languages() (all []*Language) {
	for _, name := range slices.Sorted(maps.Keys(c.languages)) {
		all = append(all, c.languages[name])
	}
	return all
}

// For returns the language for a client's locale, such as "de_at".
func (c Catalogue) For(locale string) *Language { return cmp.Or(c.find(locale), c.Server()) }

func (c Catalogue) find(locale string) *Language {
	name := nameOf(locale)
	return cmp.Or(c.languages[name], c.languages[baseOf(name)])
}

// ForBrowser returns the language for the value of an Accept-Language header.
func (c Catalogue) ForBrowser(accepted string) *Language {
	const longest = 256
	// A header that can't be read has no tags.
	tags, _, _ := language.ParseAcceptLanguage(accepted[:min(len(accepted), longest)])
	for _, tag := range tags {
		// Where a tag has no region, this is the likeliest: CN for zh and zh-Hans, and TW for zh-Hant.
		region, _ := tag.Region()
		if found := c.find(baseOf(nameOf(tag.String())) + "_" + region.String()); found != nil {
			return found
		}
	}
	return c.Server()
}

// Words returns a text in the server's language, for a place that has no formatting.
func (c Catalogue) Words(text game.Text) string { return c.Server().Words(text) }

// nameOf returns a locale as Minecraft writes it: "zh_cn".
func nameOf(locale string) string { return strings.ToLower(strings.ReplaceAll(locale, "-", "_")) }

// gettextName returns it as gettext does: "zh_CN".
func gettextName(name string) string {
	return baseOf(name) + strings.ToUpper(strings.TrimPrefix(name, baseOf(name)))
}

func baseOf(name string) string {
	base, _, _ := strings.Cut(name, "_")
	return base
}
