package chesscraft

import (
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

func standTimerOf(side rules.Colour) string { return standTimer + "/" + word(side) }

func (r *tableRoom) sitterOf(player game.PlayerID) (rules.Colour, bool) {
	for side, s := range r.Sitters {
		if s != nil && s.ID == player {
			return rules.Colour(side), true
		}
	}
	return 0, false
}

// takeChair answers a click on a part whose key is "chair/", a side, and perhaps more.
func (r *tableRoom) takeChair(tx game.Tx, sender game.Sender, key string) error {
	path := strings.Split(key, "/")
	if path[0] != "chair" {
		return nil
	}
	side := colourOf(path[1])
	if own, found := r.sitterOf(sender.ID); found && r.Match.isPlaying(sender.ID) {
		r.sitAgain(tx, own)
		return nil
	}
	return needs(mayPlay, func(tx game.Tx, sender game.Sender) error { return r.Match.sit(tx, sender.Player, &side) })(tx, sender)
}

func (r *tableRoom) stood(tx game.Tx, player game.PlayerID) error {
	m := &r.Match
	side, found := r.sitterOf(player)
	if !found {
		return nil
	}
	if !m.isPlaying(player) {
		return m.stand(tx, player)
	}
	r.Sitters[side].Standing = true
	m.closeMenu(player)
	grace := seconds(m.house.standGrace)
	tx.After(standTimerOf(side), grace)
	m.announce(tx, game.T("<yellow><0> has stood up, and resigns unless seated again within <1>.", m.Seats[side], onClock(grace)))
	tx.Tell(player, game.T("<yellow>Right-click your chair to play on. <0>", button(game.T("Sit down"), "play", tx.Room().Name)))
	return nil
}

func (r *tableRoom) sitAgain(tx game.Tx, side rules.Colour) {
	if s := r.Sitters[side]; s.Standing {
		s.Standing, s.View = false, 0
		tx.Cancel(standTimerOf(side))
		r.Match.announce(tx, game.T("<green><0> has sat down again.", s.Name))
	}
}

// walkedOff ends the game of a player who has not sat down again.
func (r *tableRoom) walkedOff(tx game.Tx, side rules.Colour) error {
	m, player := &r.Match, r.Sitters[side].ID
	switch {
	case m.Seats[side].Absence == excused:
		return nil
	case m.mayStand(tx, player) == nil:
		return m.stand(tx, player)
	}
	return m.resign(tx, player, true)
}

// view moves a seated player on to the next camera, and from the last back to the chair.
func (r *tableRoom) view(tx game.Tx, player game.PlayerID) error {
	side, found := r.sitterOf(player)
	if !found || r.Sitters[side].Standing {
		return game.T("Only a seated player can change the view at a table. Right-click a chair first.")
	}
	views := r.Table.Get(tx).Views(side)
	if len(views) == 1 {
		return game.T("There is no room above this table for another view. Its builder can add entities named Camera.")
	}
	s := r.Sitters[side]
	if s.View = (s.View + 1) % len(views); s.View > 0 {
		tx.Tell(player, game.T("<gray>You can move from here too. <0>", button(game.T("Next view"), "view")))
	}
	return nil
}

// tableMenu has the clocks, and below them the computer's levels. Choosing a clock leaves it open.
func (m *match) tableMenu(side rules.Colour) menu {
	const clockRows = 4
	clocks, levels := m.clockMenu().options, m.computerMenu().options
	clocks = clocks[:min(len(clocks), clockRows*menuWidth)]
	for i := range clocks {
		if checkedControl(m.house.clockMenu[i]).String() == m.Clock.Control.String() {
			clocks[i].Item, clocks[i].Lore = "minecraft:lime_dye", append(clocks[i].Lore, game.T("<!italic><green>Chosen"))
		}
		set := clocks[i].act
		clocks[i].act = func(tx game.Tx, sender game.Sender) error {
			m.Seats[side].Menu = tableMenu
			return set(tx, sender)
		}
	}
	row := (clocks[len(clocks)-1].Slot/menuWidth + 2) * menuWidth
	for i := range levels {
		levels[i].Slot = row + i
		levels[i].Lore = []game.Text{game.T("<!italic><gray>Play the computer")}
	}
	wait := option{
		game.Button{Slot: row + menuWidth - 1, Item: "minecraft:player_head", Name: game.T("<!italic>Wait for a person")},
		func(game.Tx, game.Sender) error { return nil },
	}
	return menu{game.T("Choose a clock and an opponent"), append(append(clocks, levels...), wait)}
}
