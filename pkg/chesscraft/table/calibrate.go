package table

import (
	"slices"
	"strings"
	"sync"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// Orientation is one of the eight ways in which a board can lie on a plate.
type Orientation struct {
	// Facing is the way White advances.
	Facing voxel.Direction `json:"facing"`
	// Mirrored has the a-file on White's right.
	Mirrored bool `json:"mirrored,omitempty"`
}

func (o Orientation) cell(s rules.Square) cell { return o.cellAt(s.File(), s.Rank()) }

// cellAt takes files and ranks beyond the board too.
func (o Orientation) cellAt(file, rank int) cell {
	const last = squaresPerSide - 1
	// Twice the offset from the middle of the board is a whole number.
	offset := o.kingside().Scale(2*file - last).Add(o.Facing.Step().Scale(2*rank - last))
	return cell{(offset.X + last) / 2, (offset.Z + last) / 2}
}

func (o Orientation) kingside() voxel.Pos {
	if o.Mirrored {
		return o.Facing.Turn(-1).Step()
	}
	return o.Facing.Turn(1).Step()
}

type position map[rules.Square]rules.Piece

var startPosition = sync.OnceValue(func() position {
	start := position{}
	for s := range rules.Square(squares) {
		if piece, occupied := new(rules.Game).At(s); occupied {
			start[s] = piece
		}
	}
	return start
})

// find is something on the plate that may be a piece. Scenery has no kind.
type find struct {
	Figure
	cell     cell
	coloured bool
}

func (f find) isPiece() bool { return f.Piece.Kind != 0 }

// misfit is how the plate differs from the start position, taken in one orientation.
type misfit struct {
	Orientation
	squares []rules.Square
}

// calibrate accepts only the orientation in which every square is as at the start of a game.
func calibrate(plate Plate, found []find) (Orientation, Refusal) {
	var closest []misfit
	for _, mirrored := range []bool{false, true} {
		for facing := range voxel.Direction(4) {
			m := compare(Orientation{facing, mirrored}, found)
			switch {
			case len(m.squares) == 0:
				return m.Orientation, Refusal{}
			case len(closest) == 0 || len(m.squares) < len(closest[0].squares):
				closest = []misfit{m}
			case len(m.squares) == len(closest[0].squares):
				closest = append(closest, m)
			}
		}
	}
	return Orientation{}, explain(plate, found, closest)
}

func compare(o Orientation, found []find) misfit {
	m := misfit{Orientation: o}
	for s := range rules.Square(squares) {
		pieces := slices.DeleteFunc(findsIn(found, o.cell(s)), func(f find) bool { return !f.isPiece() })
		want, occupied := startPosition()[s]
		if occupied != (len(pieces) > 0) || occupied && (len(pieces) > 1 || pieces[0].Piece != want || !pieces[0].coloured) {
			m.squares = append(m.squares, s)
		}
	}
	return m
}

func findsIn(found []find, c cell) (there []find) {
	for _, f := range found {
		if f.cell == c {
			there = append(there, f)
		}
	}
	return there
}

func explain(plate Plate, found []find, closest []misfit) (r Refusal) {
	// Chat shows about ten lines at once.
	const inFull = 6
	say := func(line game.Text) { r.Reasons = append(r.Reasons, line) }
	say(game.T("This table is refused: could not calibrate board orientation against the standard start."))
	if !slices.ContainsFunc(found, find.isPiece) {
		say(game.T("Nothing on the plate is known as a piece. Name block models with /chess table label, " +
			"and give each entity the name or tag of its piece and of its colour, such as King and White."))
		return r
	}
	for _, m := range closest {
		if m.Mirrored {
			say(game.T("With White advancing <0> and the a-file on White's right:", m.Facing))
		} else {
			say(game.T("With White advancing <0> and the a-file on White's left:", m.Facing))
		}
		var more []string
		for i, s := range m.squares {
			face := plate.face(m.cell(s))
			if !slices.Contains(r.Wrong, face) {
				r.Wrong = append(r.Wrong, face)
			}
			if i < inFull {
				say(difference(s, face, findsIn(found, m.cell(s))))
			} else {
				more = append(more, s.String())
			}
		}
		if len(more) > 0 {
			say(game.T(" These differ too: <0>.", strings.Join(more, ", ")))
		}
	}
	return r
}

func difference(s rules.Square, face voxel.Extent, there []find) game.Text {
	centre := face.Centre()
	place := length(centre.X) + " " + length(centre.Y) + " " + length(centre.Z)
	pieces := slices.DeleteFunc(slices.Clone(there), func(f find) bool { return !f.isPiece() })
	var has game.Text
	switch {
	case len(there) == 0:
		has = game.TC("what stands on a square", "nothing")
	case len(pieces) == 0:
		has = game.T("a model with no label")
	case len(pieces) > 1:
		has = game.TN(len(pieces), "one piece", "<0> pieces", len(pieces))
	case !pieces[0].coloured:
		has = game.T("a <0> that is marked neither White nor Black, or both", pieces[0].Piece.Kind)
	default:
		has = game.T("a <0>", Name(pieces[0].Piece))
	}
	if want, occupied := startPosition()[s]; occupied {
		return game.T(" <0> (at <1>) has <2>, and needs a <3>.", s, place, has, Name(want))
	}
	return game.T(" <0> (at <1>) has <2>, and must be empty.", s, place, has)
}

// Name returns a piece in words: "white king".
func Name(piece rules.Piece) game.Text {
	if piece.Colour == rules.White {
		return game.T("white <0>", piece.Kind)
	}
	return game.T("black <0>", piece.Kind)
}
