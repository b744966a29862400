package table

import (
	"math"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// SquareSeen returns the square of the first piece on a line of sight, or else the square that the line ends on.
func (t *Table) SquareSeen(sight voxel.Ray, placements []Placement) (square rules.Square, found bool) {
	nearest := math.Inf(1)
	consider := func(s rules.Square, body voxel.Extent) {
		// At no distance, the player's own head is in the piece.
		if distance, hit := sight.Enters(body); hit && distance > 0 && distance < nearest {
			nearest, square, found = distance, s, true
		}
	}
	for s := range rules.Square(squares) {
		consider(s, t.ground(s))
	}
	for _, p := range placements {
		if p.square == offBoard {
			continue
		}
		if p.Figure.Model == nil {
			bodies := p.Figure.Parts
			if bodies == nil {
				bodies = []voxel.Extent{p.Figure.Body}
			}
			for _, body := range bodies {
				consider(p.square, within(body.Move(p.Offset), t.ground(p.square)))
			}
			continue
		}
		model := t.Draw(p)
		for block, state := range model.Volume.All() {
			body := voxel.Span(block, block).Move(model.Origin).Extent()
			body.Max.Y = body.Min.Y + heightOf(state)
			consider(p.square, body)
		}
	}
	return square, found
}

// heightOf lets a player see over the low blocks that small pieces are made of.
func heightOf(state voxel.State) float64 {
	name := state.Name()
	switch {
	case strings.HasSuffix(name, "_carpet"), strings.HasSuffix(name, "_pressure_plate"):
		return 0.125
	case state.Properties()["type"] == "bottom", name == "flower_pot", strings.HasSuffix(name, "candle"):
		return 0.5
	case strings.HasSuffix(name, "_head"), strings.HasSuffix(name, "_skull"):
		return 0.75
	}
	return 1
}

// within cuts a body down to its own square, which an armour stand on a small table overhangs.
func within(body, ground voxel.Extent) voxel.Extent {
	for _, corner := range []*voxel.Point{&body.Min, &body.Max} {
		corner.X, corner.Z = min(max(corner.X, ground.Min.X), ground.Max.X), min(max(corner.Z, ground.Min.Z), ground.Max.Z)
	}
	return body
}
