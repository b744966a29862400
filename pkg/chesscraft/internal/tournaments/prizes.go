package tournaments

import (
	"fmt"
	"strconv"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/pkg/game/tournament"
)

// podium is how many places are announced to everybody, and to other plugins.
const podium = 3

// conclude announces a finished tournament, and pays its prizes.
func (d *Director) conclude(tx game.Tx, r Result) {
	d.Results++
	id := fmt.Sprintf("tournament-%09d", d.Results)
	contested := tournament.IsContested(r.Standings, d.config.PrizePlayers)
	d.Rewards.Announce(id, "chess.tournament", eventData(r, contested))

	button := finalButton(tx, r)
	chat.Broadcast(tx, game.T("<gold>The chess tournament <0> is over.</gold> <1>", r.Plan.Name, button))
	for i, row := range r.Standings[:min(podium, len(r.Standings))] {
		chat.Broadcast(tx, game.T("<gold><0>.</gold> <1>, <2>", i+1, row.Name, points(r.Plan.Format, row.Points)))
	}
	prizes, _ := d.config.prizes()
	for i, row := range r.Standings {
		if row.Points+row.Won+row.Drawn+row.Lost == 0 {
			continue
		}
		place := i + 1
		text := game.T("You finished the chess tournament <0> in place <1> of <2>, with <3>.", r.Plan.Name, place, len(r.Standings), points(r.Plan.Format, row.Points))
		if place == 1 {
			text = game.T("You won the chess tournament <0>, with <1>!", r.Plan.Name, points(r.Plan.Format, row.Points))
			chat.Sound(tx, chat.WinSound, row.ID)
		}
		switch commands := tournament.PrizeCommands(prizes, place); {
		case len(commands) == 0:
		case !contested:
			text = game.TN(d.config.PrizePlayers, "<0> <gray>There are no prizes, since fewer than <1> player finished a game of ten moves.",
				"<0> <gray>There are no prizes, since fewer than <1> players finished a game of ten moves.", text, d.config.PrizePlayers)
		case !row.MayWinPrize():
			text = game.T("<0> <gray>A prize needs a score, and a finished game of ten moves.", text)
		default:
			text = game.T("<0> That earns a prize.", text)
			d.Rewards.Pay(id+"-"+strconv.Itoa(place), row.Player, commands, "{place}", strconv.Itoa(place), "{players}", strconv.Itoa(len(r.Standings)))
		}
		chat.Notify(tx, row.ID, game.T("<green><0></green> <1>", text, button))
	}
}

// finalButton shows a result by its number, since its name may have been used again by the time that it is clicked.
func finalButton(tx game.Tx, r Result) game.Text {
	// On a network, another server may have finished one of the same name since.
	const lookBack = 10
	for _, each := range Topic().In(tx).Latest(standings.Filter{Venue: r.Plan.Name}, lookBack) {
		if each.Result.Ended.Equal(r.Ended) {
			return standingsButton(strconv.Itoa(each.Number))
		}
	}
	return standingsButton(r.Plan.Name)
}

func eventData(r Result, contested bool) map[string]string {
	data := map[string]string{
		"name": r.Plan.Name, "format": string(r.Plan.Format), "players": strconv.Itoa(len(r.Standings)), "contested": strconv.FormatBool(contested),
	}
	for i, row := range r.Standings[:min(podium, len(r.Standings))] {
		key := [podium]string{"first", "second", "third"}[i]
		data[key], data[key+"_uuid"], data[key+"_points"] = row.SafeName(), string(row.ID), r.Plan.Format.Score(row.Points)
	}
	return data
}
