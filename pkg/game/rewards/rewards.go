// Package rewards runs the owner's commands and tells other plugins after a
// result, each at most once, also across crashes.
//
// A room keeps a [Pending] among its saved fields, describes it, and passes it
// each [game.Done]. The package must not import the engine or any game.
package rewards

import (
	"fmt"
	"maps"
	"strings"

	"github.com/parlormc/parlor/pkg/game"
)

const (
	// maxCommands and maxBytes bound the commands that wait for their players, of whom some never return.
	maxCommands = 2000
	maxBytes    = 400 << 10
	// commandOverhead is about what a saved command takes besides its key and its text.
	commandOverhead = 80
)

// Pending is the commands and events that the server has yet to carry out, by
// their keys in the scene. The zero value is ready to use.
type Pending map[string]entry

type entry struct {
	game.Errand
	// Payment is the same for the commands of one call of Pay, and higher for those of a later one.
	Payment int `json:"payment,omitempty"`
}

// Announce has an event fired for other plugins. The room must never announce
// the same id again, so use something such as the number of the result.
func (p *Pending) Announce(id, event string, data map[string]string) {
	p.add("event/"+id, entry{Errand: game.Errand{Event: event, Data: data}})
}

// Pay has the console run the owner's commands for a player. The room must never
// pay the same id again, so for several winners add each one's ID to it.
//
// The commands wait until the player is online with their own things. Once more than
// 2,000 are waiting, or they take 400 KiB, the oldest payments are dropped whole.
//
// In each command, {player} becomes the player's [game.Player.SafeName]. Further
// placeholders come in pairs, such as "{board}", "park", and their values must
// hold nothing that a player typed. [Setting] refuses commands that have any others.
func (p *Pending) Pay(id string, player game.Player, commands []string, placeholders ...string) {
	if len(commands) == 0 {
		return
	}
	payment := 1
	for _, each := range *p {
		payment = max(payment, each.Payment+1)
	}
	fill := strings.NewReplacer(append([]string{"{player}", player.SafeName()}, placeholders...)...)
	for i, command := range commands {
		command = strings.TrimPrefix(unescape(fill.Replace(strings.TrimSpace(command))), "/")
		p.add(fmt.Sprintf("reward/%s/%03d", id, i), entry{game.Errand{Command: command, Player: player.ID}, payment})
	}
	for {
		oldest, full := p.oldestPayment(payment)
		if !full || oldest == payment {
			return
		}
		maps.DeleteFunc(*p, func(_ string, each entry) bool { return each.Event == "" && each.Payment == oldest })
	}
}

// oldestPayment also reports whether the commands are over their limits.
func (p Pending) oldestPayment(latest int) (oldest int, full bool) {
	oldest = latest
	var commands, size int
	for key, each := range p {
		if each.Event == "" {
			oldest, commands, size = min(oldest, each.Payment), commands+1, size+len(key)+len(each.Command)+commandOverhead
		}
	}
	return oldest, commands > maxCommands || size > maxBytes
}

func (p *Pending) add(key string, added entry) {
	if *p == nil {
		*p = Pending{}
	}
	(*p)[key] = added
}

// Done forgets what the server has carried out. It ignores an event about any other part.
func (p Pending) Done(event game.Done) { delete(p, event.Key) }

// Describe puts all that is pending into the room's scene, under keys that start with "event/" or "reward/".
func (p Pending) Describe(scene game.Scene) {
	for key, each := range p {
		scene.Put(key, each.Errand)
	}
}
