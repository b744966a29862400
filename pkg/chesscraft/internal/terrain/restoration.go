package terrain

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"iter"
	"strconv"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/chesscraft/table"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	// patchSide, a power of two, keeps the busiest patch of the tallest board within one part's size.
	patchSide = 32
	// handoverTime is how long a restoration waits for its board to let go.
	handoverTime = time.Hour
)

// Kind returns the kind of the rooms that restore terrain.
func Kind() game.Kind[*Restoration] {
	return game.Kind[*Restoration]{Name: "chess-restoration", Version: 1, New: func() *Restoration { return new(Restoration) }}
}

// Restoration is the room that puts back the terrain that a venue has given up, or the pieces of a table, and
// closes when the world has saved them. It claims nothing, so the name and the place are free at once. Terrain is
// too large for a message, so a command copies it here first. The board then lets go and sends the message to
// begin, in one transaction.
type Restoration struct {
	World   string           `json:"world"`
	Patches map[string]patch `json:"patches"`
	// Entities are the pieces of a table.
	Entities map[string]game.Blob[game.Adopted] `json:"entities,omitempty"`
	// Boards are the versions of the board, and Table is the table, whose blocks are being replaced.
	Boards []game.Blob[board.Board] `json:"looks,omitempty"`
	Table  game.Blob[table.Table]   `json:"table,omitempty"`
	// Since is when it began, in Unix milliseconds, or 0 while the board still stands.
	Since int64 `json:"since"`
}

type patch struct {
	Origin   voxel.Pos                  `json:"origin"`
	Terrain  game.Blob[voxel.Volume]    `json:"terrain"`
	Contents game.Blob[[]game.Contents] `json:"contents,omitempty"`
}

// Handle implements [game.Room].
func (r *Restoration) Handle(tx game.Tx, event game.Event) error {
	switch event := event.(type) {
	case game.Message:
		r.begin(tx)
	case game.Done:
		delete(r.Patches, event.Key)
		delete(r.Entities, event.Key)
	case game.Timer:
		r.Patches, r.Entities = nil, nil
	}
	if len(r.Patches)+len(r.Entities) == 0 {
		tx.Close()
	}
	return nil
}

// Recognize implements [game.Recognizer].
func (r *Restoration) Recognize(tx game.Tx, ground game.Region, found game.Inspection) (func(voxel.Pos, voxel.State) bool, error) {
	if r.Table != "" {
		return r.Table.Get(tx).Recognize(ground, found)
	}
	var pieces []game.Original
	for _, released := range r.Entities {
		pieces = append(pieces, released.Get(tx).Members...)
	}
	if len(pieces) > 0 && !table.HasAny(found, pieces) {
		return nil, table.ErrGone(ground)
	}
	return DrawnBy(LoadBoards(tx, r.Boards)), nil
}

func (r *Restoration) begin(tx game.Tx) {
	r.Since = cmp.Or(r.Since, tx.Now().UnixMilli())
	tx.Cancel("handover")
}

// Describe implements [game.Room].
func (r *Restoration) Describe(scene game.Scene) {
	if r.Since == 0 {
		return
	}
	if r.Table != "" {
		scene.Put("site", r.Table.Get(scene).Ground())
	}
	for key, p := range r.Patches {
		part := game.Restore{World: r.World, Origin: p.Origin, Volume: p.Terrain.Get(scene), Since: r.Since}
		if p.Contents != "" {
			part.Contents = *p.Contents.Get(scene)
		}
		scene.Put(key, part)
	}
	for key, released := range r.Entities {
		scene.Put(key, *released.Get(scene))
	}
}

// Restore fills a new restoration, which waits until letGo has called begin in a transaction that succeeds.
func Restore(call game.Call, fill func(*Restoration, game.Tx), letGo func(begin func(game.Tx)) error) error {
	name := strings.ToLower(rand.Text())
	err := Kind().Create(call, name, func(r *Restoration, tx game.Tx) error {
		fill(r, tx)
		tx.After("handover", handoverTime)
		return nil
	})
	if err != nil {
		return err
	}
	if err := letGo(func(tx game.Tx) { tx.Send(Kind().ID(name), "begin", nil) }); err != nil {
		return err
	}
	// A survey waits for the restores that are described, so the next command must
	// find this one begun. If that fails here, the message still comes.
	_ = Kind().Update(call, name, func(r *Restoration, tx game.Tx) error {
		r.begin(tx)
		return nil
	})
	return nil
}

// FillFromBoard has the restoration put back a board's terrain outside kept, over what any version of the board drew.
func (r *Restoration) FillFromBoard(tx game.Tx, world string, versions []*board.Board, terrain Placed, kept *voxel.Box) {
	r.World, r.Patches = world, cutPatches(tx, terrain, kept)
	for _, b := range versions {
		r.Boards = append(r.Boards, game.Keep(tx, b))
	}
}

// FillFromTable has the restoration leave a table in the world for good, with its pieces at home.
func (r *Restoration) FillFromTable(tx game.Tx, t *table.Table) {
	r.World, r.Patches, r.Entities = t.Site.World, map[string]patch{}, map[string]game.Blob[game.Adopted]{}
	r.Table = game.Keep(tx, t)
	if t.Clear != nil {
		blocks := t.AsBuilt()
		r.Patches["blocks"] = patch{Origin: blocks.Origin, Terrain: game.Keep(tx, blocks.Volume), Contents: game.Keep(tx, &blocks.Contents)}
	}
	release := func(key string, members []game.Original) {
		r.Entities[key] = game.Keep(tx, &game.Adopted{Region: t.Site, Members: members, Custody: game.Released})
	}
	if f := t.Furniture; f != nil {
		r.Patches["blocks"] = patch{Origin: f.Blocks.Origin, Terrain: game.Keep(tx, f.Blocks.Volume)}
		release("tray", f.Displays)
	}
	for i, f := range t.Figures {
		if f.Model == nil {
			release(fmt.Sprint("piece/", i), f.Members)
		}
	}
}

// FillFromFurniture has the restoration put back the terrain of a table that Parlor put down.
func (r *Restoration) FillFromFurniture(tx game.Tx, t *table.Table) {
	ground := t.Furniture.Terrain
	r.World, r.Table, r.Patches = t.Site.World, game.Keep(tx, t), cutPatches(tx, Placed{ground.Origin, ground.Volume}, nil)
}

func cutPatches(tx game.Tx, terrain Placed, kept *voxel.Box) map[string]patch {
	patches := map[string]patch{}
	for box := range patchBoxes(terrain.Box()) {
		blocks := terrain.Within(box)
		if kept != nil {
			blocks.Fill(*kept, voxel.None)
		}
		if volume := blocks.Volume(); !volume.IsBlank() {
			patches[strconv.Itoa(len(patches))] = patch{Origin: box.Min, Terrain: game.Keep(tx, volume)}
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
