package inbox_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/game/inbox"
)

type table struct{}

func (*table) Handle(game.Tx, game.Event) error { return nil }
func (*table) Describe(game.Scene)              {}

// post is a game in which "post <id> <word>" notifies a player, and "sit" claims the sender.
func post() game.Game {
	box := inbox.For("post")
	tables := game.Kind[*table]{Name: "table", New: func() *table { return &table{} }}
	at := func(do func(game.Call, game.Tx) error) func(game.Call) error {
		return func(call game.Call) error {
			return tables.Ensure(call, "a", func(_ *table, tx game.Tx) error { return do(call, tx) })
		}
	}
	return game.Game{
		Name: "post", Rooms: []game.AnyKind{tables, box.Kind()}, Standing: []game.RoomID{box.ID()},
		Commands: []game.Command{
			{Name: "sit", Run: at(func(call game.Call, tx game.Tx) error { return tx.Claim(call.Sender().ID) })},
			{Name: "post", Usage: "<id> <word>", Run: at(func(call game.Call, tx game.Tx) error {
				word := call.Args()[1]
				if word == "essay" {
					word = strings.Repeat("x", 15_000)
				}
				box.Notify(tx, game.PlayerID(call.Args()[0]), game.Plain(word))
				return nil
			})},
		},
	}
}

func notify(t *testing.T, s *gametest.Server, player game.PlayerID, word any) {
	t.Helper()
	if _, err := s.Console(fmt.Sprint("post ", player, " ", word)); err != nil {
		t.Fatal(err)
	}
}

func wantHeard(t *testing.T, p *gametest.Player, want string) {
	t.Helper()
	if got := p.Heard(); got != want {
		t.Errorf("%s heard %.200q, want %q", p.Name, got, want)
	}
}

func TestALineIsToldAtOnceOrAtTheNextLoginAndOnlyOnce(t *testing.T) {
	s := gametest.New(t, post())
	ann, bob := s.Join("Ann"), s.Join("Bob")
	bob.Run("sit")
	notify(t, s, ann.ID, "now")
	wantHeard(t, ann, "now")

	for _, p := range []*gametest.Player{ann, bob} {
		p.Quit()
		notify(t, s, p.ID, "<red>first")
		notify(t, s, p.ID, p.Name)
	}
	s.Crash(time.Hour)
	for _, p := range []*gametest.Player{ann, bob} {
		wantHeard(t, s.Join(p.Name), "While you were away:\n<red>first\n"+p.Name)
		p.Quit()
		wantHeard(t, s.Join(p.Name), "")
	}
}

func TestOldLinesMakeWayAndExpire(t *testing.T) {
	s := gametest.New(t, post())
	ann := s.Join("Ann")
	ann.Quit()
	want := "While you were away:"
	for i := 1; i <= 25; i++ {
		if notify(t, s, ann.ID, i); i > 5 {
			want += fmt.Sprint("\n", i)
		}
	}
	wantHeard(t, s.Join("Ann"), want)

	ann.Quit()
	notify(t, s, ann.ID, "stale")
	s.Advance(31 * 24 * time.Hour)
	wantHeard(t, s.Join("Ann"), "")

	ann.Quit()
	notify(t, s, ann.ID, "crowded")
	for i := range 36 {
		notify(t, s, game.PlayerID(fmt.Sprint("stranger", i)), "essay")
	}
	notify(t, s, ann.ID, "latest")
	wantHeard(t, s.Join("Ann"), "While you were away:\nlatest")
}
