package tournaments

import (
	"math"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/tournament"
)

const (
	// entryTime is how long before its start a scheduled tournament opens, and any tournament shows its countdown.
	entryTime = 15 * time.Minute
	// quorumTime is how long past its start a tournament waits for a second player.
	quorumTime = 10 * time.Minute
	// maxLateness is how long past its start a tournament is still held, if the server was down.
	maxLateness = time.Hour
)

// reminders are how long before the start everybody is told of it.
func reminders() []time.Duration { return []time.Duration{entryTime, 5 * time.Minute, time.Minute} }

func (r *Room) open(tx game.Tx, o opening) {
	r.Plan, r.Starts, r.Field.Format = o.Plan, o.Starts, o.Plan.Format
	r.FirstGame = tx.Rand().IntN(math.MaxInt32 / 2)
	tx.Send(DirectorID(), openedTopic, nil)
	r.invite(tx)
}

// invite tells everybody when the tournament starts.
func (r *Room) invite(tx game.Tx) {
	r.Reminded = r.Starts.Sub(tx.Now())
	chat.Broadcast(tx, r.invitation(tx))
	r.tellActive(tx, game.T("<gray>You have joined already, and need only stay online."))
}

// postpone gives players time to log in, if the start came while the server was down.
func (r *Room) postpone(tx game.Tx) {
	if late := tx.Now().Sub(r.Starts); late >= 0 && late <= maxLateness {
		r.Starts = tx.Now().Add(usualNotice)
		r.invite(tx)
	}
}

func (r *Room) awaitStart(tx game.Tx) {
	left := r.Starts.Sub(tx.Now())
	r.MinutesLeft = max(wholeMinutes(left), 0)
	switch {
	case left > entryTime:
		tx.After(wakeTimer, min(left-entryTime, longestSleep))
	case left > 0:
		for _, before := range reminders() {
			// A reminder that would come within a minute of the last is left out.
			if left <= before && r.Reminded-before >= time.Minute {
				r.invite(tx)
			}
		}
		wakeAfter(tx, left%time.Minute)
	case left < -maxLateness:
		r.callOff(tx, game.T("The server was down when it was to start."))
	case len(r.present(tx)) >= 2:
		r.start(tx)
	case left <= -quorumTime:
		r.callOff(tx, game.T("Fewer than two players came."))
	default:
		if r.Reminded > 0 {
			r.invite(tx)
		}
		wakeAfter(tx)
	}
}

// startNow is an organiser's start, ahead of time.
func (r *Room) startNow(tx game.Tx) error {
	switch {
	case r.Started:
		return game.T("The tournament <0> has already started.", r.Plan.Name)
	case len(r.present(tx)) < 2:
		return game.T("The tournament <0> can't start until two players who have joined it are online.", r.Plan.Name)
	}
	r.ExcusedUntil = 0
	r.start(tx)
	return nil
}

func (r *Room) start(tx game.Tx) {
	r.Started, r.Starts, r.LastPlayed = true, tx.Now(), tx.Clock()
	if r.Plan.Format == tournament.Arena {
		r.Ends = tx.Clock() + time.Duration(r.Plan.Length)*time.Minute
	} else {
		r.NextRound = new(tx.Clock())
	}
	if r.Plan.Format == tournament.Swiss && r.Plan.Length == 1 {
		chat.Broadcast(tx, game.T("<gold>The chess tournament <0> has started.", r.Plan.Name))
	} else {
		chat.Broadcast(tx, game.T("<gold>The chess tournament <0> has started.</gold> <gray>Latecomers are welcome.</gray> <1>", r.Plan.Name, joinButton(r.Plan.Name)))
	}
	for _, i := range r.active() {
		if player := r.Field.Entrants[i].ID; !tx.Online(player) {
			chat.Notify(tx, player, game.T("<yellow>The chess tournament <0> started while you were offline.", r.Plan.Name))
		}
	}
}
