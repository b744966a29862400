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
// the rules, and whatever a mode overrides, stay as they were when the match began.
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
	// With returns the options as a mode's overrides make them.
	With func(overrides game.Preset) Options
}

// Start is the message that opens a match. The room's name becomes its world's.
type Start struct {
	Rules   rules.Config `json:"rules"`
	Players []Entrant    `json:"players"`
	// Template is the world to build on, or empty. Spawns apply only with one.
	Template string                   `json:"template,omitempty"`
	Spawns   [rules.Colours]voxel.Pos `json:"spawns"`
	// Shore is what the template was generated from, if it was.
	Shore *island.Shore `json:"shore,omitempty"`
	// Exit is the world that players go to afterwards, or empty for where they came from.
	Exit string `json:"exit,omitempty"`
	// Mode is the mode's name, and Overrides are its settings by their keys. Rules has them in place already.
	Mode      string         `json:"mode,omitempty"`
	Overrides map[string]any `json:"overrides,omitempty"`
}

// Entrant is somebody who is about to play, with their team if it has been chosen for them.
type Entrant struct {
	lobby.Entrant
	Team *rules.Colour `json:"team,omitempty"`
	// Wish is the team that they have asked for, which they get if the teams stay even.
	Wish *rules.Colour `json:"wish,omitempty"`
	// Party is a number that the members of one party share, or 0 for somebody alone.
	Party int `json:"party,omitempty"`
}

func (r *Room) start(tx game.Tx, message game.Message) error {
	var start Start
	if err := json.Unmarshal(message.Body, &start); err != nil {
		return err
	}
	plan := newPlan(tx.Rand(), start)
	r.Lobby, r.Template, r.Exit = message.From, start.Template, start.Exit
	r.mode = mode{Mode: start.Mode, Overrides: start.Overrides}
	r.Game = rules.NewMatch(start.Rules, plan.Layout)
	r.Site = game.Keep(tx, &site{Plan: plan})
	r.Clock.setEpoch(tx)
	return r.act(tx, func(t matchTx) error {
		t.assignTeams(start.Players)
		return nil
	})
}

// assignTeams keeps each party together, on teams that are as even as that allows.
func (t matchTx) assignTeams(entrants []Entrant) {
	parties := partiesOf(entrants)
	groups := make([]lobby.Group, len(parties))
	for i, party := range parties {
		groups[i] = groupOf(party)
	}
	for i, team := range lobby.Split(groups, rules.Colours, t.tx.Rand()) {
		for _, e := range parties[i] {
			// Somebody who took a seat elsewhere in the last instant plays that game instead.
			if t.admit(e.Player, rules.Colour(team)) == nil && e.Wish != nil && *e.Wish != rules.Colour(team) {
				t.tx.Tell(e.ID, game.T("<gray>You could not have team <0> this time.", *e.Wish))
			}
		}
	}
	t.fillTeams()
}

// partiesOf returns the entrants who must share a team. A member for whom an operator chose another team than the party's goes alone.
func partiesOf(entrants []Entrant) (parties [][]Entrant) {
	for _, e := range entrants {
		i := slices.IndexFunc(parties, func(party []Entrant) bool {
			return e.Party != 0 && party[0].Party == e.Party &&
				!slices.ContainsFunc(party, func(other Entrant) bool { return e.Team != nil && other.Team != nil && *e.Team != *other.Team })
		})
		if i < 0 {
			i, parties = len(parties), append(parties, nil)
		}
		parties[i] = append(parties[i], e)
	}
	return parties
}

// groupOf gives a party the team that was chosen for any of its members, or else the first of their wishes.
func groupOf(party []Entrant) lobby.Group {
	var chosen, wished *rules.Colour
	for _, e := range party {
		chosen, wished = cmp.Or(chosen, e.Team), cmp.Or(wished, e.Wish)
	}
	group := lobby.Group{Size: len(party), Fixed: chosen != nil}
	if team := cmp.Or(chosen, wished); team != nil {
		group.Team = new(int(*team))
	}
	return group
}

// mode is what a match keeps of the mode that it was started in. It goes on as it began even if the owner changes or removes the mode.
type mode struct {
	Mode      string         `json:"mode,omitempty"`
	Overrides map[string]any `json:"overrides,omitempty"`

	// overridden is worked out once each time that the room is loaded, which a reload of the settings does too.
	overridden *Options
}

// DefaultMode is the mode that plain /set.q joins. A match that names no mode is of this one.
const DefaultMode = "classic"

func (m mode) modeName() string { return cmp.Or(m.Mode, DefaultMode) }

// ModeName returns the name of the mode that the match was started in.
func (r *Room) ModeName() string { return r.modeName() }

// options returns the settings that hold for this match.
func (r *Room) options() *Options {
	if len(r.Overrides) == 0 {
		return r.shared
	}
	if r.overridden == nil {
		r.overridden = new(r.shared.With(game.Preset{Name: r.Mode, Values: r.Overrides}))
	}
	return r.overridden
}
