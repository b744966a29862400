package link

import (
	"strings"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

// Declare makes the games' commands, marks and permissions part of the scene.
func (l *Link) Declare(games []game.Game) {
	parts := map[string]game.Part{}
	for _, g := range games {
		for _, c := range g.Commands {
			for _, name := range append([]string{c.Name}, c.Aliases...) {
				root, _, nested := strings.Cut(name, " ")
				description := c.Help
				if nested {
					description = "The commands of " + g.Name
				}
				parts["command/"+root] = wire.CommandPart{Name: root, Description: description}
			}
		}
		for _, m := range g.Marks {
			parts["mark/"+m.Sign+m.Tag] = wire.MarkPart{Sign: m.Sign, Tag: m.Tag}
		}
		for _, p := range g.Permissions {
			parts["permission/"+p.Node] = wire.PermissionPart{Permission: p}
		}
	}
	// No room can have this id, since a kind can't hold an '@'.
	l.Show(game.RoomID{Kind: "@sidecar", Name: "games"}, parts)
}
