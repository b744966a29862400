package table

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// lawn is the height of the ground. A plate of blocks is let into it.
const lawn = 10

// flatWorld is the world in which a test builds.
type flatWorld struct {
	blocks   map[voxel.Pos]voxel.State
	contents []game.Contents
	entities []game.Specimen
	plan     Plan
	known    Known
	// corner is the top of the plate's north-west corner.
	corner voxel.Point
	side   float64
	lie    Orientation
}

func (w *flatWorld) Survey(r game.Region) (game.Survey, error) {
	b := voxel.NewBuilder(r.Box)
	b.Fill(r.Box, voxel.Air)
	b.Fill(r.Box.Layers(r.Box.Min.Y, lawn), "minecraft:grass_block[snowy=false]")
	for p, state := range w.blocks {
		b.Set(p, state)
	}
	return game.Survey{Blocks: b.Volume()}, nil
}

func (w *flatWorld) Inspect(r game.Region) (game.Inspection, error) {
	survey, err := w.Survey(r)
	inside := slices.DeleteFunc(slices.Clone(w.entities), func(e game.Specimen) bool { return !r.Box.Contains(e.At.Block()) })
	return game.Inspection{Survey: survey, Entities: inside, Contents: w.contents}, err
}

func (w *flatWorld) adopt() (*Table, error) {
	site, err := Look(w, w.plan)
	if err != nil {
		return nil, err
	}
	t, refusal := site.Adopt(w.known, func(voxel.Box) bool { return true })
	if refusal != nil {
		return nil, refusal
	}
	return t, nil
}

func (w *flatWorld) table(t *testing.T) *Table {
	t.Helper()
	table, err := w.adopt()
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func (w *flatWorld) refusal(t *testing.T) *Refusal {
	t.Helper()
	_, err := w.adopt()
	refusal, refused := errors.AsType[*Refusal](err)
	if !refused {
		t.Fatalf("not refused: %v", err)
	}
	return refusal
}

// middle returns the middle of a square's top, worked out apart from the code under test. It may be off the board.
func (w *flatWorld) middle(file, rank float64) voxel.Point {
	forward := w.lie.Facing.Step().Corner()
	right := voxel.Point{X: -forward.Z, Z: forward.X}
	if w.lie.Mirrored {
		right = right.Scale(-1)
	}
	return w.corner.Add(level(4 * w.side)).Add(right.Scale((file - 3.5) * w.side)).Add(forward.Scale((rank - 3.5) * w.side))
}

func (w *flatWorld) middleOf(s rules.Square) voxel.Point {
	return w.middle(float64(s.File()), float64(s.Rank()))
}

// blockTable builds a framed chequer with labelled models, and stairs at its ends.
func blockTable(side int, lie Orientation, pieces position) *flatWorld {
	corner := voxel.Pos{X: -13, Y: lawn, Z: 5}
	w := &flatWorld{blocks: map[voxel.Pos]voxel.State{}, corner: corner.Up(1).Corner(), side: float64(side), lie: lie}
	plate := voxel.Span(corner, corner.Add(voxel.Pos{X: 8*side - 1, Z: 8*side - 1}))
	w.fill(plate.Grow(voxel.Pos{X: 1, Z: 1}), "minecraft:black_wool")
	for p := range plate.All() {
		if at := p.Sub(corner); (at.X/side+at.Z/side)%2 == 0 {
			w.blocks[p] = "minecraft:white_wool"
		}
	}
	w.plan.Near, w.known.Labels = w.corner.Sub(voxel.Point{X: 1.5}), map[Shape]rules.Piece{}
	for s, piece := range pieces {
		model := cluster{}
		for y := range int(piece.Kind) {
			p := w.middleOf(s).Block().Up(y)
			w.blocks[p] = []voxel.State{"minecraft:quartz_block", "minecraft:obsidian"}[piece.Colour]
			model[p] = block{state: w.blocks[p]}
		}
		w.known.Labels[model.shape()] = piece
	}
	for _, rank := range []float64{-0.5 - 1.5/w.side, 7.5 + 1.5/w.side} {
		w.blocks[w.middle(4, rank).Block()] = "minecraft:oak_stairs[facing=north,half=bottom]"
	}
	return w
}

// entityTable builds a plate of one display, a hand above the lawn, with named and tagged pieces and chairs.
func entityTable(side float64, lie Orientation, pieces position) *flatWorld {
	w := &flatWorld{blocks: map[voxel.Pos]voxel.State{}, corner: voxel.Point{X: 3.3, Y: lawn + 1.1, Z: -7.7}, side: side, lie: lie}
	w.plan.Near = w.corner
	w.summon(game.Specimen{Name: "Plate"}, w.corner.Add(level(4*side)).Sub(voxel.Point{Y: 0.1}), 8*side, 0.1)
	for s := range rules.Square(squares) {
		if piece, occupied := pieces[s]; occupied {
			w.summon(game.Specimen{Name: piece.Kind.String(), Tags: []string{piece.Colour.String()}}, w.middleOf(s), side/2, side)
		}
	}
	w.summon(game.Specimen{Name: "Chair1"}, w.middle(3.5, 8+1/side), 0.5, 0.5)
	w.summon(game.Specimen{Tags: []string{"chair2"}}, w.middle(3.5, -1-1/side), 0.5, 0.5)
	return w
}

func (w *flatWorld) summon(e game.Specimen, feet voxel.Point, width, height float64) string {
	e.ID, e.Type = fmt.Sprint("entity-", len(w.entities)), "minecraft:block_display"
	e.At = game.Location{X: feet.X, Y: feet.Y, Z: feet.Z}
	e.Body = voxel.Extent{Min: feet, Max: feet.Add(voxel.Point{Y: height})}.Grow(level(width / 2))
	w.entities = append(w.entities, e)
	return e.ID
}

func (w *flatWorld) fill(box voxel.Box, state voxel.State) {
	for p := range box.All() {
		w.blocks[p] = state
	}
}

func orientations() (all []Orientation) {
	for facing := range voxel.Direction(4) {
		all = append(all, Orientation{facing, false}, Orientation{facing, true})
	}
	return all
}

func square(name string) (s rules.Square) {
	if err := s.UnmarshalText([]byte(name)); err != nil {
		panic(err)
	}
	return s
}

func near(a, b voxel.Point) bool { return a.Sub(b).Length() < sliver }
