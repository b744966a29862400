package boards

import (
	"fmt"
	"strconv"

	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/stylecfg"
	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	shellLayer = iota
	checkLayer
	lastMoveLayer
	hintLayer
	pieceLayer
)

// redrawn gives all of a scene's blocks one revision.
type redrawn struct {
	game.Scene
	revision int
}

// Put implements [game.Scene].
func (s redrawn) Put(key string, part game.Part) {
	if blocks, ok := part.(game.Blocks); ok {
		blocks.Revision = s.revision
		part = blocks
	}
	s.Scene.Put(key, part)
}

func (r *room) describeBlocks(scene game.Scene, b *board.Board) {
	shell := b.Shell()
	scene.Put("shell", game.Blocks{World: r.World, Origin: shell.Origin, Layer: shellLayer, Volume: shell.Volume})
	if b.Style.Set.HasMobs() {
		r.describeMobs(scene, b)
	} else {
		r.describeModels(scene, b)
	}
	r.describeMarks(scene, b)
}

func (r *room) describeGuards(scene game.Scene, bounds voxel.Box) {
	onTop := []game.Action{game.Build}
	if !r.config.CreaturesSpawn {
		onTop = append(onTop, game.Spawn)
	}
	notice := game.T("<red>This chess board is protected. If you are not playing, /chess leave takes you off it.")
	scene.Put("guard", game.Guard{
		Region: game.Region{World: r.World, Box: bounds},
		Deny:   append([]game.Action{game.Break, game.Use, game.Change}, onTop...),
		Notice: notice,
	})
	// Whatever already lies on the roof is not the board's, and can be dug away.
	scene.Put("guard/top", game.Guard{
		Region: game.Region{World: r.World, Box: bounds.Layers(bounds.Max.Y+1, bounds.Max.Y+1)},
		Deny:   onTop,
		Notice: notice,
	})
}

func (r *room) draw(scene game.Scene, key string, layer int, drawing board.Drawing) {
	scene.Put(key, game.Blocks{World: r.World, Origin: drawing.Origin, Layer: layer, Volume: drawing.Volume})
}

// drawingBasis is what every drawing of a board depends on, for the basis of a scene's group.
func (r *room) drawingBasis() [2]any { return [...]any{r.Board, r.Admin.Redraws} }

func (r *room) describePiece(scene game.Scene, b *board.Board, s rules.Square) {
	if piece, occupied := r.Match.Game.At(s); occupied {
		r.draw(scene, "piece/"+s.String(), pieceLayer, b.Piece(piece, s))
		r.describeTexts(scene, "piece/"+s.String(), b.Signs(piece, s))
	}
}

// describeModels draws the pieces of a set of blocks.
func (r *room) describeModels(scene game.Scene, b *board.Board) {
	const side = 8
	position := &r.Match.Game
	for rank := range side {
		var pieces [side]rules.Piece
		for file := range side {
			pieces[file], _ = position.At(rules.SquareAt(file, rank))
		}
		scene.Group(strconv.Itoa(rank), [...]any{r.drawingBasis(), pieces}, func() {
			for file := range side {
				r.describePiece(scene, b, rules.SquareAt(file, rank))
			}
		})
	}
}

// describeMarks draws the marks in the floor.
func (r *room) describeMarks(scene game.Scene, b *board.Board) {
	position := &r.Match.Game
	for _, s := range r.Match.Marked() {
		r.draw(scene, "hinted/"+s.String(), hintLayer, b.Selection(s))
	}
	if king, inCheck := match.CheckedKing(position); inCheck {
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
			r.draw(scene, "legal/"+to.String(), hintLayer, b.Destination(to, match.IsCapture(position, rules.Move{From: *from, To: to})))
		}
	}
}

// describeTexts writes what a style puts on a piece's signs and heads.
func (r *room) describeTexts(scene game.Scene, key string, signs []stylecfg.Sign) {
	for i, sign := range signs {
		part := game.Sign{World: r.World, Pos: sign.Pos}
		for _, line := range sign.Lines {
			part.Lines = append(part.Lines, game.Line{Text: game.Plain(line)})
		}
		scene.Put(fmt.Sprint(key, "/text/", i), part)
	}
}
