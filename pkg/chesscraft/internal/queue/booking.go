package queue

import (
	"errors"
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/lobby"
)

// Booking is a request for a board: for a pairing, or else for one player.
type Booking struct {
	Pairing *match.Pairing `json:"pairing,omitempty"`
	// Player is the one player, or whichever of a pairing has their own board tried first.
	Player game.Player `json:"player,omitzero"`
	Terms  match.Terms `json:"terms,omitzero"`
	// Level is set if the one player wants the computer for an opponent.
	Level computer.Level `json:"level,omitempty"`
}

func (b Booking) people() []game.Player {
	if b.Pairing == nil {
		return []game.Player{b.Player}
	}
	people := b.Pairing.People()
	if people[0].ID != b.Player.ID && b.Player.ID != "" {
		slices.Reverse(people)
	}
	return people
}

func (b Booking) has(player game.PlayerID) bool {
	return slices.ContainsFunc(b.people(), func(p game.Player) bool { return p.ID == player })
}

func (b Booking) wantsOpponent() bool { return b.Pairing == nil && b.Level == "" }

func (b Booking) isTournaments() bool { return b.Pairing != nil && b.Pairing.Origin.Tournament != "" }

// allows reports whether a board's options let the booking be played there.
func (b Booking) allows(m *match.Match) bool {
	if b.isTournaments() {
		return !m.Options.Private
	}
	return !m.Options.NoComputer || b.Level == "" && (b.Pairing == nil || !b.Pairing.HasComputer())
}

// fit judges a board. One who wants an opponent prefers their own seat, or somebody who waits on terms that they
// have not passed over, to an empty board.
func (b Booking) fit(m *match.Match) lobby.Fit {
	switch {
	case !b.wantsOpponent():
		return lobby.PreferredIf(m.IsFreeFor(b.people()...) && b.allows(m))
	case m.IsEmpty():
		return lobby.Usable
	}
	_, seated := m.SideOf(b.Player.ID)
	choosy := b.Terms.Control != nil || b.Terms.Unrated || m.HasShown(b.Player.ID)
	return lobby.PreferredIf(seated || m.IsOpenTo(b.Player.ID, b.Terms.Side) && (!choosy || m.Suits(b.Terms)))
}

func (b Booking) seat(m *match.Match, tx game.Tx) error {
	switch {
	case b.Pairing != nil:
		return m.Begin(tx, *b.Pairing)
	case b.Level != "":
		return m.PlayComputer(tx, b.Player, b.Level, b.Terms)
	}
	return m.Sit(tx, b.Player, b.Terms)
}

// reportAbsent tells the origin of a pairing that its game is off, and who is to blame.
func (b Booking) reportAbsent(tx game.Tx, missing ...game.Player) {
	report := match.Report{State: match.Unfinished}
	for side, e := range b.Pairing.Players {
		report.Absent[side] = slices.ContainsFunc(missing, func(p game.Player) bool { return p.ID == e.ID })
	}
	b.Pairing.Origin.Tell(tx, report)
}

// Seat carries a booking out at the board that its terms name, or else at the best one. If none is free, it
// joins the queue.
func Seat(call game.Call, b Booking) error {
	if name := b.Terms.Board; name != "" {
		return seatAt(call, name, b)
	}
	if !b.wantsOpponent() {
		if err := venue.CheckAvailable(call, b.people()...); err != nil {
			return err
		}
	}
	queuing := venue.HasQueue(call)
	err := venue.UpdateBest(call, b.people(), func(m *match.Match) lobby.Fit {
		if m.IsReserved(queuing) {
			return lobby.Unfit
		}
		return b.fit(m)
	}, b.seat)
	if !errors.Is(err, lobby.ErrNoFreeRoom) {
		return err
	}
	return join(call, b)
}

func seatAt(call game.Call, name string, b Booking) error {
	if !b.wantsOpponent() {
		return venue.UpdateFree(call, name, b.people(), b.seat)
	}
	if venue.Has(call, name, func(m *match.Match) bool { return !m.IsBusy() }) {
		if err := venue.LeaveOthers(call, name, b.Player); err != nil {
			return err
		}
	}
	return venue.UpdateOpen(call, name, b.seat)
}

func join(call game.Call, b Booking) error {
	if _, open := venue.Find(call, func(*match.Match) bool { return true }); !open {
		return venue.ErrNoneFree(call)
	}
	if _, allowed := venue.Find(call, b.allows); !allowed {
		return game.T("Every public board is kept for games between people.")
	}
	if call.Sender().Hindrance == game.WrongWorld {
		return game.WrongWorld.Refusal()
	}
	if err := venue.CheckAvailable(call, b.people()...); err != nil {
		return err
	}
	return Kind().Ensure(call, ID().Name, func(q *Room, tx game.Tx) error { return q.add(tx, b) })
}

// Waiting returns the players who are in the queue.
func Waiting(call game.Call) (players []game.PlayerID) {
	// The room exists only while somebody waits.
	_ = Kind().Read(call, ID().Name, func(q *Room, _ game.RoomView) error {
		for _, e := range q.Waiting {
			for _, player := range e.people() {
				players = append(players, player.ID)
			}
		}
		return nil
	})
	return players
}

// Leave takes the sender out of the queue, and reports whether they were in it.
func Leave(call game.Call) (left bool, err error) {
	err = Kind().Update(call, ID().Name, func(q *Room, tx game.Tx) error {
		// Anybody can ask this as often as they like, so it must not put the next search off.
		if left = q.remove(tx, call.Sender().Player); len(q.Waiting) == 0 {
			tx.Close()
		}
		return nil
	})
	if errors.Is(err, game.ErrNoRoom) {
		return false, nil
	}
	return left, err
}
