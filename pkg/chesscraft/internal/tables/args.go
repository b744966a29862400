package tables

import (
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// NameArg is the name of a table, in lower case.
func NameArg() game.Arg[string] {
	name := newNameArg()
	name.Suggest = func(call game.Call) []string { return call.Rooms(venue.TableKind) }
	return name
}

// newNameArg is [NameArg] for a table that need not exist yet, so it suggests none.
func newNameArg() game.Arg[string] {
	return game.Arg[string]{Name: "name", Parse: func(_ game.Call, word string) (string, error) { return strings.ToLower(word), nil }}
}

// AdoptArgs are a new table's name, and the coordinates of two opposite corners of its plate.
func AdoptArgs() []game.Param {
	x1, y1, z1 := cornerArgs("1")
	x2, y2, z2 := cornerArgs("2")
	return []game.Param{newNameArg(), x1, y1, z1, x2, y2, z2}
}

func cornerArgs(corner string) (x, y, z game.Arg[int]) {
	coordinate := func(axis string, of func(voxel.Pos) int) game.Arg[int] {
		return game.Arg[int]{Name: axis + corner, Parse: func(call game.Call, word string) (int, error) {
			return venue.ReadCoordinate(word, of(call.Sender().Location.Block()))
		}}
	}
	return coordinate("x", func(p voxel.Pos) int { return p.X }),
		coordinate("y", func(p voxel.Pos) int { return p.Y }),
		coordinate("z", func(p voxel.Pos) int { return p.Z })
}

func cornerOf(call game.Call, corner string) voxel.Pos {
	x, y, z := cornerArgs(corner)
	return voxel.Pos{X: x.Get(call), Y: y.Get(call), Z: z.Get(call)}
}

// BlockArg is the position of a block.
func BlockArg() game.Arg[voxel.Pos] {
	return game.Arg[voxel.Pos]{Name: "<x> <y> <z>", Rest: true, Parse: func(call game.Call, text string) (voxel.Pos, error) {
		if words := strings.Fields(text); len(words) == 3 {
			return venue.ReadPos(call.Sender(), words)
		}
		return voxel.Pos{}, game.ErrUsage
	}}
}

// PieceArg is a kind of piece.
func PieceArg() game.Arg[rules.Kind] {
	return game.Arg[rules.Kind]{
		Name:    "piece",
		Suggest: game.ChoiceArg("king", "queen", "rook", "bishop", "knight", "pawn").Suggest,
		Parse: func(_ game.Call, word string) (rules.Kind, error) {
			for kind := rules.Pawn; kind <= rules.King; kind++ {
				if strings.EqualFold(word, kind.String()) {
					return kind, nil
				}
			}
			return 0, game.T("<0> is not a piece. Choose king, queen, rook, bishop, knight or pawn.", word)
		},
	}
}

// ChairArg is the chair 1 or 2, as an index from 0.
func ChairArg() game.Arg[int] {
	return game.Arg[int]{Name: "1|2", Suggest: game.ChoiceArg("1", "2").Suggest, Parse: func(_ game.Call, word string) (int, error) {
		index := slices.Index([]string{"1", "2"}, word)
		if index < 0 {
			return 0, game.T("A table has the chairs 1 and 2, and no <0>.", word)
		}
		return index, nil
	}}
}
