package puzzles

import (
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

func TestAttemptsCountInTurnBeforeTheirResultsCanBeRead(t *testing.T) {
	var got Progress
	unread := -1
	s := gametest.New(t, game.Game{
		Name: "chess", Rooms: []game.AnyKind{LedgerKind()}, Topics: []game.Topic{Topic()},
		Commands: []game.Command{{Name: "try", Run: func(call game.Call) error {
			return LedgerKind().Ensure(call, roomName, func(l *Ledger, tx game.Tx) error {
				miss := Attempt{Player: call.Sender().Player, Puzzle: 1, Rating: 1000}
				repeat := miss
				repeat.Solved = true
				l.count(tx, miss)
				l.count(tx, repeat)
				return nil
			})
		}}, {Name: "look", Run: func(call game.Call) error {
			past, err := recordOf(call, call.Sender().ID)
			got, unread = past.progress(), len(past.unread)
			return err
		}}},
	})
	ann := s.Join("Ann")
	ann.Run("try")
	ann.Run("look")
	if want := (Progress{Rating: 920, Dealt: 2, Rated: 1}); got != want || unread != 0 {
		t.Errorf("got %+v with %d results still in the room, want %+v", got, unread, want)
	}
}
