package boards

import (
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/perm"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/terrain"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// designMode is the state of a board on which pieces are being designed. No part describes the blocks on its
// twelve stands, so the work in progress is the world's, like any other building.
type designMode struct {
	// Since is when it opened, in Unix milliseconds.
	Since int64 `json:"since"`
	// Empty is whether the stands start bare, instead of with the board's set.
	Empty bool `json:"empty"`
	// Preparing are the keys of the stands whose first blocks the world has yet to save.
	Preparing []string `json:"preparing,omitempty"`
	// Saved is the digest of the pieces as they were last saved.
	Saved string `json:"saved,omitempty"`
}

func standKey(s rules.Square) string { return "stand/" + s.String() }

func newDesignMode(tx game.Tx, empty bool) *designMode {
	s := &designMode{Since: tx.Now().UnixMilli(), Empty: empty}
	for _, square := range board.Stands() {
		s.Preparing = append(s.Preparing, standKey(square))
	}
	return s
}

// handle reports whether an event belonged to design mode. The receiver may be nil.
func (s *designMode) handle(event game.Event) bool {
	done, ok := event.(game.Done)
	if !ok || s == nil || !slices.Contains(s.Preparing, done.Key) {
		return false
	}
	s.Preparing = slices.DeleteFunc(s.Preparing, func(key string) bool { return key == done.Key })
	return true
}

// describeDesign takes the place of the position, the panel and the targets.
func (r *room) describeDesign(scene game.Scene, b *board.Board) {
	s, whole := r.Admin.Design, b.Shell()
	shell := terrain.Placed{Origin: whole.Origin, Volume: whole.Volume}.Within(b.Bounds())
	for piece, square := range board.Stands() {
		key, stand := standKey(square), game.Region{World: r.World, Box: b.Above(square)}
		shell.Fill(stand.Box, voxel.None)
		r.draw(scene, key+"/mark", hintLayer, b.Selection(square))
		// The first guard opens the stand, and the second closes it again to all but designers.
		building := []game.Action{game.Break, game.Build, game.Use}
		scene.Put(key+"/open", game.Guard{Region: stand, Priority: 1, Allow: building})
		scene.Put(key+"/guard", game.Guard{
			Region: stand, Priority: 2, Deny: building, Exempt: perm.Design,
			Notice: game.T("<red>An operator is designing chess pieces here."),
		})
		if slices.Contains(s.Preparing, key) {
			first := voxel.NewBuilder(stand.Box)
			first.Fill(stand.Box, voxel.Air)
			if model := b.Piece(piece, square); !s.Empty {
				first.Paste(model.Origin, model.Volume)
			}
			scene.Put(key, game.Restore{World: r.World, Origin: stand.Box.Min, Volume: first.Volume(), Since: s.Since})
		}
	}
	r.draw(scene, "shell", shellLayer, board.Drawing{Origin: whole.Origin, Volume: shell.Volume()})
	r.describeGuards(scene, b.Bounds())
}
