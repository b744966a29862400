package boards

import (
	"math"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// View lifts a visitor to where they see the whole board, or brings one who is there back down.
func (r *room) View(tx game.Tx, sender game.Sender) error {
	if _, visiting := r.Match.VisitOf(sender.ID); !visiting {
		return venue.ErrNoView()
	}
	if tx.Suspended() != nil {
		return venue.ErrNoView()
	}
	b := r.Board.Get(tx)
	side, seated := r.Match.SideOf(sender.ID)
	above := r.viewpoint(tx, b, side)
	if at := sender.Location; at.World == above.World && at.Y >= above.Y-1 {
		down := r.spectatorsPlace(b)
		if seated {
			down = r.playersPlace(b, side)
		}
		tx.Emit(game.Teleport{Player: sender.ID, To: down})
		return nil
	}
	tx.Emit(game.Teleport{Player: sender.ID, To: above, Hover: true})
	tx.Tell(sender.ID, game.T("<gray>You can click pieces from up here. <0>", chat.Button(game.T("Back down"), "view")))
	return nil
}

// viewpoint is over a side's end, looking at the middle. It stays under a roof that hides the board or is buried.
func (r *room) viewpoint(view game.View, b *board.Board, side rules.Colour) game.Location {
	const eyes = 1.6
	bounds, width := b.Bounds(), 8*b.Style.Board.SquareSize
	feet := b.Behind(side, 1)
	roof := voxel.Pos{X: feet.X, Y: bounds.Max.Y, Z: feet.Z}
	if isClear(b.Style.Board.Enclosure) && r.Terrain.Get(view).At(roof.Sub(bounds.Min)).IsAir() {
		feet.Y = min(max(b.Origin.Y+width*2/3, roof.Y+1), roof.Y+venue.Airspace)
	} else {
		feet.Y = roof.Y - 2
	}
	at := game.StandingIn(r.World, feet, b.Heading(side))
	// Aiming short of the middle leaves as much of the board below the crosshair as above it.
	at.Pitch = math.Atan2(at.Y+eyes-float64(b.Origin.Y+1), float64(width)/3) * 180 / math.Pi
	return at
}

func isClear(state voxel.State) bool {
	return state.IsAir() || state.Name() == "barrier" || strings.Contains(state.Name(), "glass")
}

func (r *room) playersPlace(b *board.Board, side rules.Colour) game.Location {
	return game.StandingIn(r.World, b.Behind(side, 1), b.Heading(side))
}

// spectatorsPlace is on the frame beside the h-file, across from the panel.
func (r *room) spectatorsPlace(b *board.Board) game.Location {
	panel := b.Panel()
	feet := panel.At(board.PanelColumns/2, board.PanelRows-1)
	across := b.Style.Board.FrameWidth/2 + 8*b.Style.Board.SquareSize
	return game.StandingIn(r.World, feet.Add(panel.Facing.Step().Scale(across)), panel.Facing.Turn(2))
}
