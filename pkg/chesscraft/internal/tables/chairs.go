package tables

import (
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/perm"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/menu"
)

func standTimerOf(side rules.Colour) string { return standTimer + "/" + chat.SideWord(side) }

func (r *room) chairOf(player game.PlayerID) (rules.Colour, bool) {
	for side, s := range r.Occupants {
		if s != nil && s.ID == player {
			return rules.Colour(side), true
		}
	}
	return 0, false
}

// takeChair answers a click on a part whose key is "chair/", a side, and perhaps more.
func (r *room) takeChair(tx game.Tx, sender game.Sender, key string) error {
	path := strings.Split(key, "/")
	if path[0] != "chair" {
		return nil
	}
	side := colourOf(path[1])
	if own, found := r.chairOf(sender.ID); found && r.Match.IsPlaying(sender.ID) {
		r.sitAgain(tx, own)
		return nil
	}
	return menu.Needs(perm.Play, func(tx game.Tx, sender game.Sender) error {
		if err := r.Match.CheckQueue(tx); err != nil {
			return err
		}
		return r.Match.Sit(tx, sender.Player, match.Terms{Side: &side})
	})(tx, sender)
}

func (r *room) stood(tx game.Tx, player game.PlayerID) error {
	m := &r.Match
	side, found := r.chairOf(player)
	if !found {
		return nil
	}
	if !m.IsPlaying(player) {
		return m.Leave(tx, player)
	}
	r.Occupants[side].Standing = true
	m.CloseMenu(player)
	grace := time.Duration(r.config.StandGrace) * time.Second
	tx.After(standTimerOf(side), grace)
	m.AnnounceExcept(tx, player, game.T("<yellow><0> has stood up, and resigns unless seated again within <1>.", m.Seats[side], chat.Countdown(grace)))
	tx.Tell(player, game.T("<yellow>Right-click your chair within <0> to play on, or you give up the game. <1>",
		chat.Countdown(grace), chat.Button(game.T("Sit down"), "play", tx.Room().Name)))
	return nil
}

func (r *room) sitAgain(tx game.Tx, side rules.Colour) {
	if s := r.Occupants[side]; s.Standing {
		s.Standing, s.View = false, 0
		tx.Cancel(standTimerOf(side))
		r.Match.AnnounceExcept(tx, s.ID, game.T("<green><0> has sat down again.", s.Name))
	}
}

// walkedOff ends the game of a player who has not sat down again.
func (r *room) walkedOff(tx game.Tx, side rules.Colour) error {
	m, player := &r.Match, r.Occupants[side].ID
	switch {
	case m.Seats[side].Absence == match.Excused:
		return nil
	case m.MayLeave(tx, player) == nil:
		return m.Leave(tx, player)
	}
	return m.Resign(tx, player, true)
}

// View moves a seated player on to the next camera, and from the last back to the chair.
func (r *room) View(tx game.Tx, sender game.Sender) error {
	player := sender.ID
	side, found := r.chairOf(player)
	if !found || r.Occupants[side].Standing {
		return game.T("Only a seated player can change the view at a table. Right-click a chair first.")
	}
	views := r.Table.Get(tx).Views(side)
	if len(views) == 1 {
		return game.T("There is no room above this table for another view. Its builder can add entities named Camera.")
	}
	s := r.Occupants[side]
	if s.View = (s.View + 1) % len(views); s.View > 0 {
		tx.Tell(player, game.T("<gray>You can move from here too. <0>", chat.Button(game.T("Next view"), "view")))
	}
	return nil
}
