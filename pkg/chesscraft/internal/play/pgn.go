package play

import (
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
)

// PGN shows a game as PGN, and saves it in the data folder.
func (c *Commands) PGN(call game.Call) error {
	meant, err := gameMeant(call)
	if err != nil {
		return err
	}
	return history.Export(call, c.config.DataDir, meant)
}

// Archive saves every finished game in one PGN file.
func (c *Commands) Archive(call game.Call) error { return history.ExportAll(call, c.config.DataDir) }

// gameMeant finds a game by its number, or the latest of a board or a player, or of the sender.
// One that is still on has the number 0.
func gameMeant(call game.Call) (history.Game, error) {
	past, arg := history.Topic().In(call), strings.ToLower(GameArg().Get(call))
	if number, err := strconv.Atoi(arg); err == nil {
		meant, found := past.Game(number)
		if !found {
			return meant, game.T("There is no game <0>. /chess games lists the latest.", number)
		}
		return meant, nil
	}
	board, wanted := arg, standings.Filter{Venue: arg}
	switch person, known := past.Named(arg); {
	case arg == "":
		board, _ = venue.Own(call)
		wanted.Player = call.Sender().ID
	case known && !venue.Exists(call, arg):
		wanted = standings.Filter{Player: person.ID}
	}
	if on, found := gameOn(call, board); found {
		meant := history.Game{Result: on, Entries: map[game.PlayerID]standings.Entry{}}
		for _, e := range on.Summary().Entrants {
			now, _ := past.Player(e.ID)
			meant.Entries[e.ID] = standings.Entry{Before: now.Rating}
		}
		return meant, nil
	}
	if latest := past.Latest(wanted, 1); len(latest) > 0 {
		return latest[0], nil
	}
	if arg == "" && call.Sender().IsPlayer() {
		return history.Game{}, game.T("You have no game yet. /chess games lists other people's.")
	}
	if arg == "" {
		return history.Game{}, history.ErrNoGames()
	}
	return history.Game{}, game.T("No board or player named <0> has a game. /chess games lists the latest.", arg)
}

func gameOn(call game.Call, board string) (r history.Result, found bool) {
	err := venue.Read(call, board, func(m *match.Match, view game.RoomView) (err error) {
		if found = m.IsOn(); found {
			on := m.Pairing(view)
			r, err = on.Result()
		}
		return err
	})
	return r, found && err == nil
}
