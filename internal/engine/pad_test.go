package engine_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

// pad is a room that notes down what happens to it, and shows its notes as a menu's title.
type pad struct {
	Notes   []string          `json:"notes"`
	Page    game.Blob[string] `json:"page,omitempty"`
	Banners []string          `json:"banners,omitempty"`

	fixture *fixture
}

// undoTopic takes away the note "draft", and does nothing to a pad without it.
const undoTopic = "undo"

func (p *pad) Handle(tx game.Tx, event game.Event) error {
	switch event := event.(type) {
	case game.Timer:
		p.note(event.Name + "@" + tx.Clock().String())
	case game.Message:
		if event.Topic == undoTopic {
			p.Notes = slices.DeleteFunc(p.Notes, func(note string) bool { return note == "draft" })
		} else {
			p.note(event.Topic)
		}
	case game.Returned:
		p.note(event.Topic + "<" + event.To.Name)
	case game.Joined:
		p.note("+" + event.Player.Name)
	case game.Quit:
		p.note("-")
	}
	if p.fixture.react != nil {
		return p.fixture.react(tx, event)
	}
	return nil
}

func (p *pad) Describe(scene game.Scene) {
	if slices.Contains(p.Notes, "unshowable") {
		panic("the scene is broken")
	}
	for i, words := range p.Banners {
		scene.Put(fmt.Sprint("banner/", i), game.Banner{Text: game.Plain(words)})
	}
	scene.Put("notes", game.Menu{Player: game.PlayerID(scene.Room().Name), Title: game.Plain(strings.Join(p.Notes, " "))})
}

func (p *pad) note(words string) { p.Notes = append(p.Notes, words) }

// fixture is a server with a game of pads, whose one command runs whatever a test hands it.
type fixture struct {
	*gametest.Server
	t    *testing.T
	ann  *gametest.Player
	pads game.Kind[*pad]
	// react runs after a pad has noted an event.
	react func(game.Tx, game.Event) error
	next  func(game.Call) error
}

var errRefused = errors.New("the pad refuses")

func newFixture(t *testing.T, config gametest.Config) *fixture {
	fx := &fixture{t: t}
	fx.pads = game.Kind[*pad]{Name: "pad", Version: 1, New: func() *pad { return &pad{fixture: fx} }}
	fx.Server = config.New(t, fx.game(fx.pads))
	fx.ann = fx.Join("Ann")
	return fx
}

func (fx *fixture) game(kinds ...game.AnyKind) game.Game {
	return game.Game{Name: "pads", Rooms: kinds, Commands: []game.Command{
		{Name: "do", Run: func(call game.Call) error { return fx.next(call) }},
	}}
}

func (fx *fixture) call(run func(game.Call) error) error {
	fx.next = run
	_, err := fx.ann.Try("do")
	return err
}

func (fx *fixture) try(name string, change func(*pad, game.Tx) error) error {
	return fx.call(func(call game.Call) error { return fx.pads.Ensure(call, name, change) })
}

func (fx *fixture) do(name string, change func(*pad, game.Tx)) {
	fx.t.Helper()
	if err := fx.try(name, func(p *pad, tx game.Tx) error { change(p, tx); return nil }); err != nil {
		fx.t.Fatal(err)
	}
}

func (fx *fixture) write(name, words string) {
	fx.t.Helper()
	fx.do(name, func(p *pad, _ game.Tx) { p.note(words) })
}

const gone = "(no scene)"

func (fx *fixture) wantNotes(name, want string) {
	fx.t.Helper()
	got := gone
	for _, menu := range gametest.Parts[game.Menu](fx.Server) {
		if string(menu.Player) == name {
			got = menu.Title.String()
		}
	}
	if got != want {
		fx.t.Errorf("%s shows %q, want %q", name, got, want)
	}
}

// wantRooms also requires that no other room is left on the disk.
func (fx *fixture) wantRooms(want ...string) {
	fx.t.Helper()
	fx.wantListed(want...)
	if saved := fx.SavedRooms(); saved != len(want) {
		fx.t.Errorf("%d rooms are saved, want only %v", saved, want)
	}
}

func (fx *fixture) wantListed(want ...string) {
	fx.t.Helper()
	var got []string
	if err := fx.call(func(call game.Call) error { got = call.Rooms("pad"); return nil }); err != nil || !slices.Equal(got, want) {
		fx.t.Errorf("the rooms are %v (%v), want %v", got, err, want)
	}
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got the error %v, want one with %q", err, words)
	}
}
