package pages

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/pkg/game/web"
)

const boardPushGap = 20 * time.Millisecond

// glimpse is all that the site may know of a public board or table. Its zero value is an empty one, which is also
// how a study looks, and the game of anybody who is away, vanished or unlisted.
type glimpse struct {
	// game is on, or has just ended.
	game *match.Pairing
	on   bool
	// now is the room's clock.
	now     time.Duration
	waiting *game.Player
}

func glimpseOf(m *match.Match, view game.RoomView) (g glimpse) {
	switch {
	case view.Suspended() != nil || m.IsStudied():
	case m.IsOn():
		g.game, g.on, g.now = new(m.Pairing(view)), true, view.Clock()
	case !m.IsEmpty():
		g.waiting = new(m.Host())
	case m.Ended != nil && !m.Ended.Private:
		g.game = m.Ended
	}
	return g
}

func errNoBoard() error {
	return web.NotFound{Reason: game.T("There is no public board or table of that name.")}
}

// look answers alike for a venue that is private and for one that doesn't exist.
func look(r web.Request, name string) (g glimpse, err error) {
	reads, public := &checkedReads{Call: r}, false
	// A table that is not ready is refused, and so is not public.
	_ = venue.Read(reads, name, func(m *match.Match, view game.RoomView) error {
		g, public = glimpseOf(m, view), !m.Options.Private
		return nil
	})
	if !public {
		return glimpse{}, cmp.Or(reads.failure, errNoBoard())
	}
	if g.game != nil && !r.Present(g.game.Players[rules.White].ID, g.game.Players[rules.Black].ID) || g.waiting != nil && !r.Present(g.waiting.ID) {
		g = glimpse{}
	}
	return g, nil
}

// boardPage is a board or a table.
type boardPage struct {
	Name    string      `json:"name"`
	Playing bool        `json:"playing"`
	Waiting *web.Person `json:"waiting,omitempty"`
	// Game is the one that is on, or else the last that was finished here. It is nil if there is neither.
	Game *scoresheet `json:"game"`

	Stage  stage     `json:"-"`
	Status game.Text `json:"-"`
}

func readBoard(r web.Request) (page boardPage, err error) {
	name := strings.ToLower(r.Param("name"))
	if !venue.Exists(r, name) {
		return page, errNoBoard()
	}
	g, err := look(r, name)
	if err != nil {
		return page, err
	}
	page = boardPage{Name: name, Playing: g.on}
	if g.waiting != nil {
		page.Waiting = new(r.Person(*g.waiting))
	}
	last, found := history.Game{}, false
	if !g.on {
		last, found = web.LastAt(r, history.Topic(), name, func(result history.Result) string { return result.Server })
	}
	switch {
	case found && (g.game == nil || last.Result.Started.Equal(g.game.Started)):
		page.Game, err = finishedScoresheet(r, last)
	case g.game != nil:
		page.Game, err = liveScoresheet(r, g)
	}
	position := new(rules.Game)
	if page.Game != nil {
		position = &page.Game.played
	}
	page.Stage, page.Status = newStage(r, page.Game, position), describeTurn(position)
	return page, err
}

func liveScoresheet(r web.Request, g glimpse) (*scoresheet, error) {
	result, err := g.game.Result()
	if err != nil {
		return nil, err
	}
	entries := map[game.PlayerID]standings.Entry{}
	for _, person := range g.game.People() {
		record, _ := history.Topic().In(r).Player(person.ID)
		entries[person.ID] = standings.Entry{Before: record.Rating}
	}
	s, c := newScoresheet(r, history.Game{Result: result, Entries: entries}, g.game.Game), &g.game.Clock
	for _, p := range s.players() {
		if g.on && c.Control.Timed() && p.Level == "" {
			p.Clock = &clock{Millis: c.Remaining(p.Side, g.now).Milliseconds(), Running: c.Running && c.Turn() == p.Side}
		}
	}
	return s, nil
}

func describeTurn(g *rules.Game) game.Text {
	if g.Plies() == 0 {
		return game.T("<0> moves first.", g.Turn())
	}
	return game.T("<0> is to move, after <1>.", g.Turn(), lastMove(g))
}

// lastMove writes a game's latest move with its number, as in "3... Nf6".
func lastMove(g *rules.Game) string {
	number, san := match.LastMove(g)
	return number + " " + san
}

func boardView(r web.Request) (web.View, error) {
	page, err := readBoard(r)
	view := web.View{
		Title: game.T("Chess on <0>", page.Name), Description: game.T("No game is on here just now."),
		Template: "board.html", Data: page, Script: script, Live: boardPushGap,
	}
	if page.Playing {
		white, black := page.Game.entrants[rules.White], page.Game.entrants[rules.Black]
		view.Description = game.T("<0> is playing <1>. <2>", white, black, chat.DescribeClock(page.Game.TimeControl))
	}
	return view, err
}

// boardCards lists the games that are on: those between people first, and then the oldest, which keeps their order.
func boardCards(r web.Request) ([]web.Card, error) {
	var games []*match.Pairing
	for _, name := range venue.Names(r) {
		if g, err := look(r, name); err == nil && g.on {
			games = append(games, g.game)
		}
	}
	slices.SortStableFunc(games, func(a, b *match.Pairing) int {
		return cmp.Or(len(b.People())-len(a.People()), a.Started.Compare(b.Started))
	})
	var cards []web.Card
	for _, p := range games {
		cards = append(cards, web.Card{
			Title: versus(p.Players), Detail: game.T("Move <0>, on <1>", p.Game.MoveNumber(), p.Board), Path: boardPath(p.Board),
			Template: "chess-thumbnail", Data: newDiagram(&p.Game, false),
		})
	}
	return cards, nil
}
