package tournaments

import (
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/tournament"
)

const (
	// stallTime is how long a round goes without any board, before the Swiss ends as it stands.
	stallTime = time.Hour
	// emptyTime is how long a round waits for a second player, before the same.
	emptyTime = 5 * time.Minute
)

// holdup is a reason for a round to be late.
type holdup string

const (
	onTime    holdup = ""
	restarted holdup = "restarted"
	deserted  holdup = "deserted"
)

func (r *Room) runSwiss(tx game.Tx) {
	switch {
	case r.NextRound != nil:
		r.awaitRound(tx)
	case len(r.Field.PendingGames()) == 0:
		r.endRound(tx)
	case len(r.Boards) == 0 && tx.Clock()-r.LastPlayed >= stallTime:
		r.endEarly(tx, game.T("No board has been free for an hour."))
	default:
		tx.After(wakeTimer, time.Minute)
	}
}

func (r *Room) endRound(tx game.Tx) {
	if r.IsPairedToTheEnd() {
		r.finish(tx)
		return
	}
	if r.endIfAllMet(tx, r.active()) {
		return
	}
	r.NextRound = new(tx.Clock() + r.config.rest())
	r.tellActive(tx, game.T("<gold>Round <0> is over, and the next is paired in <1>.</gold> <2>", r.Field.Round, span(r.config.rest()), standingsButton(r.Plan.Name)))
	r.awaitRound(tx)
}

func (r *Room) endIfAllMet(tx game.Tx, entrants []int) bool {
	if len(entrants) >= 2 && r.Field.HaveAllMet(entrants) {
		r.endEarly(tx, game.T("Everybody who is here has played everybody else."))
	}
	return r.ended
}

func (r *Room) awaitRound(tx game.Tx) {
	left, present := *r.NextRound-tx.Clock(), r.present(tx)
	switch {
	case left > 0:
		wakeAfter(tx, left)
	case r.isExcusing(tx) && len(present) < len(r.active()):
		r.holdUp(tx, restarted, game.T("<yellow>The next round waits up to <0> for everybody to be back from the restart.", span(r.ExcusedUntil-tx.Clock())))
	case len(present) >= 2:
		if !r.endIfAllMet(tx, present) {
			r.pairRound(tx, present)
		}
	case left <= -emptyTime:
		r.endEarly(tx, game.T("Fewer than two players are left."))
	default:
		r.holdUp(tx, deserted, game.T("<yellow>You have no opponent. The tournament ends in <0>, unless another player comes.", span(emptyTime+left)))
	}
}

// holdUp keeps a round waiting, and says why once.
func (r *Room) holdUp(tx game.Tx, why holdup, text game.Text) {
	if r.Holdup != why {
		r.Holdup = why
		r.tellActive(tx, text)
	}
	wakeAfter(tx)
}

func (r *Room) pairRound(tx game.Tx, present []int) {
	r.NextRound, r.Holdup = nil, onTime
	for _, index := range r.Field.PairRound(present, tx.Rand()) {
		if players := r.Field.Games[index].Players; players[1] == tournament.Bye {
			r.Field.Games[index].Ended = tx.Now().Unix()
			tx.Tell(r.Field.Entrants[players[0]].ID, game.T("<gold>You have a bye in round <0>: no game, and 1 point.</gold> <1>",
				r.Field.Round, chat.Button(game.T("Watch a game"), "watch")))
		} else {
			r.announce(tx, index)
		}
	}
	for _, entrant := range r.active() {
		if !slices.Contains(present, entrant) && r.Field.Round > 1 {
			chat.Notify(tx, r.Field.Entrants[entrant].ID, game.T("<yellow>You were offline for round <0> of the chess tournament <1>.", r.Field.Round, r.Plan.Name))
		}
	}
	tx.After(wakeTimer, time.Minute)
}
