package boards

import (
	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/menu"
	"github.com/parlormc/parlor/pkg/voxel"
)

// matchVenue is a board as its match sees it.
type matchVenue struct{}

// HowToPlay implements [match.Venue].
func (matchVenue) HowToPlay() game.Text {
	return game.T("<gray>Click a piece and then a square, or type /chess move e4. Jump twice to fly. <0>",
		chat.Button(game.T("View from above"), "view"))
}

// Waiting implements [match.Venue].
func (matchVenue) Waiting(side rules.Colour, name string) game.Text {
	return game.T("<green>You are <0>, and waiting for an opponent to type /chess play <1>.", side, name)
}

// Menu implements [match.Venue]. A board has its panel instead.
func (matchVenue) Menu(*match.Match, rules.Colour) (menu.Menu, bool) { return menu.Menu{}, false }

var _ venue.Room = (*room)(nil)

// Play implements [venue.Room].
func (r *room) Play(tx game.Tx, change venue.Change) error { return change(&r.Match, tx) }

// Current implements [venue.Room].
func (r *room) Current(game.View) (*match.Match, error) { return &r.Match, nil }

// CheckOpen implements [venue.Room]. A board is closed while pieces are designed on it.
func (r *room) CheckOpen(game.View) error {
	if r.Admin.Design != nil {
		return game.T("An operator is designing pieces on this board. Choose another, or come back later.")
	}
	return nil
}

// Exit implements [venue.Room]. A suspended board has no walls to be shut in by.
func (r *room) Exit(tx game.Tx, player game.PlayerID) (*venue.Exit, error) {
	if err := r.Match.MayLeave(tx, player); err != nil {
		return nil, err
	}
	if tx.Suspended() != nil {
		if _, visiting := r.Match.VisitOf(player); !visiting {
			return nil, venue.ErrNowhereToLeave()
		}
		return nil, nil
	}
	b := r.Board.Get(tx)
	return &venue.Exit{
		Outside: game.StandingIn(r.World, b.Behind(rules.White, b.Style.Board.FrameWidth+2), b.Facing),
		Rim:     game.StandingIn(r.World, b.Bounds().Min.Up(b.Bounds().Size().Y), voxel.South),
	}, nil
}

// IsSpectator implements [game.Spectated].
func (r *room) IsSpectator(player game.PlayerID) bool { return r.Match.Spectators.Has(player) }
