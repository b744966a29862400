package tournaments

import (
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/queue"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/pkg/game/tournament"
)

// Result is a finished tournament as it is stored for good.
type Result struct {
	Plan      Plan                  `json:"plan"`
	Started   time.Time             `json:"started"`
	Ended     time.Time             `json:"ended"`
	Standings []tournament.Standing `json:"standings"`
	// Games refer to their players by [tournament.Standing.Entrant].
	Games []tournament.Game `json:"games,omitempty"`
}

// Topic returns the topic under which finished tournaments are kept. Each can be found by its name, as its venue.
func Topic() standings.Topic[Result] {
	return standings.Topic[Result]{Name: "chess-tournaments", Version: 1, Summarize: func(r Result) standings.Summary {
		return standings.Summary{Venue: r.Plan.Name}
	}}
}

// finish records the standings, and leaves announcing them to the director.
func (r *Room) finish(tx game.Tx) {
	rows := r.Field.Standings()
	if !slices.ContainsFunc(rows, func(s tournament.Standing) bool { return s.Won+s.Drawn > 0 }) {
		r.callOff(tx, game.T("No game was finished."))
		return
	}
	result := Result{Plan: r.Plan, Started: r.Starts, Ended: tx.Now(), Standings: rows}
	// The director has no use for the games, which may be thousands.
	announcement := result
	result.Games = r.Field.Games
	Topic().Record(tx, result)
	tx.Send(DirectorID(), endedTopic, announcement)
	r.close(tx)
}

func (r *Room) endEarly(tx game.Tx, reason game.Text) {
	r.tellActive(tx, game.T("<gold><0> There will be no more rounds.", reason))
	r.finish(tx)
}

// callOff ends the tournament with no result and no prizes.
func (r *Room) callOff(tx game.Tx, reason game.Text) {
	text := game.T("<yellow>The chess tournament <0> is called off. <1>", r.Plan.Name, reason)
	chat.Broadcast(tx, text)
	for _, e := range r.Field.Entrants {
		if !tx.Online(e.ID) {
			chat.Notify(tx, e.ID, text)
		}
	}
	r.close(tx)
}

func (r *Room) close(tx game.Tx) {
	pending := r.Field.PendingGames()
	for _, index := range pending {
		for _, entrant := range r.Field.Games[index].Players {
			text := game.T("<gray>Your tournament game against <0> will not be played.", r.opponent(index, entrant).Name)
			if r.Boards[index] != "" {
				text = game.T("<gray>Your game against <0> goes on, but no longer counts for the tournament.", r.opponent(index, entrant).Name)
			}
			tx.Tell(r.Field.Entrants[entrant].ID, text)
		}
	}
	if len(pending) > 0 {
		queue.Cancel(tx)
	}
	r.ended = true
	tx.Close()
}
