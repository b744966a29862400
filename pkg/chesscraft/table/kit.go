package table

import (
	"maps"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/stylecfg"
	"github.com/parlormc/parlor/pkg/voxel"
)

// The most displays in a pawn, and in any other piece.
const (
	pawnLimit  = 10
	pieceLimit = 24
)

// Kit is the plan of a table that Parlor puts down itself: furniture of blocks, and a plate and pieces of
// displays. Those are tagged as a builder's would be, so that it can be adopted like any other.
type Kit struct {
	World string
	// Middle is the middle block of the table itself, which stands on the floor.
	Middle voxel.Pos
	// Facing is the way that White advances.
	Facing voxel.Direction
	Set    stylecfg.Set
	// Tag is a scoreboard tag for all its entities, and Seed makes their UUIDs differ from any other table's.
	Tag, Seed string
}

// Furniture is what a table has that was put down from a [Kit], besides its pieces.
type Furniture struct {
	// Blocks fill the whole site, and Terrain is what they replaced.
	Blocks  Model `json:"blocks"`
	Terrain Model `json:"terrain"`
	// Displays are the tray, and the plate that rides it.
	Displays []game.Original `json:"displays"`
	// Ringside is where spectators stand.
	Ringside voxel.Point `json:"ringside"`
	// Simplified says that some piece had more detail than its displays could show.
	Simplified bool `json:"simplified,omitempty"`
}

// site returns the table, its chairs, and room to stand up on them.
func (k Kit) site() game.Region {
	return region(k.World, voxel.Span(k.block(-1, 0, -2), k.block(1, 3, 2)))
}

// block counts from the middle to White's right, up, and the way that White advances.
func (k Kit) block(right, up, ahead int) voxel.Pos {
	return k.Middle.Add(k.Facing.Turn(1).Step().Scale(right)).Add(k.Facing.Step().Scale(ahead)).Up(up)
}

// point is like block, but counts from the middle of the table's top.
func (k Kit) point(right, up, ahead float64) voxel.Point {
	return k.Middle.Corner().Add(voxel.Point{X: 0.5, Y: 1 + up, Z: 0.5}).
		Add(k.Facing.Turn(1).Step().Corner().Scale(right)).Add(k.Facing.Step().Corner().Scale(ahead))
}

// Build returns the table, as it would be adopted. Its terrain is for the caller to fill in.
func (k Kit) Build() (*Table, error) {
	if k.Set.HasMobs() {
		return nil, game.T("The set <0> is made of mobs, which only a board has room for. Choose a set of blocks.", k.Set.Name)
	}
	site := k.site()
	f := &Furniture{
		Blocks:   Model{Origin: site.Box.Min, Volume: k.furniture()},
		Ringside: k.point(1, -1, -2),
	}
	displays := k.tray()
	for _, e := range displays {
		f.Displays = append(f.Displays, e.Original)
	}
	plate, _ := displayPlate(index(displays), k.point(0, 0, 0), 1)
	pieces, worst, err := k.pieces(plate)
	if err != nil {
		return nil, err
	}
	f.Simplified = worst == simplified
	plan := Plan{Chairs: [2]*voxel.Pos{new(k.block(0, 1, -2)), new(k.block(0, 1, 2))}}
	s := &Site{Region: site, Plate: plate, plan: plan, blocks: f.Blocks.Volume, entities: index(append(displays, pieces...))}
	t, refusal := s.Adopt(Known{}, func(voxel.Box) bool { return true })
	if refusal != nil {
		return nil, refusal
	}
	t.Copies, t.Furniture = true, f
	for i, ahead := range []float64{-1.7, 1.7} {
		// A click on the chair's leg counts too, and its sitter leans toward the board.
		t.Chairs[i].Body.Min.Y--
		t.Chairs[i].Seat = k.point(0, 0.5, ahead)
	}
	return t, nil
}

// furniture is a trestle table, and a high chair at each end, from which the far ranks show over the pieces.
func (k Kit) furniture() *voxel.Volume {
	stairs := func(back voxel.Direction, half string) voxel.State {
		return voxel.NewState("spruce_stairs", map[string]string{"facing": back.String(), "half": half})
	}
	blocks := voxel.NewBuilder(k.site().Box)
	blocks.Fill(k.site().Box, voxel.Air)
	blocks.Fill(voxel.Span(k.block(-1, 0, -1), k.block(1, 0, 1)), "minecraft:spruce_slab[type=top]")
	for side, end := range []int{1, -1} {
		back := k.Facing.Turn(voxel.Turn(2 * side))
		blocks.Set(k.block(1, 0, end), stairs(k.Facing.Turn(1), "top"))
		blocks.Set(k.block(-1, 0, end), stairs(k.Facing.Turn(-1), "top"))
		blocks.Set(k.block(0, 0, 2*end), "minecraft:dark_oak_fence")
		blocks.Set(k.block(0, 1, 2*end), stairs(back, "bottom"))
	}
	return blocks.Volume()
}

