package setup

import (
	"fmt"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

// The permissions that exempt a player from the policy.
const (
	MayTypeAnything = "parlor.bypass.commands"
	MayEnterMatches = "parlor.bypass.worlds"
)

// Policy is what the owner allows players, in every game.
type Policy struct {
	// Language is the server's own.
	Language      string
	joinWorlds    []string
	matchCommands []string
}

const (
	chatCommands = "msg tell w whisper r reply me teammsg tm"
	// spectatorCommands are known to carry no ordinary player's words to another. Any other command
	// that the owner lists might, so a spectator can't use it.
	spectatorCommands = "ignore helpop report list rules help kick ban tempban ban-ip pardon unban mute tempmute unmute warn"
)

func defaultPolicy() Policy {
	return Policy{Language: "en", matchCommands: strings.Fields(chatCommands + " " + spectatorCommands)}
}

func (p *Policy) declare() []game.Setting {
	return []game.Setting{{
		Key: "language", Value: &p.Language,
		Doc: "The language of signs and of the console, and of players whose own Parlor lacks: en, de, es, ru, zh_CN, or one that you add.",
	}, {
		Key: "join_worlds", Value: &p.joinWorlds,
		Doc: `The worlds from which players may join or watch a game: ["world", "hub"]. With none listed, they may from any.`,
	}, {
		Key: "match_commands", Value: &p.matchCommands,
		Doc: "The commands that players may use while their own things are put away, besides Parlor's. " +
			"List none that takes or moves items, or teleports. The permission " + MayTypeAnything + " allows all.",
		Check: func() error {
			for _, command := range p.matchCommands {
				if len(strings.Fields(label(command))) != 1 {
					return fmt.Errorf("%q is not one word; write each command's name without its arguments", command)
				}
			}
			return nil
		},
	}}
}

// Part returns the policy as the bridge is told it.
func (p *Policy) Part() wire.PolicyPart {
	part := wire.PolicyPart{Worlds: p.joinWorlds, CommandsExempt: MayTypeAnything, WorldsExempt: MayEnterMatches}
	for _, command := range p.matchCommands {
		part.Commands = append(part.Commands, label(command))
		if slices.Contains(strings.Fields(spectatorCommands), label(command)) {
			part.SpectatorCommands = append(part.SpectatorCommands, label(command))
		}
	}
	return part
}

// label takes a command as people write it: "/Msg".
func label(command string) string {
	return strings.ToLower(strings.TrimPrefix(strings.TrimSpace(command), "/"))
}
