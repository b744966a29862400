package tournaments

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/pkg/game/tournament"
)

const (
	pageLength = 10
	// listLength is how many scheduled tournaments are listed, and how many finished ones.
	listLength = 5
)

// PageArg is a page of the standings.
func PageArg() game.Arg[int] {
	return game.IntArg("page", 1, (tournament.MaxEntrants+pageLength-1)/pageLength)
}

// Standings shows a tournament by its name or number. With neither, it is the sender's own, or else the only
// one that is open, or else the latest.
func (c *Commands) Standings(call game.Call) error {
	typed := c.NameArg().Get(call)
	name := strings.ToLower(typed)
	if name == "" {
		name, _ = c.own(call)
	}
	if name == "" && len(c.kind.Names(call)) > 0 {
		var err error
		if name, err = c.chosen(call); err != nil {
			return err
		}
	}
	if slices.Contains(c.kind.Names(call), name) {
		err := c.kind.Read(call, name, func(r *Room, view game.RoomView) error {
			r.replyStandings(call, view)
			return nil
		})
		if !errors.Is(err, game.ErrNoRoom) {
			return err
		}
	}
	finished, found := FindFinished(call, name)
	switch {
	case !found && name == "":
		return game.T("No tournament has been played yet. <0>", listButton())
	case !found:
		return game.T("There is no tournament <0>. <1>", typed, listButton())
	}
	r := finished.Result
	call.Reply(game.T("<gold>Tournament <0>, <1>, ended on <2>.</gold> <gray><3>", finished.Number, r.Plan.Name, c.date(r.Ended), r.Plan.Describe()))
	replyPage(call, strconv.Itoa(finished.Number), r.Standings, func(row tournament.Standing) game.Text { return scoreLine(r.Plan.Format, row) })
	return nil
}

// FindFinished finds a tournament by its number, or the latest of a name, or with no name the latest of all.
func FindFinished(call game.Call, name string) (finished standings.Game[Result], found bool) {
	if number, err := strconv.Atoi(strings.TrimPrefix(name, "#")); err == nil {
		return Topic().In(call).Game(number)
	}
	if latest := Topic().In(call).Latest(standings.Filter{Venue: name}, 1); len(latest) > 0 {
		return latest[0], true
	}
	return finished, false
}

func (c *Commands) date(at time.Time) string { return at.In(c.config.zone()).Format(time.DateOnly) }

func (r *Room) replyStandings(call game.Call, view game.RoomView) {
	call.Reply(game.T("<gold>Tournament <0>.</gold> <gray><1></gray> <2>", r.Plan.Name, r.Plan.Describe(), r.Progress(view)))
	if len(r.Field.Entrants) == 0 {
		call.Reply(game.T("Nobody has joined yet. <0>", joinButton(r.Plan.Name)))
		return
	}
	paired := r.pairings()
	replyPage(call, r.Plan.Name, r.Field.Standings(), func(row tournament.Standing) game.Text {
		line := scoreLine(r.Plan.Format, row)
		switch index, has := paired[row.Entrant]; {
		case !r.Started:
			return game.T("<0> <gray>(<1>)", row.Name, r.Field.Entrants[row.Entrant].Rating)
		case has && r.Boards[index] != "":
			return game.T("<0> <1>", line, chat.Button(game.T("Playing on <0>", r.Boards[index]), "watch", r.Boards[index]))
		case has:
			return game.T("<0> <gray>waiting for a board", line)
		case r.Field.Entrants[row.Entrant].Withdrawn:
			return game.T("<0> <gray>withdrawn", line)
		}
		return line
	})
}

// replyPage replies with a page of standings, and with the sender's own line if it is on another.
func replyPage(call game.Call, name string, rows []tournament.Standing, word func(tournament.Standing) game.Text) {
	pages := (len(rows) + pageLength - 1) / pageLength
	page := min(cmp.Or(PageArg().Get(call), 1), pages)
	for i, row := range rows {
		if i/pageLength == page-1 || row.ID == call.Sender().ID {
			call.Reply(game.T("<gold><0>.</gold> <1>", i+1, word(row)))
		}
	}
	if page < pages {
		call.Reply(game.T("<gray>Page <0> of <1>.</gray> <2>", page, pages, chat.Button(game.T("Next page"), "tournament", "standings", name, strconv.Itoa(page+1))))
	}
}

func scoreLine(format tournament.Format, row tournament.Standing) game.Text {
	if format == tournament.Arena {
		return game.T("<0>, <1> <gray>(won <2>, drew <3>, lost <4>)", row.Name, points(format, row.Points), row.Won, row.Drawn, row.Lost)
	}
	return game.T("<0>, <1> <gray>(won <2>, drew <3>, lost <4>; Buchholz <5>)",
		row.Name, points(format, row.Points), row.Won, row.Drawn, row.Lost, format.Score(row.Buchholz))
}

// List shows the tournaments that are open, the next of the schedule, and the latest that have finished.
func (c *Commands) List(call game.Call) error {
	var lines []game.Text
	for _, name := range c.kind.Names(call) {
		// One that has ended meanwhile is listed below.
		_ = c.kind.Read(call, name, func(r *Room, view game.RoomView) error {
			buttons := standingsButton(name)
			if !r.isIn(call.Sender().ID) && !r.IsPairedToTheEnd() {
				buttons = game.T("<0> <1>", joinButton(name), buttons)
			}
			lines = append(lines, game.T("<gold><0>:</gold> <gray><1></gray> <2> <3>", name, r.Plan.Describe(), r.Progress(view), buttons))
			return nil
		})
	}
	if len(lines) == 0 {
		lines = append(lines, game.T("No tournament is open just now."))
	}
	err := DirectorKind(c.config).Read(call, DirectorID().Name, func(_ *Director, view game.RoomView) error {
		lines = append(lines, c.upcoming(view.Now())...)
		return nil
	})
	for _, each := range Topic().In(call).Latest(standings.Filter{}, listLength) {
		r := each.Result
		lines = append(lines, game.T("<gray>Tournament <0>, <1>, ended on <2>. Winner: <3></gray> <4>",
			each.Number, r.Plan.Name, c.date(r.Ended), r.Standings[0].Name, standingsButton(strconv.Itoa(each.Number))))
	}
	for _, line := range lines {
		call.Reply(line)
	}
	return err
}

// upcoming words the next tournaments of the schedule that have yet to open.
func (c *Commands) upcoming(now time.Time) (lines []game.Text) {
	schedule, _ := c.config.schedule()
	zone := c.config.zone()
	next := func(line recurring) time.Time { return line.Next(now.Add(entryTime), zone) }
	slices.SortStableFunc(schedule, func(a, b recurring) int { return next(a).Compare(next(b)) })
	for _, line := range schedule[:min(listLength, len(schedule))] {
		lines = append(lines, game.T("<yellow><0>:</yellow> <gray><1></gray> It starts in <2>, on <3> at <4>, and opens <5> before.",
			line.plan.Name, line.plan.Describe(), span(next(line).Sub(now)), c.date(next(line)), moment(next(line), zone), span(entryTime)))
	}
	return lines
}
