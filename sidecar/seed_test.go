package sidecar_test

import (
	"fmt"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
)

type cup struct{}

func (*cup) Handle(game.Tx, game.Event) error { return nil }

func (*cup) Describe(game.Scene) {}

// firstRolls rolls once in each of some new rooms, in a new sidecar.
func firstRolls(t *testing.T, seed string, rooms ...string) map[string]string {
	t.Setenv("PARLOR_TEST_SEED", seed)
	kind := game.Kind[*cup]{Name: "cup", Version: 1, New: func() *cup { return new(cup) }}
	r := start(t, t.TempDir(), game.Game{Name: "dice", Rooms: []game.AnyKind{kind}, Commands: []game.Command{{
		Name: "roll", Usage: "<cup>",
		Run: func(call game.Call) error {
			return kind.Ensure(call, call.Args()[0], func(_ *cup, tx game.Tx) error {
				call.Reply(game.Plain(fmt.Sprint(tx.Rand().Uint64())))
				return nil
			})
		},
	}}})
	defer r.stop()
	b := newBridge(r)
	b.handshake()
	rolls := map[string]string{}
	for _, room := range rooms {
		rolls[room] = fmt.Sprint(b.run("roll " + room).Lines)
	}
	return rolls
}

func TestOnlyATestSeedMakesDiceRepeat(t *testing.T) {
	seeded, unseeded := firstRolls(t, "1", "a", "b"), firstRolls(t, "", "a")

	wantEqual(t, "two rooms roll alike", seeded["a"] == seeded["b"], false)
	wantEqual(t, "the roll of a room that is made sooner", firstRolls(t, "1", "b")["b"], seeded["b"])
	wantEqual(t, "two seeds roll alike", firstRolls(t, "2", "a")["a"] == seeded["a"], false)
	wantEqual(t, "sidecars with no seed roll alike", firstRolls(t, "", "a")["a"] == unseeded["a"], false)
}
