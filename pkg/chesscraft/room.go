package chesscraft

import (
	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	// airspace is how far above its roof somebody still counts as at a board.
	airspace = 64
	maxReach = 512
)

// boardRoom is a board built from a style, and the match on it.
type boardRoom struct {
	World string                 `json:"world"`
	Board game.Blob[board.Board] `json:"board"`
	// Terrain is what stood within the board's bounds before it.
	Terrain game.Blob[voxel.Volume] `json:"terrain"`
	Match   match                   `json:"match"`
	Upkeep  upkeep                  `json:"upkeep"`

	chess *chess
}

func (r *boardRoom) Handle(tx game.Tx, event game.Event) error {
	if r.Upkeep.Studio.takes(event) {
		return nil
	}
	if click, ok := event.(game.Click); ok {
		b := r.Board.Get(tx)
		if column, row, onPanel := b.Panel().Find(click.Pos); onPanel {
			return r.press(tx, click.Sender, column, row)
		}
		square, onSquare := b.SquareUnder(click.Pos)
		return r.Match.clicked(tx, click.ID, square, onSquare)
	}
	return r.Match.handle(tx, event)
}

func (r *boardRoom) Describe(scene game.Scene) {
	scene = redrawn{scene, r.Upkeep.Redraws}
	b := r.Board.Get(scene)
	if r.Upkeep.Studio != nil {
		r.describeStudio(scene, b)
		return
	}
	r.describeBlocks(scene, b)
	r.describeGuards(scene, b.Bounds())
	r.describeVisits(scene, b)
	r.describePanel(scene, b)
	r.Match.describe(scene)
	scene.Put("target", game.Target{
		Region:   game.Region{World: r.World, Box: b.Inside()},
		Through:  new(b.Bounds()),
		Reach:    min(b.Bounds().Size().X*3/2+airspace, maxReach),
		Revision: r.Match.Revision,
	})
}

func (r *boardRoom) describeVisits(scene game.Scene, b *board.Board) {
	site := b.Bounds()
	site.Max.Y += airspace
	put := func(s visitor, entrance *game.Location) {
		scene.Put("visit/"+string(s.ID), game.Visit{
			Player: s.ID, Since: s.Since, World: r.World, Site: site,
			Entrance: entrance, Fly: true, Shield: true,
		})
	}
	for side, s := range r.Match.seated() {
		put(s.visitor, new(r.playersPlace(b, side)))
	}
	for _, s := range r.Match.Spectators {
		put(s, new(r.spectatorsPlace(b)))
	}
	for _, s := range r.Match.Lingering {
		put(s, nil)
	}
}
