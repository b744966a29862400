package rcon_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/voxel"
	"github.com/parlormc/parlor/sidecar/internal/rcon"
	"github.com/parlormc/parlor/sidecar/internal/rcon/rcontest"
)

// world answers fill and forceload as vanilla does. Its chunks are slow to load.
type world struct {
	limit  int
	blocks map[voxel.Pos]voxel.State
	forced map[[2]int]bool
	loaded bool
}

func newWorld(limit int) *world {
	return &world{limit: limit, blocks: map[voxel.Pos]voxel.State{}, forced: map[[2]int]bool{{-1, 0}: true}}
}

func (w *world) answer(command string) string {
	var box voxel.Box
	var word string
	if n, _ := fmt.Sscanf(command, "forceload %s %d %d", &word, &box.Min.X, &box.Min.Z); n == 3 {
		chunk := [2]int{box.Min.X >> 4, box.Min.Z >> 4}
		if word == "remove" {
			delete(w.forced, chunk)
			return "Unmarked chunk"
		}
		if w.forced[chunk] {
			return "No chunks were marked for force loading"
		}
		w.forced[chunk] = true
		return "Marked chunk"
	}
	_, err := fmt.Sscanf(command, "fill %d %d %d %d %d %d %s", &box.Min.X, &box.Min.Y, &box.Min.Z, &box.Max.X, &box.Max.Y, &box.Max.Z, &word)
	switch {
	case err != nil:
		return "Unknown or incomplete command"
	case word == "minecraft:cheese":
		return "Unknown block type 'minecraft:cheese'"
	case !w.loaded:
		w.loaded = true
		return "That position is not loaded"
	case box.Count() > w.limit:
		return "Too many blocks in the specified area"
	}
	for p := range box.All() {
		if !w.forced[[2]int{p.X >> 4, p.Z >> 4}] {
			return "That position is out of this world!"
		}
		w.blocks[p] = voxel.State(word)
	}
	return "Successfully filled 1 block(s)"
}

func (w *world) build(ctx context.Context, t *testing.T, fills []rcon.Fill, progress func(int)) error {
	server := rcontest.Start(t, w.answer)
	err := rcon.Site{Client: client(t, server.Addr, rcontest.Password, patience), Progress: progress}.Build(ctx, fills)
	if server.Commands(); !maps.Equal(w.forced, newWorld(0).forced) {
		t.Errorf("the chunks that stay loaded are %v, and not just the owner's", w.forced)
	}
	return err
}

func TestAnyVolumeIsBuiltExactlyWhateverTheServersLimit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	point := func() voxel.Pos { return voxel.Pos{X: random.IntN(24), Y: random.IntN(6), Z: random.IntN(24)} }
	for _, limit := range []int{32768, 32768, 200, 20} {
		drawing := voxel.NewBuilder(voxel.Span(voxel.Pos{}, voxel.Pos{X: 23, Y: 5, Z: 23}))
		for i := range 12 {
			drawing.Fill(voxel.Span(point(), point()), voxel.State(fmt.Sprint("minecraft:block_", i%3)))
		}
		origin, want := voxel.Pos{X: -20, Y: -3, Z: -5}, map[voxel.Pos]voxel.State{}
		for p, state := range drawing.Volume().All() {
			want[origin.Add(p)] = state
		}
		w, fills, done := newWorld(limit), rcon.Fills(origin, drawing.Volume()), 0
		if err := w.build(t.Context(), t, fills, func(n int) { done = n }); err != nil {
			t.Fatal(err)
		}
		if !maps.Equal(w.blocks, want) || done != len(fills) || len(fills) > len(want)/10 {
			t.Errorf("limit %d: %d of %d fills built %d blocks, and %d were wanted", limit, done, len(fills), len(w.blocks), len(want))
		}
	}
}

func TestNoFillIsOverVanillasLimit(t *testing.T) {
	fills := rcon.Fills(voxel.Pos{}, voxel.Solid(voxel.Pos{X: 64, Y: 32, Z: 64}, voxel.Air))
	if len(fills) != 4 || fills[0].Box.Count() != 32768 {
		t.Error(fills)
	}
}

func TestABuildThatEndsEarlyFreesItsChunks(t *testing.T) {
	far := voxel.Span(voxel.Pos{X: -2}, voxel.Pos{X: 40})
	fills := []rcon.Fill{{Box: far, State: voxel.Air}, {Box: far, State: "minecraft:cheese"}}
	wantFailure(t, newWorld(99).build(t.Context(), t, fills, func(int) {}), "fill -2 0 0 40 0 0", "Unknown block type")

	ctx, cancel := context.WithCancel(t.Context())
	if err := newWorld(99).build(ctx, t, fills, func(int) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestAnotherDimensionIsReachedThroughExecute(t *testing.T) {
	w := newWorld(1)
	server := rcontest.Start(t, func(command string) string {
		if rest, ok := strings.CutPrefix(command, "execute in minecraft:the_end run "); ok {
			return w.answer(rest)
		}
		return "Wrong world"
	})
	site := rcon.Site{Client: client(t, server.Addr, rcontest.Password, patience), Dimension: "minecraft:the_end", Progress: func(int) {}}
	if err := site.Build(t.Context(), []rcon.Fill{{State: voxel.Air}}); err != nil || len(server.Commands()) != 4 {
		t.Error(err, server.Commands())
	}
}
