package puzzles

import (
	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
)

// Next sets up a puzzle at the sender's level.
func (c *Config) Next(call game.Call) error {
	past, err := recordOf(call, call.Sender().ID)
	if err != nil {
		return err
	}
	sources := c.sources(call)
	_, daily, err := sources.daily(call)
	if err != nil {
		return err
	}
	found, progress := sources.next(past, daily.ID), past.progress()
	heading := game.T("<gold>A puzzle for your rating of <0>.", progress.Rating)
	switch {
	case past.hasTried(found.ID):
		heading = game.T("<gold>You have tried every puzzle at your level, so here is one again, unrated.")
	case progress.Rated == 0:
		heading = game.T("<0> <gray>A wrong move or a hint counts as a miss.</gray> <1>", heading, chat.HowToMove())
	}
	return begin(call, &Solving{Puzzle: found.Entry, Game: found.Game}, heading)
}

// OfTheDay sets up the puzzle of the day.
func (c *Config) OfTheDay(call game.Call) error {
	past, err := recordOf(call, call.Sender().ID)
	if err != nil {
		return err
	}
	day, found, err := c.sources(call).daily(call)
	if err != nil {
		return err
	}
	heading := game.T("<gold>The puzzle of the day.</gold> <gray>It is unrated. To count, it must be solved with no wrong move or hint.")
	if past.progress().LastDay >= day {
		heading = game.T("<gold>The puzzle of the day.</gold> <gray>You have tried it already, so this is just for practice.")
	}
	return begin(call, &Solving{Puzzle: found.Entry, Game: found.Game, Day: day}, heading)
}

func begin(call game.Call, s *Solving, heading game.Text) error {
	player := call.Sender().Player
	return venue.UpdateFree(call, "", []game.Player{player}, func(m *match.Match, tx game.Tx) error { return s.begin(tx, m, player, heading) })
}

// Solution gives up the sender's puzzle, and shows them its solution.
func Solution(call game.Call) error {
	errNone := game.T("You are not solving a puzzle. <0>", chat.Button(game.T("Start one"), "puzzle"))
	if _, seated := venue.Own(call); !seated {
		return errNone
	}
	return venue.UpdateOwn(call, func(m *match.Match, tx game.Tx) error {
		if s, found := match.StudyOf[*Solving](m, tx, call.Sender().ID); found {
			return s.reveal(tx, m)
		}
		return errNone
	})
}

// PlayerArg is somebody who is online, or who has tried a puzzle.
func PlayerArg() game.Arg[string] { return game.WordArg("player", game.OnlineNames) }

// Stats replies with a player's puzzle rating and streaks.
func Stats(call game.Call) error {
	player := call.Sender().Player
	if name, given := PlayerArg().Lookup(call); given {
		player = game.Player{Name: name}
		if online, err := call.Players(name); err == nil {
			player = online[0]
		} else if named, found := Topic().In(call).Named(name); found {
			player = named.Player
		}
	} else if !call.Sender().IsPlayer() {
		return game.ErrUsage
	}
	past, err := recordOf(call, player.ID)
	if err != nil {
		return err
	}
	own := player.ID != "" && player.ID == call.Sender().ID
	var p Progress
	if player.ID != "" {
		p = past.progress()
	}
	switch untried := p.Dealt == 0 && p.LastDay == ""; {
	case untried && own:
		call.Reply(game.T("You have not tried a puzzle yet. <0>", chat.Button(game.T("Start one"), "puzzle")))
		return nil
	case untried:
		return game.T("<0> has not tried a puzzle here.", player.Name)
	case own:
		call.Reply(game.T("<gold>Your puzzle rating is <0>.", p.Rating))
	default:
		call.Reply(game.T("<gold><0> has a puzzle rating of <1>.", player.Name, p.Rating))
	}
	call.Reply(game.T("Solved: <0> of <1>. Streak: <2>. Best streak: <3>.", p.Solved, p.Rated, p.Streak, p.BestStreak))
	return DailyKind().Ensure(call, roomName, func(_ *Daily, tx game.Tx) error {
		call.Reply(game.T("Puzzles of the day solved in a row: <0>.", p.daysOn(dayOf(tx.Now()))))
		return nil
	})
}
