package puzzles

import (
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/chesscraft/puzzle"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

func TestNobodyIsDealtAPuzzleWhoseAnswerTheyMayKnow(t *testing.T) {
	own := Found{Entry: puzzle.Entry{ID: 7, Puzzle: puzzle.Puzzle{Rating: 1000}}, Players: []game.PlayerID{"ann"}}
	s := sources{config: &Config{Venues: &venue.Config{DataDir: t.TempDir()}}, own: []Found{own}}
	server := gametest.New(t, game.Game{Name: "chess", Topics: []game.Topic{Topic()}, Commands: []game.Command{{Name: "deal", Run: func(call game.Call) error {
		for _, c := range []struct {
			player game.PlayerID
			daily  puzzle.ID
			want   bool
		}{{"bob", 0, true}, {"ann", 0, false}, {"bob", own.ID, false}} {
			dealt := false
			for attempts := range 20 {
				latest := Result{Attempt{Player: game.Player{ID: c.player}}, Progress{Rating: 1000, Dealt: attempts}}
				dealt = dealt || s.next(record{call, c.player, []Result{latest}}, c.daily).ID == own.ID
			}
			if dealt != c.want {
				t.Errorf("%v: dealt is %v", c, dealt)
			}
		}
		return nil
	}}}})
	server.Join("Bob").Run("deal")
}
