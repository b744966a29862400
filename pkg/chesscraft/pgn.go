package chesscraft

import (
	"encoding/json"
	"errors"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

const (
	pgnFolder = "pgn"
	// longestInChat is in bytes, and far below the length at which a client drops its connection.
	longestInChat = 8000
)

func (c *chess) pgn(call game.Call) error {
	h, err := readHistory(call)
	if err != nil {
		return err
	}
	meant, err := c.gameMeant(call, &h)
	if err != nil {
		return err
	}
	text, err := meant.pgn()
	if err != nil {
		return err
	}
	name := "game-" + strconv.Itoa(meant.number)
	if meant.number == 0 {
		name = "board-" + meant.Board
	}
	showPGN(call, meant, text)
	return c.house.savePGN(call, name, text)
}

func showPGN(call game.Call, p pastGame, text string) {
	_, moves, _ := strings.Cut(text, "\n\n")
	switch {
	case len(text) > longestInChat:
		call.Reply(game.T("The game is too long to show here."))
	case call.Sender().IsPlayer():
		call.Reply(game.T("<gold><0> - <1></gold> <2>", p.Players[rules.White], p.Players[rules.Black],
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
func (c *chess) gameMeant(call game.Call, h *history) (pastGame, error) {
	sender, arg := call.Sender(), strings.ToLower(strings.Join(call.Args(), ""))
	if number, err := strconv.Atoi(arg); err == nil {
		if number < 1 || number > len(h.games) {
			return pastGame{}, game.T("There is no game <0>. /chess games lists the latest.", number)
		}
		return h.games[number-1], nil
	}
	board, wanted := arg, func(p pastGame) bool { return p.Board == arg }
	switch person, known := h.find(arg); {
	case arg == "":
		board, _ = c.ownBoard(call)
		wanted = func(p pastGame) bool { return h.records[sender.ID] == nil || p.has(sender.ID) }
	case known && !slices.Contains(c.venues(call), arg):
		wanted = func(p pastGame) bool { return p.has(person) }
	}
	if on, found := c.gameOn(call, board); found {
		return pastGame{result: on, ratings: h.ratingsOf(on)}, nil
	}
	for _, past := range slices.Backward(h.games) {
		if wanted(past) {
			return past, nil
		}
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
	h, err := readHistory(call)
	if err != nil {
		return err
	}
	if len(h.games) == 0 {
		return errNoGames()
	}
	var all strings.Builder
	for _, past := range h.games {
		text, err := past.pgn()
		if err != nil {
			return err
		}
		all.WriteString(text)
	}
	return c.house.savePGN(call, "all", all.String())
}

func (p pastGame) pgn() (string, error) {
	var played rules.Game
	if err := json.Unmarshal(p.Game, &played); err != nil {
		return "", err
	}
	event := "Casual game"
	if p.isRated() {
		event = "Rated game"
	}
	return played.PGN(rules.Tags{
		Event: event, Site: p.Board, Round: "-", Date: p.Started, Control: p.Control,
		White: p.Players[rules.White].Name, Black: p.Players[rules.Black].Name,
		WhiteElo: p.ratings[rules.White], BlackElo: p.ratings[rules.Black],
	}), nil
}

func (h *house) savePGN(call game.Call, name, text string) error {
	file := path.Join(pgnFolder, name+".pgn")
	err := os.MkdirAll(filepath.Join(h.dir, pgnFolder), 0o750)
	if err == nil {
		err = os.WriteFile(filepath.Join(h.dir, file), []byte(text), 0o600)
	}
	// The cause alone, since players need not know the server's paths.
	if failure, ok := errors.AsType[*os.PathError](err); ok {
		return game.T("<0> could not be written in Parlor's data folder: <1>. The game is still kept.", file, failure.Err)
	}
	call.Reply(game.T("<gray>Saved as <0> in Parlor's data folder.", file))
	return err
}
