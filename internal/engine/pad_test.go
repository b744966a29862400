package engine_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

// pad is a room that notes down what happens to it, and shows its notes as a menu's title.
type pad struct {
	Notes []string          `json:"notes"`
	Page  game.Blob[string] `json:"page,omitempty"`

	table *table
}

func (p *pad) Handle(tx game.Tx, event game.Event) error {
	switch event := event.(type) {
	case game.Timer:
		p.note(event.Name + "@" + tx.Clock().String())
	case game.Message:
		p.note(event.Topic)
	case game.Returned:
		p.note(event.Topic + "<" + event.To.Name)
	case game.Joined:
		p.note("+" + event.Player.Name)
	case game.Quit:
		p.note("-")
	}
	if p.table.react != nil {
		return p.table.react(tx, event)
	}
	return nil
}

func (p *pad) Describe(scene game.Scene) {
	if slices.Contains(p.Notes, "unshowable") {
		panic("the scene is broken")
	}
	scene.Put("notes", game.Menu{Player: game.PlayerID(scene.Room().Name), Title: game.Plain(strings.Join(p.Notes, " "))})
}

func (p *pad) note(words string) { p.Notes = append(p.Notes, words) }

// table is a server with a game of pads, whose one command runs whatever a test hands it.
type table struct {
	*gametest.Server
	t    *testing.T
	ann  *gametest.Player
	pads game.Kind[*pad]
	// react runs after a pad has noted an event.
	react func(game.Tx, game.Event) error
	next  func(game.Call) error
}

var errRefused = errors.New("the pad refuses")

func newTable(t *testing.T, config gametest.Config) *table {
	tb := &table{t: t}
	tb.pads = game.Kind[*pad]{Name: "pad", Version: 1, New: func() *pad { return &pad{table: tb} }}
	tb.Server = config.New(t, tb.game(tb.pads))
	tb.ann = tb.Join("Ann")
	return tb
}

func (tb *table) game(kinds ...game.AnyKind) game.Game {
	return game.Game{Name: "pads", Rooms: kinds, Commands: []game.Command{
		{Name: "do", Run: func(call game.Call) error { return tb.next(call) }},
	}}
}

func (tb *table) call(run func(game.Call) error) error {
	tb.next = run
	_, err := tb.ann.Try("do")
	return err
}

func (tb *table) try(name string, change func(*pad, game.Tx) error) error {
	return tb.call(func(call game.Call) error { return tb.pads.Ensure(call, name, change) })
}

func (tb *table) do(name string, change func(*pad, game.Tx)) {
	tb.t.Helper()
	if err := tb.try(name, func(p *pad, tx game.Tx) error { change(p, tx); return nil }); err != nil {
		tb.t.Fatal(err)
	}
}

func (tb *table) write(name, words string) {
	tb.t.Helper()
	tb.do(name, func(p *pad, _ game.Tx) { p.note(words) })
}

const gone = "(no scene)"

func (tb *table) wantNotes(name, want string) {
	tb.t.Helper()
	got := gone
	for _, menu := range gametest.Parts[game.Menu](tb.Server) {
		if string(menu.Player) == name {
			got = menu.Title.String()
		}
	}
	if got != want {
		tb.t.Errorf("%s shows %q, want %q", name, got, want)
	}
}

// wantRooms also requires that no other room is left on the disk.
func (tb *table) wantRooms(want ...string) {
	tb.t.Helper()
	tb.wantListed(want...)
	if saved := tb.SavedRooms(); saved != len(want) {
		tb.t.Errorf("%d rooms are saved, want only %v", saved, want)
	}
}

func (tb *table) wantListed(want ...string) {
	tb.t.Helper()
	var got []string
	if err := tb.call(func(call game.Call) error { got = call.Rooms("pad"); return nil }); err != nil || !slices.Equal(got, want) {
		tb.t.Errorf("the rooms are %v (%v), want %v", got, err, want)
	}
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got the error %v, want one with %q", err, words)
	}
}
