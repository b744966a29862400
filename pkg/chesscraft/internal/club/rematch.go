package club

import (
	"encoding/json"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/perm"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/queue"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/lobby"
	"github.com/parlormc/parlor/pkg/game/standings"
)

// Rematch asks the sender's last opponent for a game on the same terms with the other pieces, or agrees to one.
// The board is held meanwhile, if it is still free.
func (c *Commands) Rematch(call game.Call) error {
	player := call.Sender().Player
	latest := history.Topic().In(call).Latest(standings.Filter{Player: player.ID}, 1)
	if err := venue.CheckAvailable(call, player); err != nil {
		return err
	}
	if len(latest) == 0 {
		return game.T("You have not finished a game yet. /chess play starts one.")
	}
	last := latest[0].Result
	var played rules.Game
	if err := json.Unmarshal(last.Game, &played); err != nil {
		return err
	}
	side := rules.White
	if last.Players[rules.White].ID == player.ID {
		side = rules.Black
	}
	other := last.Players[side]
	ch := challenge{
		Challenge: lobby.Challenge{From: player, To: other.Player}, Rematch: true, Start: played.Start(),
		Terms: match.Terms{Side: &side, Control: &last.Control, Unrated: last.Unrated},
	}
	// One who is still at the board comes before those who queue for it, but not twice in a row.
	queuing := venue.HasQueue(call)
	isFree := func(m *match.Match) bool {
		if other.Level != "" {
			return m.IsFreeFor(player) && !m.IsReserved(queuing) && !m.Options.NoComputer
		}
		return m.IsFreeFor(player) && (!m.IsReserved(queuing) || m.Lingering.Has(player.ID) && !m.QueueFirst)
	}
	if venue.Has(call, last.Board, isFree) {
		ch.Terms.Board = last.Board
	}
	if other.Level == "" {
		return c.askRematch(call, ch, isFree)
	}
	if !call.Sender().Has(perm.PlayComputer) {
		return game.T("You need the permission <0> to do that.", perm.PlayComputer)
	}
	p := ch.pairing()
	p.Players[side.Other()] = other
	return queue.Seat(call, queue.Booking{Pairing: p, Terms: ch.Terms})
}

func (c *Commands) askRematch(call game.Call, ch challenge, isFree func(*match.Match) bool) error {
	if theirs, asked := c.challengeFrom(call, ch.To.ID); asked && theirs.Rematch {
		return c.accept(call, theirs)
	}
	opponent, online := findOnline(call, ch.To.ID)
	if !online {
		return game.T("<0> is no longer online.", ch.To.Name)
	}
	ch.To = opponent
	if err := checkReady(call); err != nil {
		return err
	}
	if err := venue.CheckAvailable(call, ch.To); err != nil {
		return err
	}
	if err := c.update(call, func(cl *Room, tx game.Tx) error { return cl.add(tx, ch, ch.pairing()) }); err != nil || ch.Terms.Board == "" {
		return err
	}
	if err := venue.LeaveOthers(call, ch.Terms.Board, ch.From); err != nil {
		return err
	}
	return venue.Update(call, ch.Terms.Board, func(m *match.Match, tx game.Tx) error {
		if !isFree(m) {
			return nil
		}
		return m.Hold(tx, ch.From, ch.To, ch.Terms, ch.Start, c.config.challengeTime())
	})
}

// holdsBoard reports whether a challenge's board is still held for it.
func holdsBoard(call game.Call, ch challenge) bool {
	return ch.Rematch && venue.Has(call, ch.Terms.Board, func(m *match.Match) bool { return m.Guest != nil && m.Host().ID == ch.From.ID })
}

// releaseBoard frees the board that was held for a challenge which has ended with no game.
func releaseBoard(call game.Call, ch challenge) error {
	if !holdsBoard(call, ch) {
		return nil
	}
	return venue.Update(call, ch.Terms.Board, (*match.Match).EndHold)
}
