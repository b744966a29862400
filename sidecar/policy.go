package sidecar

import (
	"fmt"
	"strings"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

const (
	mayTypeAnything = "parlor.bypass.commands"
	mayEnterMatches = "parlor.bypass.worlds"
)

// policy is what the owner allows players, in every game.
type policy struct {
	joinWorlds    []string
	matchCommands []string
}

func defaultPolicy() policy {
	return policy{matchCommands: strings.Fields(
		"msg tell w whisper r reply me teammsg tm ignore helpop report list rules help kick ban tempban ban-ip pardon unban mute tempmute unmute warn")}
}

func (p *policy) declare() []game.Setting {
	return []game.Setting{{
		Key: "join_worlds", Value: &p.joinWorlds,
		Doc: `The worlds from which players may join or watch a game: ["world", "hub"]. With none listed, they may from any.`,
	}, {
		Key: "match_commands", Value: &p.matchCommands,
		Doc: "The commands that players may use while their own things are put away, besides Parlor's. " +
			"List none that takes or moves items, or teleports. The permission " + mayTypeAnything + " allows all.",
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

func (p *policy) part() wire.PolicyPart {
	part := wire.PolicyPart{Worlds: p.joinWorlds, CommandsExempt: mayTypeAnything, WorldsExempt: mayEnterMatches}
	for _, command := range p.matchCommands {
		part.Commands = append(part.Commands, label(command))
	}
	return part
}

// label takes a command as people write it: "/Msg".
func label(command string) string {
	return strings.ToLower(strings.TrimPrefix(strings.TrimSpace(command), "/"))
}
