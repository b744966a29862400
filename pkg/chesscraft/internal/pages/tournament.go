package pages

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/tournaments"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/pkg/game/tournament"
	"github.com/parlormc/parlor/pkg/game/web"
)

const (
	tournamentPushGap = time.Second
	// pageLength is how many standings a page has, and how many games.
	pageLength = 25
	// finishedCards is how many finished tournaments are listed after the open ones.
	finishedCards = 6
)

// event is a tournament, open or finished.
type event struct {
	tournaments.Result
	// number is 0 while it is open.
	number   int
	started  bool
	joinable bool
	round    int
	progress game.Text
	boards   map[int]string
	// unseen are the entrants who entered while they were vanished, and still are.
	unseen   []int
	departed []tournaments.Departure
}

// readOpen returns an event with no standings or games yet, and a copy of the field that they follow from.
func readOpen(r web.Request, name string) (e event, field tournament.Tournament, err error) {
	err = tournaments.Kind(nil).Read(r, name, func(room *tournaments.Room, view game.RoomView) error {
		field = room.Field
		field.Entrants, field.Games = slices.Clone(field.Entrants), slices.Clone(field.Games)
		e = event{started: room.Started, joinable: !room.IsPairedToTheEnd(), round: field.Round, progress: room.Progress(view), boards: maps.Clone(room.Boards)}
		e.Plan, e.Started, e.departed = room.Plan, room.Starts, slices.Clone(room.Departed)
		return nil
	})
	if e.round > 0 {
		// The room's own words count the games that are on, some of which may be hidden.
		e.progress = game.T("It is in round <0> of <1>.", e.round, e.Plan.Length)
	}
	return e, field, err
}

// relist puts back, in the order of entry, those who have left since they vanished.
func relist(r web.Request, field *tournament.Tournament, departed []tournaments.Departure) {
	for _, d := range departed {
		if since, vanished := r.Vanished(d.ID, history.TopicName); !vanished || d.Left < since.Time.Unix() {
			continue
		}
		place := 0
		for place < len(field.Entrants) && field.Entrants[place].Entered <= d.Entered {
			place++
		}
		field.Entrants = slices.Insert(field.Entrants, place, d.Entrant)
		for i, g := range field.Games {
			for side, entrant := range g.Players {
				if entrant >= place {
					field.Games[i].Players[side]++
				}
			}
		}
	}
}

// holdBack takes away what would tell that a vanished player is online: their entry, name, results, byes and forfeits
// since they vanished. It returns those whose entry that is.
func holdBack(r web.Request, field *tournament.Tournament) (unseen []int) {
	for entrant, e := range field.Entrants {
		since, vanished := r.Vanished(e.ID, history.TopicName)
		if !vanished {
			continue
		}
		if record, found := history.Topic().In(r).Player(e.ID); found {
			field.Entrants[entrant].Name = record.Name
		}
		if e.Entered >= since.Time.Unix() {
			unseen = append(unseen, entrant)
		}
		for i, g := range field.Games {
			if playedSince(g, entrant, since) {
				field.Games[i] = tournament.Game{Players: g.Players, Round: g.Round}
			}
		}
	}
	return unseen
}

func playedSince(g tournament.Game, entrant int, since web.Moment) bool {
	return slices.Contains(g.Players[:], entrant) && (g.Number > since.LastResult || g.Ended >= since.Time.Unix())
}

// isHeldBack reports whether a finished tournament has to wait for a vanished player to reappear or log out, as their games do.
func isHeldBack(r web.Request, result tournaments.Result) bool {
	return slices.ContainsFunc(result.Standings, func(s tournament.Standing) bool {
		since, vanished := r.Vanished(s.ID, history.TopicName)
		return vanished && slices.ContainsFunc(result.Games, func(g tournament.Game) bool { return playedSince(g, s.Entrant, since) })
	})
}

