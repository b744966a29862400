package tournaments

import (
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/queue"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/pkg/game/tournament"
)

// fullPlies are the ten moves a side that make a game count in full.
const fullPlies = 20

// announce books a new game, and tells its players.
func (r *Room) announce(tx game.Tx, index int) {
	r.book(tx, index)
	for side, entrant := range r.Field.Games[index].Players {
		player, opponent := r.Field.Entrants[entrant].ID, r.opponent(index, entrant).Name
		news := game.T("Next in <0>, you have <1> against <2>.", r.Plan.Name, rules.Colour(side), opponent)
		if r.Plan.Format == tournament.Swiss {
			news = game.T("In round <0> of <1>, you have <2> against <3>.", r.Field.Round, r.Plan.Length, rules.Colour(side), opponent)
		}
		tx.Tell(player, game.T("<gold><0></gold> <gray>You will be brought to a board as soon as one is free.", news))
		chat.Sound(tx, chat.AskSound, player)
	}
}

func (r *Room) book(tx game.Tx, index int) {
	p := match.Pairing{
		Clock: rules.NewClock(r.Plan.Control, rules.White), Unrated: r.Plan.Unrated,
		Origin: match.Origin{Room: tx.Room(), Game: r.FirstGame + index, Tournament: r.Plan.Name},
	}
	for side, entrant := range r.Field.Games[index].Players {
		p.Players[side] = history.Entrant{Player: r.Field.Entrants[entrant].Player}
	}
	r.LastPlayed = tx.Clock()
	queue.Book(tx, p)
}

func (r *Room) opponent(index, entrant int) tournament.Entrant {
	players := r.Field.Games[index].Players
	return r.Field.Entrants[players[1-slices.Index(players[:], entrant)]]
}

// hear takes in what has become of a game.
func (r *Room) hear(tx game.Tx, report match.Report) {
	index := report.Game - r.FirstGame
	if !slices.Contains(r.Field.PendingGames(), index) {
		return
	}
	_, wasOn := r.Boards[index]
	delete(r.Boards, index)
	r.LastPlayed = tx.Clock()
	switch blamed := report.Absent != [2]bool{}; {
	case report.State == match.Started:
		if len(r.Boards) == 0 {
			r.Boards = map[int]string{}
			tx.After(checking, checkGap)
		}
		r.Boards[index] = report.Board
	case report.State == match.Finished:
		result, play := tournament.WinFor(int(report.Outcome.Winner)), tournament.Full
		if report.Outcome.Drawn() {
			result = tournament.Drawn
		}
		if report.Plies < fullPlies {
			play = tournament.Short
		}
		r.Field.Games[index].Number = r.resultNumber(tx, index)
		r.score(tx, index, result, play)
	case blamed && !wasOn && r.isExcusing(tx):
		r.replay(tx, index, game.T("<yellow>After the restart, your tournament game waits up to <0> more for both players.", span(r.ExcusedUntil-tx.Clock())))
	case blamed:
		r.forfeit(tx, index, report.Absent)
	case r.Plan.Format == tournament.Swiss:
		r.replay(tx, index, game.T("<yellow>Your tournament game will be played again, as soon as a board is free."))
	default:
		r.score(tx, index, tournament.Void, tournament.Unplayed)
	}
}

// resultNumber finds a game that has just been reported among the results, which have it by now.
func (r *Room) resultNumber(tx game.Tx, index int) int {
	players := r.Field.Games[index].Players
	white, black := r.Field.Entrants[players[rules.White]].ID, r.Field.Entrants[players[rules.Black]].ID
	for _, g := range history.Topic().In(tx).Latest(standings.Filter{Player: white}, 1) {
		if g.Result.Tournament == r.Plan.Name && g.Result.Players[rules.Black].ID == black {
			return g.Number
		}
	}
	return 0
}

func (r *Room) replay(tx game.Tx, index int, why game.Text) {
	r.book(tx, index)
	for _, entrant := range r.Field.Games[index].Players {
		tx.Tell(r.Field.Entrants[entrant].ID, why)
	}
}

// forfeit scores a game against the absent, and withdraws them so that they hold nobody up again.
func (r *Room) forfeit(tx game.Tx, index int, absent [2]bool) {
	result := tournament.Void
	for side, entrant := range r.Field.Games[index].Players {
		player := r.Field.Entrants[entrant].ID
		if !absent[side] {
			result = tournament.WinFor(side)
			tx.Tell(player, game.T("<green>You win by forfeit against <0>.", r.opponent(index, entrant).Name))
			continue
		}
		r.Field.Withdraw(entrant)
		chat.Notify(tx, player, game.T("<yellow>You forfeited your game against <0>, and were taken out of the chess tournament <1>.</yellow> <2>",
			r.opponent(index, entrant).Name, r.Plan.Name, r.rejoinButton()))
	}
	r.score(tx, index, result, tournament.Unplayed)
}

// settle notes when a game ended if it has no stored result, so that the website can tell what a vanished player did since.
func (r *Room) settle(tx game.Tx, index int, result tournament.Result, play tournament.Play) {
	r.Field.Finish(index, result, play)
	if g := &r.Field.Games[index]; g.Number == 0 {
		g.Ended = tx.Now().Unix()
	}
}

// score gives a game its result, and tells its players where they stand and what comes next.
func (r *Room) score(tx game.Tx, index int, result tournament.Result, play tournament.Play) {
	before := r.Field.Standings()
	r.settle(tx, index, result, play)
	after := r.Field.Standings()
	for _, entrant := range r.Field.Games[index].Players {
		player := r.Field.Entrants[entrant]
		place := placeOf(after, player.ID)
		row := after[place-1]
		if r.Plan.Format == tournament.Arena {
			r.rest(tx, entrant, r.config.rest())
			explainArenaScore(tx, before[placeOf(before, player.ID)-1], row)
		}
		if player.Withdrawn && play == tournament.Unplayed {
			continue
		}
		tx.Tell(player.ID, game.T("<gold>You have <0> in <1>, and are in place <2> of <3>.</gold> <4>",
			points(r.Plan.Format, row.Points), r.Plan.Name, place, len(after), standingsButton(r.Plan.Name)))
		switch {
		case player.Withdrawn:
		case r.Plan.Format == tournament.Arena:
			tx.Tell(player.ID, game.T("<gray>After a break of <0>, you will be paired as soon as an opponent is free.</gray> <1>",
				span(r.Ready[entrant]-tx.Clock()), chat.Button(game.T("Leave"), "tournament", "leave")))
		case len(r.Field.PendingGames()) > 0:
			tx.Tell(player.ID, game.T("<gray><0></gray> <1>", r.roundStatus(), chat.Button(game.T("Watch a game"), "watch")))
		}
	}
}

func explainArenaScore(tx game.Tx, before, after tournament.Standing) {
	switch {
	case after.Points == before.Points && after.Drawn > before.Drawn:
		tx.Tell(after.ID, game.T("<gray>A draw in under ten moves scores nothing."))
	case after.Points == before.Points && after.Won > before.Won:
		tx.Tell(after.ID, game.T("<gray>A win in under ten moves scores only once against each opponent."))
	case after.IsDoubled() && !before.IsDoubled():
		tx.Tell(after.ID, game.T("<green>Two wins in a row! Your points are doubled for as long as you win."))
	}
}

// placeOf returns a player's place from 1, or 0 if they have none.
func placeOf(standings []tournament.Standing, player game.PlayerID) int {
	return 1 + slices.IndexFunc(standings, func(s tournament.Standing) bool { return s.ID == player })
}
