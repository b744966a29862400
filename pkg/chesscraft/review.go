package chesscraft

import (
	"encoding/json"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/club"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/pages"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/perm"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/puzzles"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/review"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
)

// reviewFeature is the review of finished games, and the website, which shows what it found.
func reviewFeature(venues *venue.Config) game.Game {
	config := &review.Config{Match: &venues.Match, Adjourned: adjournedPairings, Analysed: puzzles.Offer}
	venues.Match.Studies[review.StudyKind] = config.NewStudy
	venues.Match.HelpsOthers = config.HelpsOthers
	return game.Game{
		Rooms:       []game.AnyKind{review.Kind(config)},
		Topics:      []game.Topic{review.Topic()},
		Commands:    config.Commands(),
		Pages:       pages.New(config),
		Permissions: []game.Permission{{Node: perm.Review, Grant: game.Everyone, Description: "Review finished games with the computer"}},
	}
}

// adjournedPairings returns the adjourned games as they are saved.
func adjournedPairings(call game.Call) (saved []json.RawMessage) {
	// If their room can't be read, none of them can be resumed.
	_ = call.Read(club.AdjournedID(), func(room game.Room, _ game.RoomView) error {
		for _, g := range room.(*club.Adjourned).Games {
			saved = append(saved, g.Game)
		}
		return nil
	})
	return saved
}