func finishedEvent(r web.Request, g standings.Game[tournaments.Result]) event {
	return event{Result: g.Result, number: g.Number, started: true, progress: game.T("<0> won it.", r.Person(g.Result.Standings[0].Player).Name)}
}

// readEvent finds the open tournament of a name, or else a finished one by its name or number.
func readEvent(r web.Request, name string) (event, error) {
	if slices.Contains(tournaments.Kind(nil).Names(r), name) {
		if e, field, err := readOpen(r, name); !errors.Is(err, game.ErrNoRoom) {
			relist(r, &field, e.departed)
			e.unseen = holdBack(r, &field)
			e.Standings, e.Games = field.Standings(), field.Games
			return e, err
		}
	}
	if g, found := tournaments.FindFinished(r, name); found && !isHeldBack(r, g.Result) {
		return finishedEvent(r, g), nil
	}
	return event{}, web.NotFound{Reason: game.T("There is no tournament of that name or number."), Live: tournamentPushGap}
}

type tournamentPage struct {
	Name        string            `json:"name"`
	Number      int               `json:"number,omitempty"`
	Format      tournament.Format `json:"format"`
	TimeControl rules.TimeControl `json:"time_control"`
	Rated       bool              `json:"rated"`
	// State is "open", "playing" or "finished".
	State     string          `json:"state"`
	Round     int             `json:"round,omitempty"`
	Starts    time.Time       `json:"starts"`
	Ended     time.Time       `json:"ended,omitzero"`
	Standings paged[standing] `json:"standings"`
	Games     paged[pairing]  `json:"games"`

	Progress game.Text `json:"-"`
	Joinable bool      `json:"-"`
}

type standing struct {
	Place  int        `json:"place"`
	Player web.Person `json:"player"`
	Points float64    `json:"points"`
	standings.Tally
	Buchholz float64 `json:"buchholz,omitempty"`
}

type pairing struct {
	Round int        `json:"round,omitempty"`
	White web.Person `json:"white"`
	// Black is nil for a bye.
	Black *web.Person `json:"black"`
	// Result is "*" until it has one, and "0-0" if it scored for neither.
	Result   string `json:"result"`
	Unplayed bool   `json:"unplayed,omitempty"`
	// URL is that of its board while it is on, and then of its replay.
	URL string `json:"url,omitempty"`

	number int
	board  string
}

// link gives the pairing its URL, unless a private board keeps that page off the site.
func (p *pairing) link(r web.Request) {
	if p.number != 0 {
		if _, public := history.Topic().In(r).Game(p.number); public {
			p.URL = r.URL(gamePath(p.number))
		}
	} else if p.board != "" {
		if _, err := look(r, p.board); err == nil {
			p.URL = r.URL(boardPath(p.board))
		}
	}
}

// Score writes the result for a reader.
func (p pairing) Score() string {
	return strings.NewReplacer("1/2", "½", "-", "–").Replace(p.Result)
}

type paged[T any] struct {
	Page  int `json:"page"`
	Pages int `json:"pages"`
	Rows  []T `json:"rows"`

	// Previous and Next are links, for the site's pager.
	Previous string `json:"-"`
	Next     string `json:"-"`
}

// pageOf returns the page that a parameter names.
func pageOf[T any](r web.Request, param string, rows []T) (p paged[T], err error) {
	p.Pages = max((len(rows)+pageLength-1)/pageLength, 1)
	if p.Page, err = numberParam(r, param, 1, 1, p.Pages); err != nil {
		return p, err
	}
	p.Rows = append([]T{}, rows[(p.Page-1)*pageLength:min(p.Page*pageLength, len(rows))]...)
	link := func(page int) string { return "?" + param + "=" + strconv.Itoa(page) + "#" + param }
	if p.Page > 1 {
		p.Previous = link(p.Page - 1)
	}
	if p.Page < p.Pages {
		p.Next = link(p.Page + 1)
	}
	return p, nil
}

