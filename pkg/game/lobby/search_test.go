package lobby_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/game/lobby"
)

// board is a room with two seats, and spectators.
type board struct {
	Seats      []string
	Spectators lobby.Visitors
}

func (*board) Handle(game.Tx, game.Event) error { return nil }

func (b *board) Describe(scene game.Scene) {
	for _, v := range b.Spectators {
		v.Describe(scene, game.Visit{World: gametest.World})
	}
}

func (b *board) fit(game.RoomView) lobby.Fit {
	return []lobby.Fit{lobby.Usable, lobby.Preferred, lobby.Unfit}[len(b.Seats)]
}

// park is a server with the boards a, b and c.
type park struct {
	*gametest.Server
	// meanwhile runs after a player's search has chosen a board, and before they enter it.
	meanwhile func()
}

func newPark(t *testing.T) *park {
	p := &park{meanwhile: func() {}}
	boards := game.Kind[*board]{Name: "board", New: func() *board { return new(board) }}
	name := game.WordArg("board", boards.Names)
	play := func(call game.Call) error {
		search := lobby.Search[*board]{Rooms: boards.IDs(call), Fit: (*board).fit, Before: func(game.RoomID) error { p.meanwhile(); return nil }}
		if named, given := name.Lookup(call); given {
			search.Rooms = []game.RoomID{boards.ID(named)}
		}
		return search.Enter(call, func(b *board, tx game.Tx) error {
			b.Seats = append(b.Seats, call.Sender().Name)
			call.Reply(game.Plain(tx.Room().Name))
			return nil
		})
	}
	watch := func(call game.Call) error {
		return boards.Update(call, name.Get(call), func(b *board, tx game.Tx) error {
			v, _ := b.Spectators.Find(call.Sender().ID)
			v.Player = call.Sender().Player
			v.Arrive(tx)
			b.Spectators.Add(v)
			call.Reply(game.Plain(fmt.Sprint(len(b.Spectators.IDs()))))
			return lobby.Claim(tx, v.ID, func(room string) error { return game.T("You are at <0>.", room) })
		})
	}
	create := func(call game.Call) error {
		return boards.Create(call, name.Get(call), func(*board, game.Tx) error { return nil })
	}
	p.Server = gametest.New(t, game.Game{Name: "park", Rooms: []game.AnyKind{boards}, Commands: []game.Command{
		game.Command{Name: "create", Run: create}.With(name),
		game.Command{Name: "play", Run: play}.With(name.Optional()),
		game.Command{Name: "watch", Run: watch}.With(name),
	}})
	for _, each := range []string{"a", "b", "c"} {
		p.Join("Op").Run("create " + each)
	}
	return p
}

func wantRefusal(t *testing.T, p *gametest.Player, line, words string) {
	t.Helper()
	if _, err := p.Try(line); !strings.Contains(fmt.Sprint(err), words) {
		t.Errorf("%s: /%s: got %v, want %q", p.Name, line, err, words)
	}
}

func TestAPreferredRoomComesBeforeAnEarlierUsableOne(t *testing.T) {
	p := newPark(t)
	p.Join("Ann").Run("play c")

	if got := p.Join("Bob").Run("play") + p.Join("Cat").Run("play"); got != "ca" {
		t.Errorf("Bob and Cat sat at %s", got)
	}
	wantRefusal(t, p.Join("Dan"), "play c", "nowhere free")
	wantRefusal(t, p.Join("Dan"), "play gone", "nowhere free")
}

func TestSixPlayersWhoAllChoseTheSameBoardAllGetASeat(t *testing.T) {
	p, asked, seats := newPark(t), 0, ""
	// Each player's search is interrupted by the next, so all six have chosen before anybody sits.
	p.meanwhile = func() {
		if asked++; asked <= 6 {
			seat := p.Join(fmt.Sprint("Player", asked)).Run("play")
			seats += seat
		}
	}

	p.meanwhile()

	if seats != "aabbcc" {
		t.Errorf("the seats are %q", seats)
	}
	wantRefusal(t, p.Join("Late"), "play", "nowhere free")
}

func TestASpectatorWhoComesAgainIsListedOnceWithALaterVisit(t *testing.T) {
	ann := newPark(t).Join("Ann")
	ann.Run("watch a")
	first, _ := ann.Visit()

	count := ann.Run("watch a")

	if second, visiting := ann.Visit(); count != "1" || !visiting || second.Since <= first.Since {
		t.Errorf("%s watch, and the visit %v followed %v", count, second, first)
	}
	wantRefusal(t, ann, "watch b", "You are at a.")
}
