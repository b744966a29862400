package leaderboard

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/inbox"
	"github.com/parlormc/parlor/pkg/game/standings"
)

const confirmWord = "confirm"

// room holds nothing. A ruling can be recorded only in a transaction, and this is where those run.
type room struct{}

func (*room) Handle(game.Tx, game.Event) error { return nil }

func (*room) Describe(game.Scene) {}

// Kind returns the kind of the room from which rulings are recorded.
func (c Config[R]) Kind() game.AnyKind { return c.kind() }

func (c Config[R]) kind() game.Kind[*room] {
	return game.Kind[*room]{Name: c.Game + "-rulings", New: func() *room { return &room{} }}
}

// rule records a ruling, gives the players whom it affects their notices, and then replies with done.
func (c Config[R]) rule(call game.Call, ruling standings.Ruling, notices map[game.PlayerID]game.Text, done game.Text) error {
	ruling.By = call.Sender().Name
	delete(notices, call.Sender().ID)
	err := c.kind().Ensure(call, "main", func(_ *room, tx game.Tx) error {
		c.Topic.Rule(tx, ruling)
		if c.Changed != nil {
			c.Changed(tx)
		}
		for _, player := range slices.Sorted(maps.Keys(notices)) {
			inbox.For(c.Game).Notify(tx, player, notices[player])
		}
		return nil
	})
	if err == nil {
		call.Reply(done)
	}
	return err
}

// confirmArg is not offered by Tab, so that the warning is read first.
func confirmArg() game.Arg[string] {
	arg := game.ChoiceArg(confirmWord)
	arg.Suggest = nil
	return arg
}

func isConfirmed(call game.Call) bool { return confirmArg().Get(call) != "" }

// ask shows what a command would do, and how to confirm it. There is no button, since
// one in an old line of chat could be clicked by mistake.
func ask(call game.Call, command string, warning game.Text) error {
	call.Reply(warning)
	call.Reply(game.T("<yellow>This can't be undone. To go ahead, type /<0>", strings.TrimSpace(command)+" "+confirmWord))
	return nil
}

// gameArg is a finished game by its number.
func (c Config[R]) gameArg() game.Arg[standings.Game[R]] {
	return game.Arg[standings.Game[R]]{Name: "game", Parse: func(call game.Call, word string) (standings.Game[R], error) {
		if number, err := strconv.Atoi(word); err == nil && number > 0 {
			if g, found := c.Topic.In(call).Game(number); found {
				return g, nil
			}
		}
		return standings.Game[R]{}, game.T("There is no game <0>. /<1> lists the latest, with their numbers.", word, c.Prefix+"games")
	}}
}

func (c Config[R]) void(call game.Call) error {
	g := c.gameArg().Get(call)
	if g.Void {
		return game.T("Game <0> is already void.", g.Number)
	}
	if !isConfirmed(call) {
		call.Reply(c.gameLine(g))
		return ask(call, fmt.Sprint(c.Prefix, "void ", g.Number),
			game.T("That game will no longer count for its players, and any change that it made to their ratings will be taken back."))
	}
	notices := map[game.PlayerID]game.Text{}
	for player := range g.Entries {
		notices[player] = game.T("<yellow>An operator has voided one of your games of <0>, so it no longer counts:</yellow> <1>", c.Title, c.Result(g))
	}
	return c.rule(call, standings.Ruling{Void: g.Number}, notices, game.T("<green>Game <0> is now void.", g.Number))
}

func (c Config[R]) reset(call game.Call) error {
	r, err := c.playerMeant(call, c.Topic.In(call).Index)
	if err != nil {
		return err
	}
	empty := game.T("<0>'s record for this season is already empty.", r.Name)
	warning := game.T("<0>'s record for this season will be cleared. The games stay listed, and still count for the other players.", r.Name)
	done := game.T("<green><0>'s record for this season has been cleared.", r.Name)
	if r.ID == call.Sender().ID {
		empty = game.T("Your record for this season is already empty.")
		warning = game.T("Your record for this season will be cleared. The games stay listed, and still count for the other players.")
		done = game.T("<green>Your record for this season has been cleared.")
	}
	if r.Played()+r.Practice.Played() == 0 {
		return empty
	}
	if !isConfirmed(call) {
		return ask(call, c.Prefix+"reset "+playerArg().Get(call), warning)
	}
	notice := game.T("<yellow>An operator has cleared your record in <0> for this season, so you start again as a newcomer.", c.Title)
	return c.rule(call, standings.Ruling{Reset: r.ID}, map[game.PlayerID]game.Text{r.ID: notice}, done)
}
