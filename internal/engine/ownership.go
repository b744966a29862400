package engine

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/phrase"
	"github.com/parlormc/parlor/pkg/voxel"
)

// readsAtOnce keeps the reads of all rooms well within what a bridge lets wait.
const readsAtOnce = 32

// rereadDelay is how long a room stays suspended for a read that failed.
const rereadDelay = 10 * time.Second

// ErrNoAnswer is a read that the server did not answer, so that nothing is known.
var ErrNoAnswer error = phrase.New("the server did not say what is there; try again")

// Query is a read of the real world.
type Query struct {
	game.Region
	// Details asks for entities too, and for what blocks hold.
	Details bool
	// Raw asks for stamps too, and doesn't wait until the region is as described.
	Raw bool
	// Stamp is first written into each chunk.
	Stamp string
}

// Reading answers a [Query].
type Reading struct {
	game.Inspection
	Chunks []Chunk
}

// Chunk is a query's share of one chunk, and the stamps that the chunk has.
type Chunk struct {
	Box    voxel.Box
	Stamps []string
}

// Reader reads the real world, for as long as one session lasts.
type Reader func(Query) (Reading, error)

// Unstamped has a room's ground checked, since the server found a chunk without its stamp.
func (e *Engine) Unstamped(id game.RoomID) {
	if r := e.room(id); r != nil && r.checkQueued.CompareAndSwap(false, true) {
		e.turns.post(id, func() {
			defer r.checkQueued.Store(false)
			e.check(r, true)
		})
	}
}

// check stamps a room's ground where nothing built would be lost, or else suspends
// the room. It holds up the room's turn, so nobody is let in before it is known.
// Unless it is thorough, one stamped chunk vouches for the rest until they load.
func (e *Engine) check(r *room, thorough bool) {
	if r.untaken && e.reader() != nil {
		r.untaken = false
		e.take(r, r.ground, nil, false)
		return
	}
	e.followRenames(r)
	e.settleGround(r, func(read Reader) (unstamped []Ground, err error) {
		for _, g := range r.ground {
			lacking, err := r.lacking(read, g, thorough || r.record.Suspended != nil)
			if err == nil && len(lacking) > 0 {
				unstamped, err = append(unstamped, g), e.judge(r, read, g, lacking)
			}
			if err != nil {
				return nil, e.explainRead(g, err)
			}
		}
		return unstamped, nil
	})
}

// take stamps ground that a room has just chosen to draw in.
func (e *Engine) take(r *room, gained, before []Ground, asked bool) {
	e.settleGround(r, func(read Reader) ([]Ground, error) {
		if _, remembers := r.kind.New().(game.Recognizer); remembers {
			return gained, nil
		}
		for _, g := range gained {
			found, err := read(Query{Region: g.Region, Raw: true})
			if err == nil && !asked {
				err = r.refuseContainers(g, before, found.Survey)
			}
			if err == nil {
				err = e.remember(r, g, found.Blocks)
			}
			if err != nil {
				return nil, e.explainRead(g, err)
			}
		}
		return gained, nil
	})
}

// settleGround stamps what decide returns, or suspends the room for its error.
func (e *Engine) settleGround(r *room, decide func(Reader) ([]Ground, error)) {
	read := e.reader()
	if read == nil || r.record.Closed || len(r.worlds) == 0 && r.record.Suspended == nil {
		return
	}
	unstamped, err := decide(read)
	if err == nil {
		// The server stamps only ground that it has been shown.
		err = e.reinstate(r)
	}
	for _, g := range unstamped {
		if err == nil {
			_, err = read(Query{Region: g.floor(), Raw: true, Stamp: g.Stamp})
			err = e.explainRead(g, err)
		}
	}
	if err != nil && !errors.Is(err, ErrNoAnswer) && !errors.Is(err, errNotSaved) {
		e.suspend(r, err)
		// Only a game.Text is a verdict. Anything else is a failure, which may pass.
		if !errors.As(err, new(game.Text)) {
			e.config.Clock.AfterFunc(rereadDelay, func() { e.Unstamped(r.id) })
		}
	}
}

func (e *Engine) explainRead(g Ground, err error) error {
	_, loaded := e.about().Loaded[g.World]
	if err != nil && !loaded && !errors.Is(err, ErrNoAnswer) && !errors.As(err, new(game.Text)) {
		return game.T("The world <0> is missing, or is not loaded.", g.World)
	}
	return err
}

func (g Ground) floor() game.Region {
	return game.Region{World: g.World, Box: g.Box.Layers(g.Box.Min.Y, g.Box.Min.Y)}
}

