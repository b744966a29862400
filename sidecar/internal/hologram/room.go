// Package hologram shows any game's leaderboard as floating text, and has the commands that place it.
// It must not import the engine or any game.
package hologram

import (
	"errors"
	"slices"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/pkg/voxel"
)

// lift is how far above its place, in blocks, a hologram's last line is.
const lift = 0.5

// Holograms are those of some games' leaderboards.
type Holograms struct {
	boards []standings.Leaderboard
}

// New returns the holograms for the games that run. Any of another game stay saved, and show nothing.
func New(games []game.Game) Holograms { return Holograms{standings.LeaderboardsOf(games)} }

// Kind returns the kind of the rooms that are each one hologram.
func (h Holograms) Kind() game.AnyKind { return h.rooms() }

func (h Holograms) rooms() game.Kind[*room] {
	return game.Kind[*room]{Name: "parlor-hologram", Version: 1, New: func() *room { return &room{holograms: h} }}
}

func (h Holograms) board(name string) (standings.Leaderboard, bool) {
	if i := slices.IndexFunc(h.boards, func(b standings.Leaderboard) bool { return b.Game == name }); i >= 0 {
		return h.boards[i], true
	}
	return standings.Leaderboard{}, false
}

// Refresh brings every hologram up to date. Only one whose places have changed is saved and sent.
func (h Holograms) Refresh(call game.Call) (err error) {
	for _, name := range h.rooms().Names(call) {
		if failure := h.rooms().Update(call, name, (*room).rank); !errors.Is(failure, game.ErrNoRoom) {
			err = errors.Join(err, failure)
		}
	}
	return err
}

type room struct {
	Game string        `json:"game"`
	At   game.Location `json:"at"`
	// Ranking is a ranking's name.
	Ranking string `json:"ranking"`
	// Places are kept because a scene can't read the standings.
	Places []standings.Record `json:"places,omitempty"`

	holograms Holograms
}

func (r *room) ranking() standings.Ranking {
	for by := range standings.Rankings {
		if by.Name() == r.Ranking {
			return by
		}
	}
	return standings.ByRating
}

func (r *room) rank(tx game.Tx) error {
	if board, runs := r.holograms.board(r.Game); runs {
		r.Places = board.In(tx).Top(r.ranking(), 0, standings.LeaderboardLength)
	}
	return nil
}

// Handle implements [game.Room].
func (*room) Handle(game.Tx, game.Event) error { return nil }

// Describe implements [game.Room]. It is one text display, which Geyser shows as one name tag. Empty
// places have lines too, since text grows upward and the heading should stay where it was put.
func (r *room) Describe(scene game.Scene) {
	board, runs := r.holograms.board(r.Game)
	if !runs {
		return
	}
	by := r.ranking()
	text := heading(board.Title, by)
	for i := range standings.LeaderboardLength {
		row := game.T("<gray><0>. -", i+1)
		if i < len(r.Places) {
			row = placeRow(i+1, by, r.Places[i])
		}
		text = game.T("<0>\n<1>", text, row)
	}
	at := r.At
	at.Y += lift
	scene.Put("text", game.Entity{Type: "minecraft:text_display", At: at, Name: text, Size: &voxel.Point{X: 1, Y: 1, Z: 1}})
}

func heading(title game.Text, by standings.Ranking) game.Text {
	switch by {
	case standings.ByWins:
		return game.T("<gold><b><0>: most wins", title)
	case standings.ByDraws:
		return game.T("<gold><b><0>: most draws", title)
	case standings.ByLosses:
		return game.T("<gold><b><0>: most losses", title)
	case standings.ByWinRate:
		return game.T("<gold><b><0>: best win rates", title)
	default:
		return game.T("<gold><b><0>: best ratings", title)
	}
}

func placeRow(place int, by standings.Ranking, r standings.Record) game.Text {
	if by == standings.ByWinRate {
		return game.T("<gold><0>.</gold> <1> <yellow><2> won of <3>", place, r.Name, r.Won, r.Played())
	}
	return game.T("<gold><0>.</gold> <1> <yellow><2>", place, r.Name, by.Value(r))
}
