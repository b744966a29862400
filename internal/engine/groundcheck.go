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

// RecheckGround queues a full check of a room's ground, for when the server has found a chunk without
// its stamp.
func (e *Engine) RecheckGround(id game.RoomID) {
	if r := e.room(id); r != nil && r.checkQueued.CompareAndSwap(false, true) {
		e.turns.post(id, func() {
			defer r.checkQueued.Store(false)
			e.checkGround(r, true)
		})
	}
}

// checkGround stamps a room's ground if drawing there would destroy nobody's build, and otherwise
// suspends the room. It blocks the room's turn, so no player gets in before the answer is known.
// Unless it is thorough, it reads one chunk, and trusts the others if that one has the stamp.
func (e *Engine) checkGround(r *room, thorough bool) {
	if r.groundPending && e.reader() != nil {
		r.groundPending = false
		e.takeGround(r, r.ground, nil, false)
		return
	}
	e.followRenames(r)
	e.stampOrSuspend(r, func(read Reader) (unstamped []Ground, err error) {
		for _, g := range r.ground {
			lacking, err := r.unstampedChunks(read, g, thorough || r.record.Suspended != nil)
			if err == nil && len(lacking) > 0 {
				unstamped, err = append(unstamped, g), e.refuseOverwrite(r, read, g, lacking)
			}
			if err != nil {
				return nil, e.explainRead(g, err)
			}
		}
		return unstamped, nil
	})
}

// takeGround stamps ground that a room has just chosen to draw in.
func (e *Engine) takeGround(r *room, gained, before []Ground, asked bool) {
	e.stampOrSuspend(r, func(read Reader) ([]Ground, error) {
		if _, remembers := r.kind.New().(game.Recognizer); remembers {
			return gained, nil
		}
		for _, g := range gained {
			found, err := read(Query{Region: g.Region, Raw: true})
			if err == nil && !asked {
				err = r.refuseContainers(g, before, found.Survey)
			}
			if err == nil {
				err = e.saveTerrain(r, g, found.Blocks)
			}
			if err != nil {
				return nil, e.explainRead(g, err)
			}
		}
		return gained, nil
	})
}

// stampOrSuspend stamps what decide returns, or suspends the room for its error.
func (e *Engine) stampOrSuspend(r *room, decide func(Reader) ([]Ground, error)) {
	read := e.reader()
	if read == nil || r.record.Closed || len(r.worlds) == 0 && r.record.Suspended == nil {
		return
	}
	unstamped, err := decide(read)
	if err == nil {
		// The server stamps only ground that it has been shown.
		err = e.unsuspend(r)
	}
	for _, g := range unstamped {
		if err == nil {
			_, err = read(Query{Region: g.floor(), Raw: true, Stamp: g.Stamp})
			err = e.explainRead(g, err)
		}
	}
	if err != nil && !errors.Is(err, ErrNoAnswer) && !errors.Is(err, errNotSaved) {
		e.suspend(r, err)
		// A game.Text means that the ground is not the room's. Any other error is a failed read, so try again.
		if !errors.As(err, new(game.Text)) {
			e.config.Clock.AfterFunc(rereadDelay, func() { e.RecheckGround(r.id) })
		}
	}
}

func (e *Engine) explainRead(g Ground, err error) error {
	_, loaded := e.serverInfo().Loaded[g.World]
	if err != nil && !loaded && !errors.Is(err, ErrNoAnswer) && !errors.As(err, new(game.Text)) {
		return game.T("The world <0> is missing, or is not loaded.", g.World)
	}
	return err
}

func (g Ground) floor() game.Region {
	return game.Region{World: g.World, Box: g.Box.Layers(g.Box.Min.Y, g.Box.Min.Y)}
}

// unstampedChunks returns the chunks of some ground that have no stamp.
func (r *room) unstampedChunks(read Reader, g Ground, thorough bool) ([]Chunk, error) {
	region := g.floor()
	if !thorough {
		region.Box.Max = region.Box.Min
	}
	found, err := read(Query{Region: region, Raw: true})
	lacking := slices.DeleteFunc(found.Chunks, func(c Chunk) bool { return slices.Contains(c.Stamps, g.Stamp) })
	if len(lacking) > 0 && !thorough {
		return r.unstampedChunks(read, g, true)
	}
	return lacking, err
}

// refuseOverwrite returns an error if drawing in some unstamped chunks would replace a block that
// somebody built.
func (e *Engine) refuseOverwrite(r *room, read Reader, g Ground, lacking []Chunk) error {
	if err := r.ensureState(); err != nil {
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
		layers := r.layersIn(g)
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

// isRestored reports whether the room draws only restores in a chunk, and the chunk has had them all.
// Whatever stands there now is then left alone.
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
	layers := r.layersIn(g)
	for _, p := range found.BlockEntities {
		at, block := game.Region{World: g.World, Box: voxel.Span(p, p)}, found.Blocks.At(p.Sub(g.Box.Min))
		if replaces(layers, p, block) && !slices.ContainsFunc(before, func(old Ground) bool { return old.covers(at) }) {
			return errBuilt(block, p, g.World)
		}
	}
	return nil
}

// saveTerrain stores what stood on new ground. If a crash rolls the world back, those blocks are then
// not mistaken for a build.
func (e *Engine) saveTerrain(r *room, g Ground, terrain *voxel.Volume) error {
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
