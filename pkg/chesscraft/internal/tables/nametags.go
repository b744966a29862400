package tables

import (
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/chesscraft/table"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// describeNameTags shows Bedrock players what Geyser leaves out: the marks, and any plate and pieces that may be
// displays. It does so only while the table is in use, since every client near it is sent them.
func (r *room) describeNameTags(scene game.Scene, t *table.Table, marks map[rules.Square]voxel.State) {
	if len(r.Match.Audience())+len(r.Match.Lingering) == 0 {
		return
	}
	hidden := len(t.Plate.Parts) > 0 || slices.ContainsFunc(t.Figures, func(f table.Figure) bool { return f.Model == nil })
	for s := range rules.Square(64) {
		piece, occupied := r.Match.Game.At(s)
		text := game.T("<gray>·")
		if hidden && occupied {
			text = figurine(piece)
		}
		if glass, marked := marks[s]; marked {
			text = framed(text, glass)
		} else if !hidden {
			continue
		}
		scene.Put("tag/"+s.String(), r.nameTag(t.Face(s), text))
	}
}

// nameTag is a text display of no size. Java clients draw nothing, and Geyser, which reads no scale, a name tag.
func (r *room) nameTag(face voxel.Extent, text game.Text) game.Entity {
	// Text stands on its position, and a click on its middle should land on its square.
	const halfLine = 0.1
	at := face.Centre()
	at.Y = face.Max.Y - halfLine
	return game.Entity{Type: "minecraft:text_display", At: r.at(at), Name: text, Size: &voxel.Point{}}
}

// figurine has Black in gold, since a name tag's background is dark.
func figurine(piece rules.Piece) game.Text {
	kinds := []rules.Kind{rules.King, rules.Queen, rules.Rook, rules.Bishop, rules.Knight, rules.Pawn}
	offset := rune(slices.Index(kinds, piece.Kind))
	if piece.Colour == rules.White {
		return game.T("<white><0>", string('♔'+offset))
	}
	return game.T("<gold><0>", string('♚'+offset))
}

func framed(text game.Text, glass voxel.State) game.Text {
	switch glass {
	case lastMoveGlass:
		return game.T("<aqua>[<0>]", text)
	case selectedGlass:
		return game.T("<yellow>[<0>]", text)
	case legalGlass:
		return game.T("<green>[<0>]", text)
	default:
		return game.T("<red>[<0>]", text)
	}
}
