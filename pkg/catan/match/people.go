package match

import (
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/lobby"
)

// person is a player or a spectator, with what the rules don't keep about them.
type person struct {
	lobby.Visitor
	Spectator bool    `json:"spectator,omitempty"`
	NoMap     bool    `json:"no_map,omitempty"`
	Window    *window `json:"window,omitempty"`
	// RoadPerk is 0, or which of the two speed perks they have.
	RoadPerk  int  `json:"road_perk,omitempty"`
	OnOwnRoad bool `json:"on_own_road,omitempty"`
	// Lot is the key of the lot that they stand in, if any.
	Lot string `json:"lot,omitempty"`
	// AtPiles are the piles that they stand in. One is picked up only on stepping into it.
	AtPiles     []int         `json:"at_piles,omitempty"`
	NextUnstuck time.Duration `json:"next_unstuck,omitempty"`

	attendance
	Tally Tally `json:"tally,omitzero"`
}

// settler returns the person's id in the rules.
func (p *person) settler() string { return string(p.ID) }

func (r *Room) person(id game.PlayerID) *person {
	if i := slices.IndexFunc(r.People, func(p *person) bool { return p.ID == id }); i >= 0 {
		return r.People[i]
	}
	return nil
}

// IsSpectator implements [game.Spectated].
func (r *Room) IsSpectator(player game.PlayerID) bool {
	p := r.person(player)
	return p != nil && p.Spectator
}

// player returns somebody who is playing, or why they are not.
func (r *Room) player(id game.PlayerID) (*person, *rules.Settler, error) {
	settler := r.Game.Settler(string(id))
	if settler == nil {
		return nil, nil, rules.ErrNotPlaying
	}
	return r.person(id), settler, nil
}

func (r *Room) peopleOf(team rules.Colour) (people []*person) {
	for _, p := range r.People {
		if s := r.Game.Settler(p.settler()); s != nil && s.Team == team {
			people = append(people, p)
		}
	}
	return people
}

func (t matchTx) enter(player game.Player) (*person, error) {
	err := lobby.Claim(t.tx, player.ID, func(room string) error {
		return game.T("<0> is already in a game, at <1>.", player.Name, room)
	})
	if err != nil {
		return nil, err
	}
	p := t.person(player.ID)
	if p == nil {
		p = &person{Visitor: lobby.Visitor{Player: player}}
		t.People = append(t.People, p)
	}
	return p, nil
}

func (t matchTx) admit(player game.Player, team rules.Colour) error {
	if t.Game.Result != nil {
		return rules.ErrOver
	}
	p, err := t.enter(player)
	if err != nil {
		return err
	}
	if p.Since == 0 || p.Spectator {
		p.Arrive(t.tx)
		t.startAttendance(p)
	}
	p.Spectator, p.Window, p.OnOwnRoad = false, nil, false
	delete(t.Former, p.ID)
	t.shareCharted(team)
	t.tx.Emit(game.Say{Player: p.ID, Place: game.Title, Text: game.T("Team <0>", teamName(team))})
	goal := t.Game.Config.PointsToWin
	t.tx.Tell(p.ID, game.TN(goal,
		"You are on team <0>. The first team to <1> point wins. The bar at the top says what to do next, and /set.help lists the commands.",
		"You are on team <0>. The first team to <1> points wins. The bar at the top says what to do next, and /set.help lists the commands.",
		teamName(team), goal))
	return t.Game.Join(p.settler(), team)
}

// Admit puts a player on a team at any time, and at its wreck. Without a team,
// it is the one that they are on or last left.
func (r *Room) Admit(tx game.Tx, player game.Player, team *rules.Colour) error {
	return r.act(tx, func(t matchTx) error {
		if s := t.Game.Settler(string(player.ID)); team == nil && s != nil {
			team = &s.Team
		} else if former, played := t.Former[player.ID]; team == nil && played {
			team = &former
		} else if team == nil {
			return game.T("<0> has no team in <1>. Give them one with /set.toteam.", player.Name, t.world())
		}
		here := t.person(player.ID) != nil
		if err := t.admit(player, *team); err != nil {
			return err
		}
		if here {
			t.tx.Emit(game.Teleport{Player: player.ID, To: landing(t.world(), t.island, *team)})
		}
		t.fillTeams()
		return nil
	})
}

// Spectate lets somebody watch, unseen.
func (r *Room) Spectate(tx game.Tx, player game.Player) error {
	return r.act(tx, func(t matchTx) error {
		if t.person(player.ID) != nil {
			return game.T("You are already in this match. Leave it first with /set.leave.")
		}
		p, err := t.enter(player)
		if err == nil {
			p.Spectator = true
			p.Arrive(tx)
			t.noteSpectator(p.ID)
		}
		return err
	})
}

// Leave takes somebody out for good. What they carried goes to their team's wreck.
func (r *Room) Leave(tx game.Tx, id game.PlayerID) error {
	return r.act(tx, func(t matchTx) error {
		if p, s, err := t.player(id); err == nil {
			if t.Former == nil {
				t.Former = map[game.PlayerID]rules.Colour{}
			}
			t.Former[id] = s.Team
			if t.Game.Result == nil {
				t.noteLeaver(p)
				t.tellEach(without(t.People, p.settler()), game.T("<0> has left the match.", t.nameOf(p.settler())))
			}
			if err := t.Game.Leave(p.settler()); err != nil {
				return err
			}
		}
		t.People = slices.DeleteFunc(t.People, func(p *person) bool { return p.ID == id })
		tx.Release(id)
		t.fillTeams()
		return nil
	})
}

func (t matchTx) rejoined(player game.Player) {
	if p, s, err := t.player(player.ID); err == nil && t.Game.Result == nil {
		p.Player = player
		t.tx.Tell(p.ID, game.T("Your match goes on. You are on team <0>.", teamName(s.Team)))
	}
}

// GiveMap gives a player back the map of the island.
func (r *Room) GiveMap(id game.PlayerID) error {
	p, _, err := r.player(id)
	if err == nil {
		p.NoMap = false
	}
	return err
}
