package hologram_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/sidecar/internal/hologram"
)

type board struct{}

func (*board) Handle(game.Tx, game.Event) error { return nil }
func (*board) Describe(game.Scene)              {}

// darts knows nothing of holograms. Its one command records that a player has beaten another.
func darts() game.Game {
	topic, boards := standings.Summaries("darts"), game.Kind[*board]{Name: "darts", New: func() *board { return new(board) }}
	win := func(call game.Call) error {
		player := func(i int) game.Player { return game.Player{ID: game.PlayerID(call.Args()[i]), Name: call.Args()[i]} }
		return boards.Ensure(call, "main", func(_ *board, tx game.Tx) error {
			topic.Record(tx, standings.Duel(player(0), player(1), false))
			return nil
		})
	}
	return game.Game{
		Name: "darts", Title: game.T("Darts"), Rooms: []game.AnyKind{boards}, Topics: []game.Topic{topic},
		Commands: []game.Command{{Name: "win", Usage: "<winner> <loser>", Run: win}},
	}
}

// hosting returns games with the holograms beside them, as a sidecar has them.
func hosting(games ...game.Game) []game.Game {
	h := hologram.New(games)
	return append(games, game.Game{
		Name: "parlor", Rooms: []game.AnyKind{h.Kind()}, Permissions: []game.Permission{hologram.Permission()},
		Commands: append(h.Commands(), game.Command{Name: "refresh", Run: h.Refresh}),
	})
}

func start(t *testing.T) (*gametest.Server, *gametest.Player) {
	server := gametest.Config{Server: game.Server{Worlds: []string{"world", "hub"}}}.New(t, hosting(darts())...)
	op := server.Join("Op")
	op.Operator, op.Location = true, game.Location{World: "world", X: 3.25, Y: 64, Z: -7.5}
	return server, op
}

// lines returns those of the only hologram.
func lines(t *testing.T, server *gametest.Server) []string {
	t.Helper()
	shown := gametest.Parts[game.Entity](server)
	if len(shown) != 1 {
		t.Fatalf("the holograms are %v", shown)
	}
	return strings.Split(shown[0].Name.String(), "\n")
}

func want(t *testing.T, got any, wanted string) {
	t.Helper()
	if !strings.Contains(fmt.Sprint(got), wanted) {
		t.Errorf("got %v, want %s", got, wanted)
	}
}

func TestAHologramFollowsTheTopTenAndOutlastsACrash(t *testing.T) {
	server, op := start(t)
	op.Run("win Ann Bob")
	want(t, op.Run("parlor hologram create Top darts"), "The hologram top now stands at 3 64 -8 in world.")
	want(t, lines(t, server), "[Darts: best ratings 1. Ann 1016 2. Bob 984 3. - 4. -")

	for i := range 12 {
		op.Run(fmt.Sprint("win <red>Eve p", i))
	}
	op.Run("refresh")
	server.Crash(0)
	got, writes := lines(t, server), server.Writes()
	op.Run("refresh")

	if len(got) != 11 || !strings.HasPrefix(got[1], "1. <red>Eve 11") || !strings.HasPrefix(got[10], "10. p") || server.Writes() != writes {
		t.Errorf("got %q, and %d writes for no change", got, server.Writes()-writes)
	}
}

func TestEachRankingHasItsHeadingAndItsNumber(t *testing.T) {
	server, op := start(t)
	op.Run("win Ann Bob")
	op.Run("win Ann Bob")
	for ranking, top := range map[string]string{
		"wins": "most wins 1. Ann 2 2. Bob 0", "LOSSES": "most losses 1. Bob 2 2. -", "draws": "most draws 1. -", "winrate": "best win rates 1. Ann 2 won of 2",
	} {
		op.Run("parlor hologram create top darts " + ranking)
		want(t, lines(t, server), top)
		op.Run("parlor hologram delete top")
	}
	want(t, op.Run("parlor hologram list"), "There are no holograms.")
	want(t, gametest.Parts[game.Entity](server), "[]")
}

func TestAHologramIsMovedAsTpMovesAPlayer(t *testing.T) {
	server, op := start(t)
	op.Run("parlor hologram create top darts")
	for _, move := range [][2]string{{"1 70 -2 hub", "{hub 1.5 70.5 -1.5"}, {"1.0 ~2 ~", "{world 1 66.5 -7.5"}, {"", "{world 3.25 64.5 -7.5"}} {
		op.Run("parlor hologram move top " + move[0])
		want(t, gametest.Parts[game.Entity](server)[0].At, move[1])
	}
}

func TestAMistakeIsNamedAndChangesNothing(t *testing.T) {
	server, op := start(t)
	op.Run("parlor hologram create top darts")
	writes := server.Writes()
	for line, refusal := range map[string]string{
		"create top darts":       "There is already a hologram named top.",
		"create a/b darts":       "A name must be 1 to 40 letters",
		"create two go":          "No game named go has a leaderboard. These do: darts.",
		"create two darts elo":   "Usage: /parlor hologram create <name> <game> [rating|wins|draws|losses|winrate]",
		"move two":               "There is no hologram named two.",
		"delete a/b":             "There is no hologram named a/b.",
		"move top 1 2":           "Usage: /parlor hologram move <name> [x y z [world]]",
		"move top 1 2 3 hub up":  "Usage:",
		"move top 1 up 3":        "up is not a coordinate.",
		"move top NaN 2 3":       "outside the world",
		"move top 1 1e9 3":       "outside the world",
		"move top 1 2 3 nowhere": "There is no world named nowhere. These are there: world, hub.",
	} {
		_, err := op.Try("parlor hologram " + line)
		want(t, err, refusal)
	}
	_, err := server.Join("Eve").Try("parlor hologram delete top")
	want(t, err, "You need the permission parlor.hologram")
	want(t, server.Writes()-writes, "0")
}

func TestAHologramIsHiddenWhileItsGameIsOff(t *testing.T) {
	server, op := start(t)
	op.Run("win Ann Bob")
	op.Run("parlor hologram create top darts")
	want(t, op.Run("parlor hologram list"), "top: darts, by rating, at 3 64 -8 in world")

	server.Crash(0, hosting(game.Game{Name: "darts", Rooms: darts().Rooms})...)
	op.Run("refresh")
	want(t, gametest.Parts[game.Entity](server), "[]")
	want(t, op.Run("parlor hologram list"), "top: hidden while darts is switched off")

	server.Crash(0, hosting(darts())...)
	want(t, lines(t, server), "1. Ann 1016")
}
