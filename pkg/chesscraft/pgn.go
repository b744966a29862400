package chesscraft

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
)

const (
	pgnFolder = "pgn"
	// longestInChat is in bytes, and far below the length at which a client drops its connection.
	longestInChat = 8000
)

func (c *chess) pgn(call game.Call) error {
	meant, err := c.gameMeant(call)
	if err != nil {
		return err
	}
	text, err := pgnOf(meant)
	if err != nil {
		return err
	}
	name := "game-" + strconv.Itoa(meant.Number)
	if meant.Number == 0 {
		name = "board-" + meant.Result.Board
	}
	showPGN(call, meant, text)
	return c.house.savePGN(call, name, func(file io.Writer) error {
		_, err := io.WriteString(file, text)
		return err
	})
}

func showPGN(call game.Call, p pastGame, text string) {
	_, moves, _ := strings.Cut(text, "\n\n")
	switch {
	case len(text) > longestInChat:
		call.Reply(game.T("The game is too long to show here."))
	case call.Sender().IsPlayer():
		call.Reply(game.T("<gold><0> - <1></gold> <2>", playerOf(p, rules.White), playerOf(p, rules.Black),
			game.Clipboard(game.T("<aqua>[Copy the PGN]"), oneLine(text))))
		call.Reply(game.Plain(oneLine(moves)))
	default:
		for line := range strings.SplitSeq(strings.TrimSpace(text), "\n") {
			call.Reply(game.Plain(line))
		}
	}
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// gameMeant finds a game by its number, or the latest of a board or a player, or of the sender.
// One that is still on has the number 0.
func (c *chess) gameMeant(call game.Call) (pastGame, error) {
	past, arg := pastGames().In(call), strings.ToLower(strings.Join(call.Args(), ""))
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
		board, _ = c.ownBoard(call)
		if own, played := past.Player(call.Sender().ID); played {
			wanted.Player = own.ID
		}
	case known && !slices.Contains(c.venues(call), arg):
		wanted = standings.Filter{Player: person.ID}
	}
	if on, found := c.gameOn(call, board); found {
		meant := pastGame{Result: on, Entries: map[game.PlayerID]standings.Entry{}}
		for _, e := range on.summary().Entrants {
			now, _ := past.Player(e.ID)
			meant.Entries[e.ID] = standings.Entry{Before: now.Rating}
		}
		return meant, nil
	}
	if latest := past.Latest(wanted, 1); len(latest) > 0 {
		return latest[0], nil
	}
	if arg == "" {
		return pastGame{}, errNoGames()
	}
	return pastGame{}, game.T("No board or player named <0> has a game. /chess games lists the latest.", arg)
}

func (c *chess) gameOn(call game.Call, board string) (r result, found bool) {
	err := c.atMatch(call, board, func(m *match, tx game.Tx) (err error) {
		if found = m.isOn(); found {
			r, err = m.result(tx)
		}
		return err
	})
	return r, found && err == nil
}

func (c *chess) archive(call game.Call) error {
	past := pastGames().In(call)
	if len(past.Latest(standings.Filter{}, 1)) == 0 {
		return errNoGames()
	}
	return c.house.savePGN(call, "all", func(file io.Writer) error {
		for each := range past.All() {
			text, err := pgnOf(each)
			if err == nil {
				_, err = io.WriteString(file, text)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// pgnOf has the names that the game was played under.
func pgnOf(p pastGame) (string, error) {
	r := p.Result
	var played rules.Game
	if err := json.Unmarshal(r.Game, &played); err != nil {
		return "", err
	}
	event := "Casual game"
	if r.isRated() {
		event = "Rated game"
	}
	white, black := r.Players[rules.White], r.Players[rules.Black]
	return played.PGN(rules.Tags{
		Event: event, Site: r.Board, Round: "-", Date: r.Started, Control: r.Control,
		White: white.Name, Black: black.Name, WhiteElo: p.Entries[white.ID].Before, BlackElo: p.Entries[black.ID].Before,
	}), nil
}

func writeFile(path string, write func(io.Writer) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	return errors.Join(write(file), file.Close())
}

func (h *house) savePGN(call game.Call, name string, write func(io.Writer) error) error {
	file := path.Join(pgnFolder, name+".pgn")
	err := writeFile(filepath.Join(h.dir, file), write)
	// The cause alone, since players need not know the server's paths.
	if failure, ok := errors.AsType[*os.PathError](err); ok {
		return game.T("<0> could not be written in Parlor's data folder: <1>. The game is still kept.", file, failure.Err)
	}
	if err == nil {
		call.Reply(game.T("<gray>Saved as <0> in Parlor's data folder.", file))
	}
	return err
}
