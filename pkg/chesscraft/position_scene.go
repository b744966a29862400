package chesscraft

import (
	"fmt"
	"strconv"

	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

func (r *boardRoom) draw(scene game.Scene, key string, layer int, drawing board.Drawing) {
	scene.Put(key, game.Blocks{World: r.World, Origin: drawing.Origin, Layer: layer, Volume: drawing.Volume})
}

// look is what every drawing of a board depends on, as part of a group's basis.
func (r *boardRoom) look() [2]any { return [...]any{r.Board, r.Upkeep.Redraws} }

func (r *boardRoom) describePiece(scene game.Scene, b *board.Board, s rules.Square) {
	if piece, occupied := r.Match.Game.At(s); occupied {
		r.draw(scene, "piece/"+s.String(), pieceLayer, b.Piece(piece, s))
		r.describeTexts(scene, "piece/"+s.String(), b.Signs(piece, s))
	}
}

// describePosition draws the pieces and the marks in the floor.
func (r *boardRoom) describePosition(scene game.Scene, b *board.Board) {
	const side = 8
	position := &r.Match.Game
	for rank := range side {
		var pieces [side]rules.Piece
		for file := range side {
			pieces[file], _ = position.At(rules.SquareAt(file, rank))
		}
		scene.Group(strconv.Itoa(rank), [...]any{r.look(), pieces}, func() {
			for file := range side {
				r.describePiece(scene, b, rules.SquareAt(file, rank))
			}
		})
	}
	if king, inCheck := r.Match.checked(); inCheck {
		r.draw(scene, "check", checkLayer, b.Check(king))
	}
	if move, played := position.Last(); played {
		for i, mark := range b.LastMove(move) {
			r.draw(scene, fmt.Sprint("last/", i), lastMoveLayer, mark)
		}
	}
	if from := r.Match.Selected; from != nil {
		r.draw(scene, "selected", hintLayer, b.Selection(*from))
		for _, to := range position.Destinations(*from) {
			r.draw(scene, "legal/"+to.String(), hintLayer, b.Destination(to, isCapture(position, rules.Move{From: *from, To: to})))
		}
	}
}