// lacking returns the chunks of some ground that have no stamp.
func (r *room) lacking(read Reader, g Ground, thorough bool) ([]Chunk, error) {
	region := g.floor()
	if !thorough {
		region.Box.Max = region.Box.Min
	}
	found, err := read(Query{Region: region, Raw: true})
	lacking := slices.DeleteFunc(found.Chunks, func(c Chunk) bool { return slices.Contains(c.Stamps, g.Stamp) })
	if len(lacking) > 0 && !thorough {
		return r.lacking(read, g, true)
	}
	return lacking, err
}

// judge says what would be lost by drawing in some chunks.
func (e *Engine) judge(r *room, read Reader, g Ground, lacking []Chunk) error {
	if err := r.revive(); err != nil {
		return err
	}
	_, recognizes := r.state.(game.Recognizer)
	found, err := read(Query{Region: g.Region, Raw: true, Details: recognizes && !g.Evict})
	if err != nil {
		return err
	}
	lacking = slices.DeleteFunc(lacking, func(c Chunk) bool { return r.isRestored(g, c) })
	return e.run(r, func(state game.Room, t *tx) (err error) {
		known := func(p voxel.Pos, block voxel.State) bool {
			terrain, kept := t.next.Terrain[g.Stamp]
			return kept && block.IsSameBlock(terrain.Get(t).At(p.Sub(g.Box.Min)))
		}
		if recognizer, ok := state.(game.Recognizer); ok && len(lacking) > 0 {
			if known, err = recognizer.Recognize(t, g.Region, found.Inspection); err != nil {
				return err
			}
		}
		layers := r.painted(g)
		for _, chunk := range lacking {
			for p := range chunk.Box.Layers(g.Box.Min.Y, g.Box.Max.Y).All() {
				block := found.Blocks.At(p.Sub(g.Box.Min))
				if !isWild(block, p.Y == g.Box.Min.Y) && replaces(layers, p, block) && !known(p, block) {
					return errBuilt(block, p, g.World)
				}
			}
		}
		return nil
	})
}

// isRestored reports whether all that a room draws in a chunk is restores that the
// chunk has had, so that what stands there now is left alone.
func (r *room) isRestored(g Ground, c Chunk) bool {
	column := game.Region{World: g.World, Box: c.Box.Layers(g.Box.Min.Y, g.Box.Max.Y)}
	for key, part := range r.parts {
		switch part := part.(type) {
		case game.Restore:
			if column.Overlaps(regionOf(blocksOf(part))) && !slices.Contains(c.Stamps, fmt.Sprint(part.Since, " ", r.id, "/", key)) {
				return false
			}
		case game.Blocks:
			if !part.Volume.IsBlank() {
				return false
			}
		case game.Adopted:
			return false
		}
	}
	return true
}

// refuseContainers keeps a game that did not look from drawing over a chest.
func (r *room) refuseContainers(g Ground, before []Ground, found game.Survey) error {
	layers := r.painted(g)
	for _, p := range found.BlockEntities {
		at, block := game.Region{World: g.World, Box: voxel.Span(p, p)}, found.Blocks.At(p.Sub(g.Box.Min))
		if replaces(layers, p, block) && !slices.ContainsFunc(before, func(old Ground) bool { return old.covers(at) }) {
			return errBuilt(block, p, g.World)
		}
	}
	return nil
}

// remember keeps what stood on new ground, which a crash may bring back.
func (e *Engine) remember(r *room, g Ground, terrain *voxel.Volume) error {
	if !slices.ContainsFunc(terrain.Palette(), func(block voxel.State) bool { return !isWild(block, false) }) {
		return nil
	}
	return e.run(r, func(_ game.Room, t *tx) error {
		kept := map[string]game.Blob[voxel.Volume]{}
		for _, each := range r.ground {
			kept[each.Stamp] = t.next.Terrain[each.Stamp]
		}
		kept[g.Stamp] = game.Keep(t, terrain)
		maps.DeleteFunc(kept, func(_ string, blob game.Blob[voxel.Volume]) bool { return blob == "" })
		t.next.Terrain = kept
		return nil
	})
}

func isWild(block voxel.State, floor bool) bool {
	return block == voxel.None || block.IsWild() || floor && block.IsSoil()
}

// replaces reports whether some layers draw at a position, and none of them this block.
func replaces(layers []game.Blocks, p voxel.Pos, block voxel.State) (drawn bool) {
	for _, layer := range layers {
		wanted := layer.Volume.At(p.Sub(layer.Origin))
		if wanted != voxel.None && block.IsSameBlock(wanted) {
			return false
		}
		drawn = drawn || wanted != voxel.None
	}
	return drawn
}

func errBuilt(block voxel.State, p voxel.Pos, world string) error {
	return game.T("Something else stands there, such as the <0> at <1> in <2>.", strings.ReplaceAll(block.Name(), "_", " "), p, world)
}
