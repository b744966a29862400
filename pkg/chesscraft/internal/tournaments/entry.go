package tournaments

import (
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/tournament"
)

// rejoinTime is how long one who comes back to an arena waits, so that leaving is no way to pick an opponent.
const rejoinTime = time.Minute

func (r *Room) join(tx game.Tx, player game.Player) error {
	_, returning := r.Field.Find(player.ID)
	switch {
	case r.isIn(player.ID):
		return game.T("You are already in the tournament <0>. <1>", r.Plan.Name, r.statusOf(player.ID))
	case r.IsPairedToTheEnd():
		return game.T("It is too late to join <0>, whose last round has been paired.", r.Plan.Name)
	case !r.Field.Enter(player, ratingOf(tx, player.ID)):
		return game.TN(tournament.MaxEntrants, "The tournament <0> is full, with <1> player.", "The tournament <0> is full, with <1> players.", r.Plan.Name, tournament.MaxEntrants)
	}
	tx.Tell(player.ID, game.T("<green>You have joined the tournament <0>.</green> <gray><1></gray> <2>",
		r.Plan.Name, r.Plan.Describe(), chat.Button(game.T("Leave"), "tournament", "leave")))
	entrant, _ := r.Field.Find(player.ID)
	if !returning {
		r.Field.Entrants[entrant].Entered = tx.Now().Unix()
	}
	switch {
	case !r.Started:
		tx.Tell(player.ID, game.T("It starts in <0>. Be online then, and you will be brought to a board.", span(r.Starts.Sub(tx.Now()))))
	case r.Plan.Format == tournament.Swiss:
		tx.Tell(player.ID, game.T("You will be paired from round <0>.", r.Field.Round+1))
	case returning:
		r.rest(tx, entrant, rejoinTime)
		tx.Tell(player.ID, game.T("You keep your points, and can be paired again in <0>.", span(r.Ready[entrant]-tx.Clock())))
	default:
		r.rest(tx, entrant, 0)
		tx.Tell(player.ID, game.T("You will be paired as soon as an opponent is free."))
	}
	return nil
}

func ratingOf(tx game.Tx, player game.PlayerID) int {
	record, _ := history.Topic().In(tx).Player(player)
	return record.Rating
}

// IsPairedToTheEnd reports whether a Swiss is in its last round.
func (r *Room) IsPairedToTheEnd() bool {
	return r.Plan.Format == tournament.Swiss && r.Field.Round == r.Plan.Length
}

// Departure is an entry that was given up, at a Unix time.
type Departure struct {
	tournament.Entrant
	Left int64 `json:"left"`
}

func (r *Room) leave(tx game.Tx, player game.PlayerID) error {
	if !r.isIn(player) {
		return errNotIn()
	}
	entrant, _ := r.Field.Find(player)
	index, paired := r.pairings()[entrant]
	departure := Departure{r.Field.Entrants[entrant], tx.Now().Unix()}
	r.Field.Withdraw(entrant)
	switch {
	case len(r.Field.Games) == 0:
		r.Departed = append(r.Departed[max(len(r.Departed)+1-tournament.MaxEntrants, 0):], departure)
		// Those who entered later have moved up.
		r.Ready = nil
		tx.Tell(player, game.T("You have left the tournament <0>.", r.Plan.Name))
	case paired:
		tx.Tell(player, game.T("<yellow>You leave the tournament <0> after your game against <1>. It still counts, so play it or you forfeit it.",
			r.Plan.Name, r.opponent(index, entrant).Name))
	default:
		tx.Tell(player, game.T("You have left the tournament <0>, and keep your points. <1>", r.Plan.Name, r.rejoinButton()))
	}
	return nil
}

func errNotIn() error { return game.T("You are not in a tournament.") }

func (r *Room) rejoinButton() game.Text {
	if r.IsPairedToTheEnd() {
		return standingsButton(r.Plan.Name)
	}
	return chat.Button(game.T("Join again"), "tournament", "join", r.Plan.Name)
}

// greet tells a player who has logged in where they stand, or that they could join.
func (r *Room) greet(tx game.Tx, player game.Player) {
	switch entrant, _ := r.Field.Find(player.ID); {
	case r.isIn(player.ID):
		r.Field.Entrants[entrant].Player = player
		status := r.statusOf(player.ID)
		if !r.Started {
			status = r.Progress(tx)
		}
		tx.Tell(player.ID, game.T("<gold>You are in the chess tournament <0>.</gold> <1> <2>", r.Plan.Name, status, standingsButton(r.Plan.Name)))
		if r.Started && r.Plan.Format == tournament.Arena {
			r.restAfterLogin(tx, entrant)
		}
	case !r.IsPairedToTheEnd():
		tx.Tell(player.ID, r.invitation(tx))
	}
}

// restAfterLogin treats logging out of an arena as leaving it, unless the server was restarted or the
// player has yet to take part.
func (r *Room) restAfterLogin(tx game.Tx, entrant int) {
	if _, paired := r.pairings()[entrant]; paired {
		return
	}
	wait := r.config.rest()
	if _, tookPart := r.Ready[entrant]; tookPart && !r.isExcusing(tx) {
		wait = rejoinTime
	}
	r.rest(tx, entrant, wait)
	tx.Tell(r.Field.Entrants[entrant].ID, game.T("<gray>You can be paired in <0>.", span(r.Ready[entrant]-tx.Clock())))
}
