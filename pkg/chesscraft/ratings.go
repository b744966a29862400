package chesscraft

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// listLength is how many players or games one answer lists.
const listLength = 10

// ranking returns those who have played a rated game, best first.
func (h *history) ranking() []*record {
	ranked := slices.DeleteFunc(slices.Collect(maps.Values(h.records)), func(r *record) bool { return r.rated == 0 })
	slices.SortFunc(ranked, func(a, b *record) int {
		return cmp.Or(b.rating-a.rating, b.rated-a.rated, cmp.Compare(a.name, b.name))
	})
	return ranked
}

// find returns the person who last finished a game under a name.
func (h *history) find(name string) (game.PlayerID, bool) {
	for _, past := range slices.Backward(h.games) {
		for _, e := range past.Players {
			if e.Level == "" && strings.EqualFold(e.Name, name) {
				return e.ID, true
			}
		}
	}
	return "", false
}

// personMeant is the one whom a command names, online or not, or else its sender.
func (h *history) personMeant(call game.Call) (game.PlayerID, error) {
	person := call.Sender().Player
	if args := call.Args(); len(args) > 0 {
		person = game.Player{Name: args[0]}
		if online, err := call.Players(args[0]); err == nil {
			person = online[0]
		} else {
			person.ID, _ = h.find(args[0])
		}
	} else if !call.Sender().IsPlayer() {
		return "", game.ErrUsage
	}
	if h.records[person.ID] == nil {
		return "", game.T("<0> has not finished a game of chess here. Ratings start at <1>.", person.Name, rules.InitialRating)
	}
	return person.ID, nil
}

func (p pastGame) has(player game.PlayerID) bool {
	return p.Players[rules.White].ID == player || p.Players[rules.Black].ID == player
}

func top(call game.Call) error {
	h, err := readHistory(call)
	if err != nil {
		return err
	}
	ranked := h.ranking()
	if len(ranked) == 0 {
		call.Reply(game.T("No rated game has been finished yet. Start one with /chess challenge \\<player>."))
	}
	for i, r := range ranked[:min(len(ranked), listLength)] {
		call.Reply(game.T("<gold><0>.</gold> <1> <2> <gray>(<3> won, <4> drawn, <5> lost)",
			i+1, r.name, r.rating, r.people.won, r.people.drawn, r.people.lost))
	}
	return nil
}

func stats(call game.Call) error {
	h, err := readHistory(call)
	if err != nil {
		return err
	}
	person, err := h.personMeant(call)
	if err != nil {
		return err
	}
	r, ranked := h.records[person], h.ranking()
	if place := slices.Index(ranked, r); place >= 0 {
		call.Reply(game.T("<gold><0> is rated <1>, in place <2> of <3>.", r.name, r.rating, place+1, len(ranked)))
	} else {
		call.Reply(game.T("<gold><0> is rated <1>, with no rated game yet.", r.name, r.rating))
	}
	call.Reply(game.T("Against people: <0> won, <1> drawn, <2> lost.", r.people.won, r.people.drawn, r.people.lost))
	call.Reply(game.T("Against the computer: <0> won, <1> drawn, <2> lost.", r.ofComputer.won, r.ofComputer.drawn, r.ofComputer.lost))
	return nil
}

func listGames(call game.Call) error {
	h, err := readHistory(call)
	if err != nil {
		return err
	}
	games := h.games
	if len(call.Args()) > 0 {
		person, err := h.personMeant(call)
		if err != nil {
			return err
		}
		games = slices.DeleteFunc(games, func(p pastGame) bool { return !p.has(person) })
	}
	if len(games) == 0 {
		return errNoGames()
	}
	for _, p := range games[max(0, len(games)-listLength):] {
		call.Reply(game.T("<gold><0>.</gold> <1> - <2> <3> <gray>(<4>, <5>)</gray> <6>",
			p.number, p.Players[rules.White], p.Players[rules.Black], p.Outcome.Result(),
			p.Outcome.Ending, p.Ended.Format(time.DateOnly), button(game.T("PGN"), "pgn", strconv.Itoa(p.number))))
	}
	return nil
}

func errNoGames() error { return game.T("No game has been finished yet.") }
