package chesscraft

import (
	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	shellLayer = iota
	checkLayer
	lastMoveLayer
	hintLayer
	pieceLayer
)

// upkeep is what operators have done to a board since it was built.
type upkeep struct {
	Redraws int `json:"redraws,omitempty"`
	// Set is the set that an operator chose in place of the style's own.
	Set string `json:"set,omitempty"`
	// Former are the board's earlier looks, the latest first.
	Former []game.Blob[board.Board] `json:"former,omitempty"`
	// Studio is nil unless the board is in design mode.
	Studio *studio `json:"studio,omitempty"`
}

// redrawn gives all of a scene's blocks one revision.
type redrawn struct {
	game.Scene
	revision int
}

func (s redrawn) Put(key string, part game.Part) {
	if blocks, ok := part.(game.Blocks); ok {
		blocks.Revision = s.revision
		part = blocks
	}
	s.Scene.Put(key, part)
}

// isClosed says why nobody can sit down, if the board is in an operator's hands.
func (u upkeep) isClosed() error {
	if u.Studio != nil {
		return game.T("An operator is designing pieces on this board. Choose another, or come back later.")
	}
	return nil
}

func (r *boardRoom) describeBlocks(scene game.Scene, b *board.Board) {
	shell := b.Shell()
	scene.Put("shell", game.Blocks{World: r.World, Origin: shell.Origin, Layer: shellLayer, Volume: shell.Volume})
	r.describePosition(scene, b)
}

func (r *boardRoom) describeGuards(scene game.Scene, bounds voxel.Box) {
	onTop := []game.Action{game.Build}
	if !r.chess.creaturesSpawn {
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
