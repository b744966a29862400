package hub_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/catan"
	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
	"github.com/parlormc/parlor/sidecar/internal/hologram"
	"github.com/parlormc/parlor/sidecar/internal/hub"
)

const create = "parlor lobby create"

// hosting adds the sidecar's own game to some others.
func hosting(standalone bool, games ...game.Game) []game.Game {
	h := hologram.New(games)
	own := game.Game{Name: "parlor", Rooms: []game.AnyKind{h.Kind()}, Permissions: []game.Permission{hologram.Permission()}, Commands: h.Commands()}
	return append(games, hub.AddTo(own, func() bool { return standalone }))
}

func bare(t *testing.T) *gametest.Server {
	return gametest.New(t, hosting(true, chesscraft.New(), catan.New())...)
}

func built(t *testing.T) *gametest.Server {
	s := bare(t)
	answer, err := s.Console(create)
	if err != nil || !strings.HasSuffix(answer, "Built the lobby.") || strings.Contains(answer, "left out") {
		t.Fatalf("got %q, %v", answer, err)
	}
	return s
}

func want(t *testing.T, got any, words string) {
	t.Helper()
	if !strings.Contains(fmt.Sprint(got), words) {
		t.Errorf("got %q, want %q in it", got, words)
	}
}

func sign(x int) voxel.Pos { return voxel.Pos{X: x, Y: 63, Z: 8} }

func TestEachSignDoesWhatItSays(t *testing.T) {
	for x, c := range map[int]struct{ reads, answer string }{
		7:  {"Chess vs the computer", "The game has started"},
		8:  {"Chess vs a player", "You are White, and waiting"},
		9:  {"Chess Solve a puzzle", "Find the best move"},
		-7: {"Settlers vs bots", "You are on team"},
		-8: {"Settlers classic", "You joined the queue"},
		-9: {"Settlers quick", "You joined the queue"},
	} {
		t.Run(c.reads, func(t *testing.T) {
			s := built(t)
			s.SaveWorld()
			s.Crash(time.Hour)
			ann := s.Join("Ann")
			want(t, s.Sign(sign(x)), c.reads)

			ann.Use(sign(x), "")

			want(t, ann.Heard(), c.answer)
		})
	}
}

func TestOnlyAServerWithALobbyGreetsForIt(t *testing.T) {
	want(t, built(t).Join("Ann").Heard(), "To play chess or Settlers, right-click a sign")
	if heard := bare(t).Join("Ann").Heard(); heard != "" {
		t.Errorf("without a lobby, she heard %q", heard)
	}
}

func TestOnceSavedTheGardenIsItsOwners(t *testing.T) {
	s, paving := built(t), voxel.Pos{Y: 63}
	s.SaveWorld()
	s.SetBlock(paving, "minecraft:gold_block")
	s.Crash(time.Hour)

	_, err := s.Console(create)

	want(t, err, "has its lobby already")
	want(t, s.Block(paving), "gold_block")
	want(t, len(gametest.Parts[game.Restore](s)), "0")
}

func TestNothingIsBuiltWhereItIsNotWanted(t *testing.T) {
	changed := func(p voxel.Pos, block voxel.State) func(*testing.T) *gametest.Server {
		return func(t *testing.T) *gametest.Server {
			s := bare(t)
			s.SetBlock(p, block)
			return s
		}
	}
	for name, c := range map[string]struct {
		server  func(*testing.T) *gametest.Server
		refusal string
	}{
		"on Paper": {func(t *testing.T) *gametest.Server {
			return gametest.New(t, hosting(false, chesscraft.New(), catan.New())...)
		}, "Only the standalone server"},
		"without chess": {func(t *testing.T) *gametest.Server { return gametest.New(t, hosting(true, catan.New())...) }, "needs both"},
		"over a build":  {changed(voxel.Pos{X: 30, Y: 64, Z: -30}, "minecraft:dirt"), "changed at 30 64 -30"},
		"over a path":   {changed(voxel.Pos{Y: 63, Z: 3}, "minecraft:stone"), "changed at 0 63 3"},
		"over a cellar": {changed(voxel.Pos{Y: 60}, voxel.Air), "changed at 0 60 0"},
		"over an entity": {func(t *testing.T) *gametest.Server {
			s := bare(t)
			s.Summon(game.Specimen{Type: "minecraft:armor_stand", Original: game.Original{At: game.StandingIn(gametest.World, voxel.Pos{Y: 64, Z: 9}, voxel.South)}})
			return s
		}, "changed at 0 64 9"},
	} {
		t.Run(name, func(t *testing.T) {
			s := c.server(t)
			writes := s.Writes()

			_, err := s.Console(create)

			want(t, err, c.refusal)
			if s.Writes() != writes {
				t.Errorf("%d rooms were saved", s.Writes()-writes)
			}
		})
	}
}

func TestBuildingGoesOnAfterACrash(t *testing.T) {
	// From before the garden is saved until the games are putting up their parts.
	for _, writes := range []int{0, 1, 3, 7, 10} {
		s := gametest.Config{AllowFaults: true}.New(t, hosting(true, chesscraft.New(), catan.New())...)
		s.FailWritesAfter(writes)
		_, _ = s.Console(create)
		s.FailWritesAfter(-1)
		s.Crash(time.Second)

		answer, err := s.Console(create)

		t.Logf("after %d writes: %s %v", writes, answer, err)
		list, _ := s.Console("chess table list")
		want(t, list, "terrace")
		want(t, s.Block(voxel.Pos{X: 10, Y: 59, Z: 40}), "quartz_bricks")
		want(t, s.Sign(sign(-9)), "Settlers quick")
	}
}

func TestANewcomerSeesEveryFileOfTheBoard(t *testing.T) {
	s := built(t)
	garden := gametest.Parts[game.Restore](s)[0]
	eye := voxel.Point{X: 0.5, Y: 65.62, Z: 0.5}
	for z := 19.5; z < 42; z += 3 {
		// At the height of a pawn's head.
		way := voxel.Point{X: 7.5, Y: 60, Z: z}.Add(eye.Scale(-1))
		for part := 0.0; part < 1; part += 0.01 {
			p := eye.Add(way.Scale(part)).Block()
			if block := garden.Volume.At(p.Sub(garden.Origin)); block != voxel.None && !block.IsAir() {
				t.Fatalf("the %s at %v hides the pawn at z=%v", block.Name(), p, z)
			}
		}
	}
}
