package link

import (
	"strings"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/phrase"
	"github.com/parlormc/parlor/sidecar/internal/catalogue"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

// Catalogue returns the one that was last declared.
func (l *Link) Catalogue() catalogue.Catalogue { return *l.words.Load() }

// Declare makes the games' commands, marks and permissions and the owner's policy part of the scene,
// and has everything shown in a catalogue's wording.
func (l *Link) Declare(games []game.Game, policy wire.PolicyPart, words catalogue.Catalogue) {
	l.words.Store(&words)
	l.Reword(func(game.Part) bool { return true })
	parts := map[string]game.Part{"policy": policy, "notices": wire.NoticesPart{Wording: catalogue.Notices()}}
	for _, g := range games {
		for _, c := range g.Commands {
			for _, name := range append([]string{c.Name}, c.Aliases...) {
				root, _, nested := strings.Cut(name, " ")
				description := game.T("<0>", phrase.Literal(c.Help))
				if nested {
					description = game.T("The commands of <0>", g.Name)
				}
				parts["command/"+root] = wire.CommandPart{Name: root, Description: words.Words(description)}
			}
		}
		for _, m := range g.Marks {
			parts["mark/"+m.Sign+m.Tag] = wire.MarkPart{Sign: m.Sign, Tag: m.Tag}
		}
		for _, p := range g.AllPermissions() {
			parts["permission/"+p.Node] = wire.PermissionPart{Permission: p}
		}
	}
	// No room can have this id, since a kind can't hold an '@'.
	l.Show(game.RoomID{Kind: "@sidecar", Name: "games"}, parts)
}
