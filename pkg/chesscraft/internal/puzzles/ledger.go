package puzzles

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/puzzle"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
)

const (
	// roomName names the only room of each of this package's kinds.
	roomName = "main"

	attemptTopic  = "attempt"
	recordedTopic = "recorded"
)

// Ledger is the room that counts all attempts, one at a time, wherever they were made.
type Ledger struct {
	// Unread are the results that it has recorded and that can't be read back yet, the oldest first.
	Unread []Result `json:"unread,omitempty"`
}

// LedgerKind returns the kind of the ledger.
func LedgerKind() game.Kind[*Ledger] {
	return game.Kind[*Ledger]{Name: "chess-puzzle-ledger", New: func() *Ledger { return &Ledger{} }}
}

// Describe implements [game.Room].
func (*Ledger) Describe(game.Scene) {}

// Handle implements [game.Room].
func (l *Ledger) Handle(tx game.Tx, event game.Event) error {
	switch message, _ := event.(game.Message); message.Topic {
	case attemptTopic:
		var a Attempt
		if err := json.Unmarshal(message.Body, &a); err != nil {
			return err
		}
		l.count(tx, a)
	case recordedTopic:
		l.Unread = l.Unread[min(1, len(l.Unread)):]
	}
	return nil
}

func (l *Ledger) count(tx game.Tx, a Attempt) {
	past := record{tx, a.Player.ID, l.Unread}
	before := past.progress()
	after := before.after(a, past.hasTried(a.Puzzle))
	if after != before {
		result := Result{a, after}
		Topic().Record(tx, result)
		l.Unread = append(l.Unread, result)
		// This arrives once the result can be read.
		tx.Send(tx.Room(), recordedTopic, nil)
	}
	if text, changed := changeText(before, after); changed {
		tx.Tell(a.Player.ID, text)
	}
}

func changeText(before, after Progress) (text game.Text, changed bool) {
	switch {
	case after.LastDay != before.LastDay && after.Days > 1:
		return game.TN(after.Days, "<gold>You have solved the puzzle of the day <0> day in a row.",
			"<gold>You have solved the puzzle of the day <0> days in a row.", after.Days), true
	case after.LastDay != before.LastDay && after.Days == 1:
		return game.T("<gold>Solve tomorrow's too, to make it two days in a row."), true
	case after.Rated == before.Rated:
		return text, false
	}
	text = game.T("<gold>Your puzzle rating is now <0> (<1>).", after.Rating, fmt.Sprintf("%+d", after.Rating-before.Rating))
	switch {
	case after.Streak > 1:
		text = game.T("<0> <gold>That makes <1> in a row.", text, after.Streak)
	case after.Streak == 0 && before.Streak > 1:
		text = game.T("<0> <gray>Your streak ends at <1>.", text, before.Streak)
	}
	return text, true
}

// record is one player's attempts, during a command or a transaction.
type record struct {
	archive game.Archive
	player  game.PlayerID
	unread  []Result
}

func recordOf(call game.Call, player game.PlayerID) (r record, err error) {
	r = record{archive: call, player: player}
	err = readIfAny(call, LedgerKind(), func(l *Ledger) { r.unread = slices.Clone(l.Unread) })
	return r, err
}

// readIfAny shows look the room of a kind, unless nothing has needed it yet.
func readIfAny[R game.Room](call game.Call, kind game.Kind[R], look func(R)) error {
	if len(kind.Names(call)) == 0 {
		return nil
	}
	return kind.Read(call, roomName, func(room R, _ game.RoomView) error {
		look(room)
		return nil
	})
}

func (r record) progress() Progress {
	for _, result := range slices.Backward(r.unread) {
		if result.Player.ID == r.player {
			return result.Progress
		}
	}
	if latest := Topic().In(r.archive).Latest(standings.Filter{Player: r.player}, 1); len(latest) > 0 {
		return latest[0].Result.Progress
	}
	return Progress{Rating: standings.InitialRating}
}

func (r record) hasTried(id puzzle.ID) bool {
	return slices.ContainsFunc(r.unread, func(result Result) bool { return result.Player.ID == r.player && result.Puzzle == id }) ||
		len(Topic().In(r.archive).Latest(standings.Filter{Venue: attemptKey(r.player, id)}, 1)) > 0
}
