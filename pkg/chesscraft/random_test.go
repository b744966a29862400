package chesscraft_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/club"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/perm"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/game/standings"
)

// census follows every game by its start and its players.
type census struct {
	// kept are the games that have got past their opening moves, and places says where each game is now.
	kept   map[string]bool
	places map[string][]string
	// inUse names the boards at which somebody has a seat, and the queue if there is one.
	inUse []string
}

func (c *census) note(started time.Time, players [2]history.Entrant, place string, kept bool) {
	key := fmt.Sprint(started.UnixMilli(), players[0].Label(), players[1].Label())
	c.places[key], c.kept[key] = append(c.places[key], place), kept
}

func (c *census) take(call game.Call) error {
	c.places, c.inUse = map[string][]string{}, call.Rooms(venue.QueueKind)
	for _, name := range venue.Names(call) {
		err := venue.Read(call, name, func(m *match.Match, view game.RoomView) error {
			if !m.IsEmpty() {
				c.inUse = append(c.inUse, name)
			}
			if m.IsOn() {
				c.note(m.Started, m.Pairing(view).Players, name, m.Game.Plies() >= 4)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	for g := range history.Topic().In(call).Recent(standings.Filter{}) {
		c.note(g.Result.Started, g.Result.Players, "finished", true)
	}
	return club.AdjournedKind(nil).Read(call, club.AdjournedID().Name, func(a *club.Adjourned, _ game.RoomView) error {
		for _, g := range a.Games {
			var p struct{ Started time.Time }
			if err := json.Unmarshal(g.Game, &p); err != nil {
				return err
			}
			c.note(p.Started, g.Players, "adjourned", true)
		}
		return nil
	})
}

// evening is five players who do things at random, at a board and a table.
type evening struct {
	*gametest.Server
	t       *testing.T
	random  *rand.Rand
	census  census
	offline map[*gametest.Player]bool
	players []*gametest.Player
	log     []string
}

func newEvening(t *testing.T, seed uint64) *evening {
	e := &evening{t: t, random: rand.New(rand.NewPCG(seed, 0)), census: census{kept: map[string]bool{}}, offline: map[*gametest.Player]bool{}}
	chess := chesscraft.New()
	chess.Commands = append(chess.Commands, game.Command{Name: "chess census", Help: "Count the games", Permission: perm.List, Run: e.census.take})
	e.Server = gametest.Config{Seed: seed, Settings: map[string]any{
		"idle_time": 20, "first_move_time": 15, "disconnect_grace": 10, "restart_grace": 40, "challenge_time": 15, "think_time": 0.05,
	}}.New(t, chess)
	for _, name := range []string{"Ann", "Bob", "Cat", "Dan", "Eve"} {
		e.players = append(e.players, e.Join(name))
	}
	for _, line := range []string{"chess board create park 100 63 100 north", "chess table create inn pocket 20 64 20 north"} {
		if _, err := e.Console(line); err != nil {
			t.Fatal(err)
		}
	}
	return e
}

func pick[T any](random *rand.Rand, options []T) T { return options[random.IntN(len(options))] }

// try gives a command, which may well be refused.
func (e *evening) try(who *gametest.Player, command string) {
	if !e.offline[who] {
		_, err := who.Try("chess " + command)
		e.log = append(e.log, fmt.Sprint(who.Name, ": ", command, ": ", err))
	}
}

func (e *evening) step() {
	who, other := pick(e.random, e.players), pick(e.random, e.players)
	switch roll := e.random.IntN(100); {
	case e.offline[who]:
		e.log, e.offline[who] = append(e.log, who.Name+" logs in"), false
		e.Join(who.Name)
	case roll < 25:
		for _, each := range e.players {
			if moves := each.Complete("chess move "); len(moves) > 0 {
				e.try(each, "move "+pick(e.random, moves))
				e.check()
			}
		}
	case roll < 40:
		e.try(who, pick(e.random, []string{"challenge " + other.Name, "resume", "rematch", "adjourn", "adjourn", "draw", "takeback"}))
		for _, each := range e.players {
			e.try(each, pick(e.random, []string{"accept", "accept", "accept", "decline"}))
		}
	case roll < 78:
		e.try(who, pick(e.random, strings.Split("play,play,play 1,play inn,play park black,ai 1,clock,invite,resume,rematch,withdraw,claim,"+
			"resign confirm,leave,watch,watch inn,view,puzzle,hint,puzzle solution,tournament join,tournament join,tournament leave", ",")))
	case roll < 82:
		line := pick(e.random, []string{
			"tournament create arena cup 1+0 2 +1", "tournament create swiss cup 1+0 2 +1", "tournament start", "tournament start",
			"board private inn on", "board private inn off", "board computer park off", "board computer park on",
		})
		_, err := e.Console("chess " + line)
		e.log = append(e.log, fmt.Sprint(line, ": ", err))
	case roll < 84:
		e.log = append(e.log, who.Name+" stands up")
		who.StandUp()
	case roll < 88:
		e.log, e.offline[who] = append(e.log, who.Name+" logs out"), true
		who.Quit()
	case roll < 89:
		e.log = append(e.log, "the sidecar crashes")
		e.Crash(time.Minute)
	case roll < 90:
		e.log = append(e.log, "the server crashes")
		e.CrashServer(time.Minute)
		for _, each := range e.players {
			e.offline[each] = true
		}
	default:
		wait := time.Duration(1+e.random.IntN(12)) * time.Second
		e.log = append(e.log, fmt.Sprint(wait, " pass"))
		e.Advance(wait)
	}
	// Games are told apart by when they started.
	e.Advance(time.Millisecond)
}

func (e *evening) check() {
	if _, err := e.Console("chess census"); err != nil {
		e.t.Error(err)
	}
	for key, kept := range e.census.kept {
		if places := e.census.places[key]; len(places) > 1 || kept && len(places) == 0 {
			e.t.Errorf("the game %s is in these places: %v", key, places)
		}
	}
	if e.t.Failed() {
		e.t.Fatal(strings.Join(e.log[max(len(e.log)-40, 0):], "\n"))
	}
}

func TestARandomEveningLosesNoGameAndEndsWithEveryBoardFree(t *testing.T) {
	for seed := range uint64(2) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			e := newEvening(t, seed)
			for range 300 {
				e.step()
				e.check()
			}
			e.Advance(20 * time.Minute)
			if e.check(); len(e.census.inUse) > 0 {
				t.Errorf("still in use: %v", e.census.inUse)
			}
		})
	}
}
