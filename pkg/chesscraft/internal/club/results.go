package club

import (
	"fmt"
	"strconv"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
)

// tellResult tells each player how a game has ended for them, and what it did to their rating. One who is
// offline hears it at their next login.
func tellResult(tx game.Tx, r history.Result) {
	recorded, found := findRecorded(tx, r)
	for side, e := range r.Players {
		if e.Level != "" {
			continue
		}
		other, ending := r.Players[rules.Colour(side).Other()], r.Outcome.Ending
		line := game.T("You lost to <0> by <1>.", other, ending)
		switch {
		case r.Outcome.Drawn():
			line = game.T("You drew with <0> by <1>.", other, ending)
		case r.Outcome.Winner == rules.Colour(side):
			line = game.T("You beat <0> by <1>.", other, ending)
		}
		if entry := recorded.Entries[e.ID]; found && r.IsRated() {
			line = game.T("<0> Your rating is now <1> (<2>).", line, entry.After, fmt.Sprintf("%+d", entry.After-entry.Before))
		}
		if found {
			line = game.T("<0> <1>", line, chat.Button(game.T("Review"), "review", strconv.Itoa(recorded.Number)))
		}
		chat.Notify(tx, e.ID, line)
	}
}

// findRecorded looks a result up in the standings, which have counted it by now. It is nearly always the latest.
func findRecorded(tx game.Tx, r history.Result) (history.Game, bool) {
	filter := standings.Filter{Player: r.Summary().Entrants[0].ID}
	for _, depth := range []int{1, maxAdjournedEach} {
		for _, g := range history.Topic().In(tx).Latest(filter, depth) {
			if g.Result.Started.Equal(r.Started) && g.Result.Players == r.Players {
				return g, true
			}
		}
	}
	return history.Game{}, false
}
