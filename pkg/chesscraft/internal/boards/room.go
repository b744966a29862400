// Package boards is the boards that are built from style files: the room that draws one and its control
// panel, and the commands with which operators build, restyle and delete them. It does not import tables.
package boards

import (
	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/lobby"
	"github.com/parlormc/parlor/pkg/voxel"
)

// maxReach is the furthest, in blocks, from which a piece can be clicked.
const maxReach = 512

// Kind returns the kind of the boards' rooms.
func Kind(config *venue.Config) game.AnyKind { return kind(config) }

func kind(config *venue.Config) game.Kind[*room] {
	return game.Kind[*room]{Name: venue.BoardKind, Version: 1, New: func() *room {
		return &room{Match: match.New(&config.Match, matchVenue{}), config: config}
	}}
}

// room is a board built from a style, and the match on it.
type room struct {
	World string                 `json:"world"`
	Board game.Blob[board.Board] `json:"board"`
	// Terrain is what stood within the board's bounds before it.
	Terrain game.Blob[voxel.Volume] `json:"terrain"`
	Match   match.Match             `json:"match"`
	Admin   adminState              `json:"upkeep"`
	// Strayed has, by side, a player who has walked away from a board of mobs.
	Strayed [2]game.PlayerID `json:"strayed,omitzero"`

	config *venue.Config
}

// adminState is what operators have done to a board since it was built.
type adminState struct {
	Redraws int `json:"redraws,omitempty"`
	// Set is the set that an operator chose in place of the style's own.
	Set string `json:"set,omitempty"`
	// Previous are the board's earlier versions, the latest first.
	Previous []game.Blob[board.Board] `json:"former,omitempty"`
	// Design is nil unless the board is in design mode.
	Design *designMode `json:"studio,omitempty"`
}

// Handle implements [game.Room].
func (r *room) Handle(tx game.Tx, event game.Event) error {
	if r.Admin.Design.handle(event) {
		return nil
	}
	if click, ok := event.(game.Click); ok {
		b := r.Board.Get(tx)
		if column, row, onPanel := b.Panel().Find(click.Pos); onPanel {
			return r.press(tx, click.Sender, column, row)
		}
		square, onSquare := b.SquareUnder(click.Pos)
		return r.Match.Click(tx, click.ID, square, onSquare)
	}
	switch event := event.(type) {
	case game.Aimed:
		return r.aimed(tx, event)
	case game.Moved:
		r.moved(event)
	}
	return r.Match.Handle(tx, event)
}

// Describe implements [game.Room].
func (r *room) Describe(scene game.Scene) {
	scene = redrawn{scene, r.Admin.Redraws}
	b := r.Board.Get(scene)
	if r.Admin.Design != nil {
		r.describeDesign(scene, b)
		return
	}
	r.describeBlocks(scene, b)
	scene.Group("guards", [...]any{r.drawingBasis(), r.config.CreaturesSpawn}, func() { r.describeGuards(scene, b.Bounds()) })
	r.describeVisits(scene, b)
	r.describePanel(scene, b)
	r.Match.Describe(scene)
	player, premoved := r.Match.Premoved()
	for _, square := range premoved {
		scene.Put("premove/"+square.String(), game.Outline{Player: player, Region: game.Region{World: r.World, Box: b.Above(square)}})
	}
	scene.Put("target", game.Target{
		Region:   game.Region{World: r.World, Box: b.Inside()},
		Through:  new(b.Bounds()),
		Reach:    min(b.Bounds().Size().X*3/2+venue.Airspace, maxReach),
		Revision: r.Match.Revision,
	})
}

func (r *room) describeVisits(scene game.Scene, b *board.Board) {
	site := b.Bounds()
	site.Max.Y += venue.Airspace
	put := func(v lobby.Visitor, entrance *game.Location) {
		v.Describe(scene, game.Visit{World: r.World, Site: site, Entrance: entrance, Fly: true, Shield: true})
	}
	for side, s := range r.Match.Seated() {
		put(s.Visitor, new(r.playersPlace(b, side)))
	}
	for _, s := range r.Match.Spectators {
		put(s, new(r.spectatorsPlace(b)))
	}
	for _, s := range r.Match.Lingering {
		put(s, nil)
	}
}
