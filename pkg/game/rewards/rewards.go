// Package rewards runs the owner's commands and tells other plugins after a
// result, each at most once, also across crashes.
//
// A room keeps a [Pending] among its saved fields, describes it, and passes it
// each [game.Done]. The package must not import the engine or any game.
package rewards

import (
	"fmt"
	"strings"

	"github.com/parlormc/parlor/pkg/game"
)

// Pending is the commands and events that the server has yet to carry out, by
// their keys in the scene. The zero value is ready to use.
type Pending map[string]game.Errand

// Announce has an event fired for other plugins. The room must never announce
// the same id again, so use something such as the number of the result.
func (p *Pending) Announce(id, event string, data map[string]string) {
	p.add("event/"+id, game.Errand{Event: event, Data: data})
}

// Pay has the console run the owner's commands for a player. The room must never
// pay the same id again, so for several winners add each one's ID to it.
//
// In each command, {player} becomes the player's [game.Player.SafeName]. Further
// placeholders come in pairs, such as "{board}", "park", and their values must
// hold nothing that a player typed.
func (p *Pending) Pay(id string, player game.Player, commands []string, placeholders ...string) {
	fill := strings.NewReplacer(append([]string{"{player}", player.SafeName()}, placeholders...)...)
	for i, command := range commands {
		command = strings.TrimPrefix(fill.Replace(strings.TrimSpace(command)), "/")
		p.add(fmt.Sprintf("reward/%s/%03d", id, i), game.Errand{Command: command, Player: player.ID})
	}
}

func (p *Pending) add(key string, errand game.Errand) {
	if *p == nil {
		*p = Pending{}
	}
	(*p)[key] = errand
}

// Done forgets what the server has carried out. It ignores an event about any other part.
func (p Pending) Done(event game.Done) { delete(p, event.Key) }

// Describe puts all that is pending into the room's scene, under keys that start with "event/" or "reward/".
func (p Pending) Describe(scene game.Scene) {
	for key, errand := range p {
		scene.Put(key, errand)
	}
}
