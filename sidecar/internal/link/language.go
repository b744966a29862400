package link

import (
	"slices"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/catalogue"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

// readers returns the players who read a part or a message, or else says that it is kept for whoever may
// come to read it. With neither, it is seen by everybody at once, and so is in the server's language.
func readers(value any) (players []game.PlayerID, anybody bool) {
	switch value := value.(type) {
	case wire.Effect:
		return readers(value.Effect)
	case reply:
		return []game.PlayerID{value.to}, false
	case game.Say:
		return []game.PlayerID{value.Player}, false
	case game.LendMap:
		return []game.PlayerID{value.Player}, false
	case game.Menu:
		return []game.PlayerID{value.Player}, false
	case game.Hands:
		return []game.PlayerID{value.Player}, false
	case game.Banner:
		return []game.PlayerID{value.Player}, false
	case game.Sidebar:
		return value.Players, false
	case game.Broadcast, game.Guard, wire.NoticesPart:
		return nil, true
	}
	return nil, false
}

// translate puts the JSON of a part or a message into the languages of its readers.
func (l *Link) translate(value any, data []byte) []byte {
	words := l.Catalogue()
	players, anybody := readers(value)
	if anybody {
		return words.Server().Translate(data, words.Languages()...)
	}
	var languages []*catalogue.Language
	for _, player := range players {
		if language := l.languageOf(player); !slices.Contains(languages, language) {
			languages = append(languages, language)
		}
	}
	if len(languages) == 1 {
		return languages[0].Translate(data)
	}
	return words.Server().Translate(data, languages...)
}

func (l *Link) languageOf(player game.PlayerID) *catalogue.Language {
	found, _ := l.locales.Load(player)
	locale, _ := found.(string)
	return l.Catalogue().For(locale)
}

// setLocale notes a client's locale, or with "" forgets it, and sends again what that changes for its player.
func (l *Link) setLocale(player game.PlayerID, locale string) {
	before := l.languageOf(player)
	if locale == "" {
		l.locales.Delete(player)
	} else {
		l.locales.Store(player, locale)
	}
	if l.languageOf(player) != before {
		l.Reword(func(part game.Part) bool {
			players, _ := readers(part)
			return slices.Contains(players, player)
		})
	}
}

// keepLocales forgets the players who left while there was no session.
func (l *Link) keepLocales(online []game.Player) {
	for key := range l.locales.Range {
		if id, _ := key.(game.PlayerID); !slices.ContainsFunc(online, func(p game.Player) bool { return p.ID == id }) {
			l.setLocale(id, "")
		}
	}
}
