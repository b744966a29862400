package chesscraft

import (
	"cmp"
	"errors"
	"iter"
	"slices"
	"strconv"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	// patchSide keeps the busiest patch of the tallest board within one part's size.
	patchSide = 64
	chunkSide = 16
	// handoverTime is how long a restoration waits for its board to let go.
	handoverTime = time.Hour
)

// restoration puts back the terrain that a board has given up, and closes when
// the world has saved it. It claims nothing, so the name and the place are free at once.
//
// Terrain is too large for a message, so a command copies it here first. The
// board then lets go and sends the word to begin, in one transaction.
type restoration struct {
	World   string           `json:"world"`
	Patches map[string]patch `json:"patches"`
	// Since is when it began, in Unix milliseconds, or 0 while the board still stands.
	Since int64 `json:"since"`
}

type patch struct {
	Box     voxel.Box               `json:"box"`
	Terrain game.Blob[voxel.Volume] `json:"terrain"`
	// Left is the board's own blocks, as it was last drawn.
	Left game.Blob[voxel.Volume] `json:"left"`
}

func (r *restoration) Handle(tx game.Tx, event game.Event) error {
	switch event := event.(type) {
	case game.Message:
		r.begin(tx)
	case game.Done:
		delete(r.Patches, event.Key)
	case game.Timer:
		r.Patches = nil
	}
	if len(r.Patches) == 0 {
		tx.Close()
	}
	return nil
}

func (r *restoration) begin(tx game.Tx) {
	r.Since = cmp.Or(r.Since, tx.Now().UnixMilli())
	tx.Cancel("handover")
}

func (r *restoration) Describe(scene game.Scene) {
	if r.Since == 0 {
		return
	}
	for key, p := range r.Patches {
		scene.Put(key, game.Restore{World: r.World, Origin: p.Box.Min, Volume: p.Terrain.Get(scene), Since: r.Since})
	}
}

// giveBack changes a board and, if that succeeds, puts back its terrain outside kept.
func (c *chess) giveBack(call game.Call, name string, kept *voxel.Box, change func(*boardRoom, game.Tx) error) error {
	var world, heir string
	var terrain placed
	var drawn canvas
	err := c.atBoard(call, name, func(r *boardRoom, tx game.Tx) error {
		world, heir = r.World, strconv.FormatUint(tx.Rand().Uint64(), 16)
		terrain = placed{r.Board.Get(tx).Bounds().Min, r.Terrain.Get(tx)}
		drawn.View = tx
		r.Describe(&drawn)
		return nil
	})
	if err != nil {
		return err
	}
	if kept != nil && kept.Contains(terrain.box().Min) && kept.Contains(terrain.box().Max) {
		return c.atBoard(call, name, change)
	}
	err = c.restorations.Create(call, heir, func(r *restoration, tx game.Tx) error {
		r.World, r.Patches = world, cutPatches(tx, terrain, drawn.flatten(terrain.box()), kept)
		tx.After("handover", handoverTime)
		return nil
	})
	if err != nil {
		return err
	}
	err = c.atBoard(call, name, func(r *boardRoom, tx game.Tx) error {
		tx.Send(c.restorations.ID(heir), "begin", nil)
		return change(r, tx)
	})
	if err != nil {
		return err
	}
	// The next command must find it begun. If this fails, the message still comes.
	_ = c.restorations.Update(call, heir, func(r *restoration, tx game.Tx) error {
		r.begin(tx)
		return nil
	})
	return nil
}

func cutPatches(tx game.Tx, terrain, left placed, kept *voxel.Box) map[string]patch {
	patches := map[string]patch{}
	for box := range columns(terrain.box(), patchSide) {
		blocks := terrain.within(box)
		if kept != nil {
			blocks.Fill(*kept, voxel.None)
		}
		if volume := blocks.Volume(); !slices.Equal(volume.Palette(), []voxel.State{voxel.None}) {
			patches[strconv.Itoa(len(patches))] = patch{box, game.Keep(tx, volume), game.Keep(tx, left.within(box).Volume())}
		}
	}
	return patches
}

// columns cuts a box along the world's grid of side, which is a power of two.
func columns(box voxel.Box, side int) iter.Seq[voxel.Box] {
	return func(yield func(voxel.Box) bool) {
		end := func(n int) int { return n | (side - 1) }
		for x := box.Min.X; x <= box.Max.X; x = end(x) + 1 {
			for z := box.Min.Z; z <= box.Max.Z; z = end(z) + 1 {
				far := voxel.Pos{X: min(end(x), box.Max.X), Y: box.Max.Y, Z: min(end(z), box.Max.Z)}
				if !yield(voxel.Box{Min: voxel.Pos{X: x, Y: box.Min.Y, Z: z}, Max: far}) {
					return
				}
			}
		}
	}
}

// pendingPatch is terrain that the world may not show yet.
type pendingPatch struct {
	terrain, left placed
	since         int64
}

// pendingPatches returns those that touch a region, oldest first.
func (c *chess) pendingPatches(call game.Call, region game.Region) ([]pendingPatch, error) {
	var pending []pendingPatch
	for _, name := range call.Rooms(c.restorations.Name) {
		err := c.restorations.Update(call, name, func(r *restoration, tx game.Tx) error {
			for _, p := range r.Patches {
				if r.Since != 0 && region.Overlaps(game.Region{World: r.World, Box: p.Box}) {
					pending = append(pending, pendingPatch{placed{p.Box.Min, p.Terrain.Get(tx)}, placed{p.Box.Min, p.Left.Get(tx)}, r.Since})
				}
			}
			return nil
		})
		if err != nil && !errors.Is(err, game.ErrNoRoom) {
			return nil, err
		}
	}
	slices.SortStableFunc(pending, func(a, b pendingPatch) int { return cmp.Compare(a.since, b.since) })
	return pending, nil
}

// complete draws the terrain wherever a survey has seen the old board instead.
// What somebody has built on terrain that is already back stays as it was seen.
func (p pendingPatch) complete(blocks *voxel.Builder, seen placed) {
	for chunk := range columns(p.terrain.box(), chunkSide) {
		if !chunk.Overlaps(seen.box()) {
			continue
		}
		// A chunk that has not been touched may show the board at any age.
		untouched := !p.hasBegun(chunk, seen)
		for block := range chunk.All() {
			terrain := p.terrain.at(block)
			if terrain != voxel.None && (untouched || seen.at(block).Name() == p.left.at(block).Name()) {
				blocks.Set(block, terrain)
			}
		}
	}
}

// hasBegun judges a chunk by the lowest layer that shows both, since that is drawn first.
func (p pendingPatch) hasBegun(chunk voxel.Box, seen placed) bool {
	for y := chunk.Min.Y; y <= chunk.Max.Y; y++ {
		back, all := 0, 0
		for block := range chunk.Layers(y, y).All() {
			if terrain, now := p.terrain.at(block), seen.at(block); terrain != voxel.None && now != voxel.None {
				all++
				if terrain == now {
					back++
				}
			}
		}
		if all > 0 {
			return back > all/2
		}
	}
	return false
}
