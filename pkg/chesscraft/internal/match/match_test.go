package match_test

import (
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/game/menu"
)

// room is the least that a match needs around it: it has no blocks, and is its own venue.
type room struct{ Match match.Match }

func (r *room) Handle(tx game.Tx, event game.Event) error { return r.Match.Handle(tx, event) }
func (r *room) Describe(scene game.Scene)                 { r.Match.Describe(scene) }

func (*room) HowToPlay() game.Text { return game.Plain("Call out your moves.") }

func (*room) Waiting(side rules.Colour, name string) game.Text {
	return game.T("<0> waits in the <1>.", side, name)
}

func (*room) Menu(*match.Match, rules.Colour) (menu.Menu, bool) { return menu.Menu{}, false }

// server has one such room, whose games have a minute a side, and the results that it has reported.
type server struct {
	*gametest.Server
	ann, bob  *gametest.Player
	results   []history.Result
	adjourned []match.Pairing
}

func newServer(t *testing.T) *server {
	s := new(server)
	config := &match.Config{
		Clock: "1", DisconnectGrace: 30, RestartGrace: 600, FirstMoveTime: 60, IdleTime: 300,
		Adjourn: func(_ game.Tx, p match.Pairing) { s.adjourned = append(s.adjourned, p) },
		Report:  func(_ game.Tx, r history.Result, _ int) { s.results = append(s.results, r) },
	}
	rooms := game.Kind[*room]{Name: "blindfold", New: func() *room {
		r := new(room)
		r.Match = match.New(config, r)
		return r
	}}
	do := func(call game.Call) error {
		return rooms.Ensure(call, "dark", func(r *room, tx game.Tx) error {
			switch word, player := call.Args()[0], call.Sender().Player; word {
			case "sit":
				return r.Match.Sit(tx, player, match.Terms{})
			case "draw":
				return r.Match.Draw(tx, player.ID)
			case "resign":
				return r.Match.Resign(tx, player.ID, true)
			default:
				return r.Match.TypeMove(tx, game.Sender{Player: player}, word)
			}
		})
	}
	s.Server = gametest.New(t, game.Game{
		Name: "blindfold", Rooms: []game.AnyKind{rooms, chat.Inbox().Kind()},
		Commands: []game.Command{{Name: "do", Usage: "<word>", Run: do}},
	})
	s.ann, s.bob = s.Join("Ann"), s.Join("Bob")
	return s
}

// inTurn has Ann and Bob say each word in turn.
func (s *server) inTurn(words string) {
	for i, word := range strings.Fields(words) {
		[]*gametest.Player{s.ann, s.bob}[i%2].Run("do " + word)
	}
}

func TestPlayersHearTheVenuesOwnWords(t *testing.T) {
	s := newServer(t)
	s.inTurn("sit sit")
	heard := s.ann.Heard()
	for _, words := range []string{"White waits in the dark.", "You are White against Bob", "Call out your moves."} {
		if !strings.Contains(heard, words) {
			t.Errorf("Ann heard %q, without %q", heard, words)
		}
	}
}

func TestEachEndingIsReportedOnce(t *testing.T) {
	for name, test := range map[string]struct {
		words string
		then  func(*server)
		score string
		rated bool
	}{
		"checkmate":   {"f3 e5 g4 Qh4", nil, "0-1", true},
		"resignation": {"e4 e5 d3 d6 c3 resign", nil, "1-0", true},
		"agreement":   {"e4 e5 d3 d6 draw draw", nil, "1/2-1/2", true},
		"flag":        {"e4 e5 d3 d6", nil, "0-1", true},
		"logging out": {"e4 e5 d3 d6", func(s *server) { s.bob.Quit() }, "1-0", true},
	} {
		t.Run(name, func(t *testing.T) {
			s := newServer(t)
			s.inTurn("sit sit " + test.words)
			if test.then != nil {
				test.then(s)
			}
			s.Advance(time.Hour)

			if len(s.results) != 1 {
				t.Fatalf("%d results were reported", len(s.results))
			}
			if r := s.results[0]; r.Outcome.Result() != test.score || r.IsRated() != test.rated {
				t.Errorf("got %s, rated %v; want %s, rated %v", r.Outcome.Result(), r.IsRated(), test.score, test.rated)
			}
		})
	}
}

func TestAGameThatNobodyReturnsToIsAdjourned(t *testing.T) {
	s := newServer(t)
	s.inTurn("sit sit e4 e5 d3 d6")
	s.CrashServer(time.Minute)
	s.Advance(time.Hour)

	if len(s.results) != 0 || len(s.adjourned) != 1 || s.adjourned[0].Game.Plies() != 4 {
		t.Errorf("reported %+v, and adjourned %+v", s.results, s.adjourned)
	}
	if _, err := s.Join("Ann").Try("do d4"); err == nil || !strings.Contains(err.Error(), "You are not playing") {
		t.Errorf("Ann's move got %v", err)
	}
}
