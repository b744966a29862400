package chesscraft

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	// patchSide, a power of two, keeps the busiest patch of the tallest board within one part's size.
	patchSide = 32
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
	Origin  voxel.Pos               `json:"origin"`
	Terrain game.Blob[voxel.Volume] `json:"terrain"`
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
		scene.Put(key, game.Restore{World: r.World, Origin: p.Origin, Volume: p.Terrain.Get(scene), Since: r.Since})
	}
}

// giveBack changes a board and, if that succeeds, puts back its terrain outside kept.
func (c *chess) giveBack(call game.Call, name string, kept *voxel.Box, change func(*boardRoom, game.Tx) error) error {
	var world, heir string
	var terrain placed
	err := c.atBoard(call, name, func(r *boardRoom, tx game.Tx) error {
		world, heir = r.World, strconv.FormatUint(tx.Rand().Uint64(), 16)
		terrain = placed{r.Board.Get(tx).Bounds().Min, r.Terrain.Get(tx)}
		return nil
	})
	if err != nil {
		return err
	}
	if kept != nil && kept.Contains(terrain.box().Min) && kept.Contains(terrain.box().Max) {
		return c.atBoard(call, name, change)
	}
	err = c.restorations.Create(call, heir, func(r *restoration, tx game.Tx) error {
		r.World, r.Patches = world, cutPatches(tx, terrain, kept)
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
	// A survey waits for the restores that are described, so the next command must
	// find this one begun. If that fails here, the message still comes.
	_ = c.restorations.Update(call, heir, func(r *restoration, tx game.Tx) error {
		r.begin(tx)
		return nil
	})
	return nil
}

func cutPatches(tx game.Tx, terrain placed, kept *voxel.Box) map[string]patch {
	patches := map[string]patch{}
	for box := range patchBoxes(terrain.box()) {
		blocks := terrain.within(box)
		if kept != nil {
			blocks.Fill(*kept, voxel.None)
		}
		if volume := blocks.Volume(); !slices.Equal(volume.Palette(), []voxel.State{voxel.None}) {
			patches[strconv.Itoa(len(patches))] = patch{box.Min, game.Keep(tx, volume)}
		}
	}
	return patches
}

// patchBoxes cuts a box along chunk borders.
func patchBoxes(box voxel.Box) iter.Seq[voxel.Box] {
	return func(yield func(voxel.Box) bool) {
		end := func(n int) int { return n | (patchSide - 1) }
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