func tournamentView(r web.Request) (web.View, error) {
	e, err := readEvent(r, strings.ToLower(r.Param("name")))
	if err != nil {
		return web.View{}, err
	}
	page := tournamentPage{
		Name: e.Plan.Name, Number: e.number, Format: e.Plan.Format, TimeControl: e.Plan.Control, Rated: !e.Plan.Unrated,
		State: "open", Round: e.round, Starts: e.Started, Ended: e.Ended, Progress: e.progress, Joinable: e.joinable,
	}
	if e.number != 0 {
		page.State = "finished"
	} else if e.started {
		page.State = "playing"
	}
	if page.Standings, err = pageOf(r, "standings", e.standings(r)); err != nil {
		return web.View{}, err
	}
	page.Games, err = pageOf(r, "games", e.pairings(r))
	for i := range page.Games.Rows {
		page.Games.Rows[i].link(r)
	}
	view := web.View{Title: game.T("Tournament <0>", e.Plan.Name), Description: e.Plan.Describe(), Template: "tournament.html", Data: page}
	// A name passes to the next tournament that takes it, but a number is for good.
	if r.Param("name") != strconv.Itoa(e.number) {
		view.Live = tournamentPushGap
	}
	return view, err
}

func (e event) standings(r web.Request) (rows []standing) {
	score := func(points int) float64 {
		// Score writes nothing but a number.
		n, _ := strconv.ParseFloat(e.Plan.Format.Score(points), 64)
		return n
	}
	for _, s := range e.Standings {
		if slices.Contains(e.unseen, s.Entrant) {
			continue
		}
		rows = append(rows, standing{len(rows) + 1, r.Person(s.Player), score(s.Points), standings.Tally{Won: s.Won, Drawn: s.Drawn, Lost: s.Lost}, score(s.Buchholz)})
	}
	return rows
}

// pairings returns the games that may be shown: those that are on, and then the latest first.
func (e event) pairings(r web.Request) []pairing {
	entrants := map[int]game.Player{}
	for _, s := range e.Standings {
		entrants[s.Entrant] = s.Player
	}
	var pending, finished []pairing
	for index, g := range e.Games {
		white, black := entrants[g.Players[rules.White]], entrants[g.Players[rules.Black]]
		isPending := g.Result == tournament.Pending
		if r.Unlisted(white.ID, black.ID) || isPending && (e.number != 0 || !r.Present(white.ID, black.ID)) {
			continue
		}
		p := pairing{Round: g.Round, White: r.Person(white), Result: resultOf(g.Result), number: g.Number, board: e.boards[index]}
		if black.ID != "" {
			p.Black, p.Unplayed = new(r.Person(black)), !isPending && g.Play == tournament.Unplayed
		}
		if isPending {
			pending = append(pending, p)
		} else {
			finished = append(finished, p)
		}
	}
	if e.Plan.Format == tournament.Arena {
		slices.Reverse(finished)
	}
	slices.SortStableFunc(finished, func(a, b pairing) int { return b.Round - a.Round })
	return append(pending, finished...)
}

func resultOf(result tournament.Result) string {
	return [...]string{
		tournament.Pending: "*", tournament.FirstWon: "1-0", tournament.SecondWon: "0-1", tournament.Drawn: "1/2-1/2", tournament.Void: "0-0",
	}[result]
}

func tournamentCards(r web.Request) (cards []web.Card, _ error) {
	add := func(e event, name string) {
		cards = append(cards, web.Card{Title: game.Plain(e.Plan.Name), Detail: game.T("<0> <1>", e.Plan.Describe(), e.progress), Path: tournamentPath(name)})
	}
	for _, name := range tournaments.Kind(nil).Names(r) {
		// One that has ended meanwhile is listed below.
		if e, _, err := readOpen(r, name); err == nil {
			add(e, name)
		}
	}
	for _, g := range tournaments.Topic().In(r).Latest(standings.Filter{}, finishedCards) {
		if !isHeldBack(r, g.Result) {
			add(finishedEvent(r, g), strconv.Itoa(g.Number))
		}
	}
	return cards, nil
}
