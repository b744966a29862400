package match

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/catan/bots"
	"github.com/parlormc/parlor/pkg/catan/island"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/lobby"
	"github.com/parlormc/parlor/pkg/voxel"
)

// Options are the settings that are not rules. They follow config.yml, where
// the rules stay as they were when the match began.
type Options struct {
	Teams       TeamOptions
	Protection  ProtectionOptions
	Bots        bool
	BotStrength bots.Strength
	PvP         bool
	RobberMobs  int
	// RoadSpeeds are the speeds on a team's own roads, with the first and the second perk.
	RoadSpeeds   [2]float64
	RegrowTime   time.Duration
	AbandonAfter time.Duration
	// Breakable reports whether blocks of a name may be dug away.
	Breakable func(block string) bool
}

// Start is the message that opens a match. The room's name becomes its world's.
type Start struct {
	Rules   rules.Config `json:"rules"`
	Players []Entrant    `json:"players"`
	// Template is the world to build on, or empty. Spawns apply only with one.
	Template string                   `json:"template,omitempty"`
	Spawns   [rules.Colours]voxel.Pos `json:"spawns"`
	// Exit is the world that players go to afterwards, or empty for where they came from.
	Exit string `json:"exit,omitempty"`
}

// Entrant is somebody who is about to play, with their team if it has been chosen for them.
type Entrant struct {
	lobby.Entrant
	Team *rules.Colour `json:"team,omitempty"`
}

func (r *Room) start(tx game.Tx, message game.Message) error {
	var start Start
	if err := json.Unmarshal(message.Body, &start); err != nil {
		return err
	}
	layout := rules.Deal(tx.Rand())
	r.Lobby, r.Template, r.Exit = message.From, start.Template, start.Exit
	r.Game = rules.NewMatch(start.Rules, layout)
	r.Site = game.Keep(tx, &site{Plan: island.Plan{
		Layout:   layout,
		Scale:    start.Rules.Scale(),
		Seed:     tx.Rand().Uint64(),
		Numbers:  start.Rules.TileNumbers,
		Template: start.Template != "",
		Spawns:   start.Spawns,
	}})
	r.Clock.setEpoch(tx)
	return r.act(tx, func(t matchTx) error {
		t.assignTeams(start.Players)
		return nil
	})
}

// assignTeams puts each entrant on the team chosen for them, or else on one of the smallest.
func (t matchTx) assignTeams(entrants []Entrant) {
	random := t.tx.Rand()
	random.Shuffle(len(entrants), func(i, j int) { entrants[i], entrants[j] = entrants[j], entrants[i] })
	order := random.Perm(rules.Colours)
	for _, chosen := range []bool{true, false} {
		for _, e := range entrants {
			if (e.Team != nil) != chosen {
				continue
			}
			team := rules.Colour(slices.MinFunc(order, func(a, b int) int {
				return len(t.peopleOf(rules.Colour(a))) - len(t.peopleOf(rules.Colour(b)))
			}))
			if chosen {
				team = *e.Team
			}
			// Somebody who took a seat elsewhere in the last instant plays that game instead.
			_ = t.admit(e.Player, team)
		}
	}
	t.fillTeams()
}

// mode is what a match keeps of the mode that it was started in.
type mode struct {
	Mode string `json:"mode,omitempty"`
}

// DefaultMode is the mode that has the settings as they are. A match that names no mode is of this one.
const DefaultMode = "classic"

func (m mode) modeName() string { return cmp.Or(m.Mode, DefaultMode) }

// options returns the settings that hold for this match.
func (r *Room) options() *Options { return r.shared }
