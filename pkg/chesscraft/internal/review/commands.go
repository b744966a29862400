package review

import (
	"math"
	"strconv"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/perm"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
)

// Commands returns /chess review, and the commands that step through one.
func (c *Config) Commands() []game.Command {
	commands := []game.Command{
		game.Command{Name: "chess review", Help: "Go over a finished game with the computer", Run: c.open}.
			With(gameArg().Optional(), venue.NameArg().Optional()),
		{Name: "chess review next", Help: "Show the next move", Run: c.step((*review).next)},
		{Name: "chess review back", Help: "Go back a move", Run: c.step((*review).back)},
		{Name: "chess review start", Help: "Go to the start of the game", Run: c.step((*review).start)},
		{Name: "chess review end", Help: "Go to the end of the game", Run: c.step((*review).end)},
		game.Command{Name: "chess review goto", Help: "Go to a move by its number", Run: c.goToMove}.
			With(moveArg(), venue.SideArg().Optional()),
		{Name: "chess review mistake", Help: "Go to the next inaccuracy, mistake or blunder", Run: c.step((*review).nextMistake)},
		{Name: "chess review play", Help: "Play the moves one after another, or pause", Run: c.step((*review).play)},
		{Name: "chess review try", Help: "Take the move back, and look for a better one", Run: c.step((*review).retry)},
		{Name: "chess review return", Help: "Return to the game from the moves that you tried", Run: c.step((*review).rejoin)},
		{Name: "chess review summary", Help: "List each side's worst moves", Run: c.step((*review).summarize)},
	}
	for i := range commands {
		commands[i].Permission, commands[i].PlayersOnly = perm.Review, true
	}
	return commands
}

func gameArg() game.Arg[string] { return game.WordArg("number|player", game.OnlineNames) }

func moveArg() game.Arg[int] { return game.IntArg("move", 1, math.MaxInt16) }

// gameMeant finds a finished game by its number, or the latest of a player or of the sender.
func gameMeant(call game.Call) (history.Game, error) {
	past, word := history.Topic().In(call), gameArg().Get(call)
	if number, err := strconv.Atoi(word); err == nil {
		meant, found := past.Game(number)
		if !found {
			return meant, game.T("There is no game <0>. /chess games lists the latest.", number)
		}
		return meant, nil
	}
	player := call.Sender().ID
	if word != "" {
		named, found := past.Named(word)
		if !found {
			return history.Game{}, game.T("Nobody named <0> has finished a game. /chess games lists the latest, with their numbers.", word)
		}
		player = named.ID
	}
	if latest := past.Latest(standings.Filter{Player: player}, 1); len(latest) > 0 {
		return latest[0], nil
	}
	return history.Game{}, game.T("You have not finished a game yet. /chess games lists other people's, which you can review by number.")
}

// open begins a review on a free board or table. The player sits at the side that they had, or else at White's.
func (c *Config) open(call game.Call) error {
	meant, err := gameMeant(call)
	if err != nil {
		return err
	}
	played, err := movesOf(meant)
	if err != nil {
		return err
	}
	player, side := call.Sender().Player, rules.White
	r := &review{Number: meant.Number, Players: meant.Result.Players, Game: played, config: c}
	if r.Players[rules.Black].ID == player.ID {
		side = rules.Black
	}
	for i, e := range r.Players {
		if entry, found := meant.Entries[e.ID]; found && entry.Name != "" {
			r.Players[i].Name = entry.Name
		}
	}
	live := c.liveGames(call)
	return venue.UpdateFree(call, venue.NameArg().Get(call), []game.Player{player}, func(m *match.Match, tx game.Tx) error {
		if err := m.BeginStudy(tx, player, side, r); err != nil {
			return err
		}
		r.begin(tx, m, live)
		return nil
	})
}

func (c *Config) goToMove(call game.Call) error {
	var side *rules.Colour
	if given, found := venue.SideArg().Lookup(call); found {
		side = &given
	}
	return c.update(call, func(r *review, tx game.Tx, m *match.Match) error { return r.goToMove(tx, m, moveArg().Get(call), side) })
}

func (c *Config) step(change func(*review, game.Tx, *match.Match)) func(game.Call) error {
	return func(call game.Call) error {
		return c.update(call, func(r *review, tx game.Tx, m *match.Match) error {
			change(r, tx, m)
			return nil
		})
	}
}

// update changes the sender's review, in the light of the games that are in progress now.
func (c *Config) update(call game.Call, change func(*review, game.Tx, *match.Match) error) error {
	notReviewing := game.T("You are not reviewing a game. Type /chess review to go over your last one.")
	if _, found := venue.Own(call); !found {
		return notReviewing
	}
	live := c.liveGames(call)
	return venue.UpdateOwn(call, func(m *match.Match, tx game.Tx) error {
		r, found := match.StudyOf[*review](m, tx, call.Sender().ID)
		if _, watching := m.Study.Study.(*review); watching && !found {
			return game.T("Only <0> can step through this review.", m.Host().Name)
		}
		if !found {
			return notReviewing
		}
		r.Withheld = live.helpedBy(&r.Game)
		if err := change(r, tx, m); err != nil {
			return err
		}
		r.assess(tx, m, live)
		return nil
	})
}
