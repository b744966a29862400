package mainmenu

import (
	"slices"
	"strconv"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/tournaments"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/menu"
	"github.com/parlormc/parlor/pkg/game/standings"
)

// maxGames is how many finished games are listed. Older ones are reviewed by their numbers.
const maxGames = 108

// nothing returns the label of an empty list.
func nothing(why game.Text) *menu.Item { return new(item("barrier", why, "")) }

// boards lists the public boards and tables at which something is on, or somebody waits.
func (m *Menu) boards(call game.Call) error {
	page := menu.Page{Title: game.T("Watch or join a game"), Empty: nothing(game.T("Nobody else is at a board just now")), Back: m.Open}
	own, atVenue := venue.Own(call)
	online := call.Online()
	for _, name := range venue.Names(call) {
		// A venue that can't be read has no game on.
		_ = venue.Read(call, name, func(at *match.Match, view game.RoomView) error {
			if at.Options.Private || view.Suspended() != nil || atVenue && own == name {
				return nil
			}
			for _, seat := range at.Seated() {
				if view.Online(seat.ID) && !sees(online, seat.ID) {
					return nil
				}
			}
			page.List = append(page.List, boardItems(at, name, call.Sender().ID)...)
			return nil
		})
	}
	return page.Open(call)
}

func boardItems(at *match.Match, name string, player game.PlayerID) []menu.Item {
	watch := game.T("<yellow>Click to watch at <0>.", name)
	switch {
	case at.IsOn():
		players := game.T("<0> against <1>", at.Seats[rules.White], at.Seats[rules.Black])
		return []menu.Item{item("spyglass", players, "chess watch "+name, game.T("They are at move <0>.", at.Game.MoveNumber()), watch)}
	case at.IsStudied():
		return []menu.Item{item("writable_book", at.Study.Title(at.Host()), "chess watch "+name, watch)}
	case at.IsOpenTo(player, nil):
		// Naming the terms that are shown accepts those, and no others.
		terms := proposal{clock: at.Clock.Control.String(), unrated: at.Unrated}
		lore := append(termsLore(&at.Game, at.Clock.Control, at.Unrated), game.T("<yellow>Click to play at <0>.", name))
		return []menu.Item{item("iron_sword", game.T("<0> wants an opponent", at.Host().Name), terms.command("chess play "+name), lore...)}
	}
	return nil
}

func (m *Menu) ownGames(call game.Call) error {
	others := opens(m.allGames, item("bookshelf", game.T("Everybody's games"), "chess games"))
	return menu.Page{
		Title: game.T("Review one of your games"), Rows: [][]menu.Item{{others}}, Back: m.Open,
		List: gameItems(call, standings.Filter{Player: call.Sender().ID}), Empty: nothing(game.T("You have not finished a game yet")),
	}.Open(call)
}

func (m *Menu) allGames(call game.Call) error {
	return menu.Page{
		Title: game.T("Review anybody's game"), Back: m.ownGames,
		List: gameItems(call, standings.Filter{}), Empty: nothing(game.T("No game has been finished yet")),
	}.Open(call)
}

func gameItems(call game.Call, filter standings.Filter) (items []menu.Item) {
	for _, g := range history.Topic().In(call).Latest(filter, maxGames) {
		r := g.Result
		name := game.T("Game <0>: <1> - <2>", g.Number, r.Players[rules.White], r.Players[rules.Black])
		items = append(items, item("paper", name, "chess review "+strconv.Itoa(g.Number),
			game.T("<0> (<1>)", r.Outcome.Result(), r.Outcome.Ending), game.Plain(r.Ended.Format(time.DateOnly))))
	}
	return items
}

func (m *Menu) records(call game.Call) error {
	return menu.Page{Title: game.T("Ratings and records"), Rows: [][]menu.Item{recordItems(call)}, Back: m.Open}.Open(call)
}

func recordItems(call game.Call) []menu.Item {
	row := []menu.Item{item("name_tag", game.T("Your rating and record"), "chess stats")}
	if _, played := history.Topic().In(call).Player(call.Sender().ID); played {
		row = append(row, item("paper", game.T("Your games"), "chess games "+call.Sender().Name, game.T("List the latest, to review or export.")))
	}
	return append(row,
		item("ender_eye", game.T("Your puzzle rating"), "chess puzzle stats"),
		item("gold_ingot", game.T("The best players"), "chess top"),
		item("cherry_sapling", game.T("Seasons"), "chess seasons"),
	)
}

func isInTournament(call game.Call) bool { return anyEntered(tournaments.Overviews(call)) }

func anyEntered(open []tournaments.Overview) bool {
	return slices.ContainsFunc(open, func(t tournaments.Overview) bool { return t.Entered })
}

func (m *Menu) tournaments(call game.Call) error {
	page := menu.Page{Title: game.T("Tournaments"), Empty: nothing(game.T("No tournament is open just now")), Back: m.Open, Rows: [][]menu.Item{{
		item("book", game.T("Coming and past tournaments"), "chess tournament list"),
	}}}
	open := tournaments.Overviews(call)
	for _, t := range open {
		button := item("white_banner", game.Plain(t.Name), "", t.About...)
		row := []menu.Item{item("paper", game.T("Standings"), "chess tournament standings "+t.Name)}
		switch {
		case t.Entered:
			button = item("lime_banner", game.T("<0> <green>(you are in it)", t.Name), "", t.About...)
			row = append(row, item("iron_door", game.T("<red>Leave the tournament"), "chess tournament leave", game.T("You keep your points.")))
		case !t.Closed && !anyEntered(open):
			row = append(row, item("lime_dye", game.T("<green>Join"), "chess tournament join "+t.Name, t.About...))
		}
		choices := menu.Page{Title: game.T("Tournament <0>", t.Name), Rows: [][]menu.Item{row}, Back: m.tournaments}
		page.List = append(page.List, opens(choices.Open, button))
	}
	return page.Open(call)
}