// tray returns a wooden tray, its baize for captured pieces, and a light plate with the dark squares laid on it.
func (k Kit) tray() []game.Specimen {
	const wood, baize, top, veneer = 0.04, 0.045, 0.07, 0.004
	slab := func(left, right, reach, height float64) voxel.Extent {
		a, b := k.point(left, 0, -reach), k.point(right, height, reach)
		return voxel.Extent{Min: a, Max: a}.Union(voxel.Extent{Min: b, Max: b})
	}
	g := group{kit: k, name: "tray", at: k.point(0, 0, 0)}
	g.add("minecraft:stripped_dark_oak_wood", slab(-1.5, 1.5, 1.14, wood))
	g.add("minecraft:green_wool", slab(-1.47, -1.03, 1.03, baize))
	g.add("minecraft:green_wool", slab(1.03, 1.47, 1.03, baize))
	plate := Plate{Extent: slab(-1, 1, 1, top)}
	g.add("minecraft:smooth_sandstone", plate.Extent, "Plate")
	for s := range rules.Square(squares) {
		if (s.File()+s.Rank())%2 == 0 {
			tile := plate.ground(Orientation{Facing: k.Facing}.cell(s))
			tile.Max.Y += veneer
			g.add("minecraft:terracotta", tile, "Plate")
		}
	}
	return g.members
}

// pieces returns the displays of the start position, and the fidelity of the worst piece.
func (k Kit) pieces(plate Plate) (displays []game.Specimen, worst fidelity, err error) {
	// Each box is a little larger than the one before, or faces in one plane would flicker.
	const step = 0.00005
	scale, merged := k.scale(plate.side()), map[rules.Piece][]brick{}
	for s := range rules.Square(squares) {
		piece, occupied := startPosition()[s]
		if !occupied {
			continue
		}
		model := k.model(piece)
		if merged[piece] == nil {
			limit := pieceLimit
			if piece.Kind == rules.Pawn {
				limit = pawnLimit
			}
			bricks, result := mergeBoxes(model, limit)
			if result == unlike {
				return nil, result, game.T("The <0> of the set <1> can't be made from <2> boxes, which is all that a table allows it. Choose a plainer set.",
					Name(piece), k.Set.Name, limit)
			}
			merged[piece], worst = bricks, max(worst, result)
		}
		g := group{kit: k, name: s.String(), at: plate.ground(Orientation{Facing: k.Facing}.cell(s)).Centre()}
		place := func(p voxel.Point) voxel.Point {
			size := model.Size().Corner()
			return g.at.Add(voxel.Point{X: (p.X - size.X) * scale.X, Y: p.Y * scale.Y, Z: (p.Z - size.Z) * scale.Z}.Scale(0.5))
		}
		tags := []string{piece.Colour.String(), strings.ToUpper(piece.Kind.String()[:1]) + piece.Kind.String()[1:]}
		for i, b := range merged[piece] {
			body := voxel.Extent{Min: place(b.Extent().Min), Max: place(b.Extent().Max)}
			g.add(b.block, body.Grow(voxel.Point{X: step, Y: step, Z: step}.Scale(float64(i))), tags...)
			tags = nil
		}
		displays = append(displays, g.members...)
	}
	return displays, worst, nil
}

// model returns a piece as it faces its opponent.
func (k Kit) model(piece rules.Piece) *voxel.Volume {
	if piece.Colour == rules.Black {
		return k.Set.Black[piece.Kind.Letter()].Turn(voxel.West.To(k.Facing.Turn(2)))
	}
	return k.Set.White[piece.Kind.Letter()].Turn(voxel.West.To(k.Facing))
}

// scale returns the size of one of the set's blocks. A slender set is made stouter, so that it is easy to click.
func (k Kit) scale(square float64) voxel.Point {
	// The first two are in squares.
	const widest, tallest, stoutest = 0.72, 1.7, 1.6
	var width, height int
	for _, model := range slices.AppendSeq(slices.Collect(maps.Values(k.Set.White)), maps.Values(k.Set.Black)) {
		width, height = max(width, model.Size().X, model.Size().Z), max(height, model.Size().Y)
	}
	across := widest * square / float64(width)
	up := min(across, tallest*square/float64(height))
	return level(min(across, stoutest*up)).Add(voxel.Point{Y: up})
}

// Cost returns how many entities a table that has [Furniture] is made of.
func (t *Table) Cost() int {
	cost := len(t.Furniture.Displays)
	for _, f := range t.Figures {
		cost += len(f.Members)
	}
	return cost
}
