package history

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"path"
	"path/filepath"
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

// Export shows a game as PGN, and saves it under the data folder dir.
func Export(call game.Call, dir string, g Game) error {
	text, err := PGN(g)
	if err != nil {
		return err
	}
	name := "game-" + strconv.Itoa(g.Number)
	if g.Number == 0 {
		name = "board-" + g.Result.Board
	}
	showPGN(call, g, text)
	return savePGN(call, dir, name, func(file io.Writer) error {
		_, err := io.WriteString(file, text)
		return err
	})
}

// ExportAll saves every finished game in one file under the data folder dir.
func ExportAll(call game.Call, dir string) error {
	past := Topic().In(call)
	if len(past.Latest(standings.Filter{}, 1)) == 0 {
		return ErrNoGames()
	}
	return savePGN(call, dir, "all", func(file io.Writer) error {
		for each := range past.All() {
			text, err := PGN(each)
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

func showPGN(call game.Call, p Game, text string) {
	_, moves, _ := strings.Cut(text, "\n\n")
	switch {
	case len(text) > longestInChat:
		call.Reply(game.T("The game is too long to show here."))
	case call.Sender().IsPlayer():
		call.Reply(game.T("<gold><0> - <1></gold> <2>", PlayerOf(p, rules.White), PlayerOf(p, rules.Black),
			game.Clipboard(game.T("<aqua>[Copy the PGN]"), oneLine(text))))
		call.Reply(game.Plain(oneLine(moves)))
	default:
		for line := range strings.SplitSeq(strings.TrimSpace(text), "\n") {
			call.Reply(game.Plain(line))
		}
	}
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// PGN writes a game under the names that it was played with.
func PGN(p Game) (string, error) {
	r := p.Result
	var played rules.Game
	if err := json.Unmarshal(r.Game, &played); err != nil {
		return "", err
	}
	event := "Casual game"
	if p.Void {
		event = "Void game"
	} else if r.IsRated() {
		event = "Rated game"
	}
	white, black := r.Players[rules.White], r.Players[rules.Black]
	return played.PGN(rules.Tags{
		Event: event, Site: r.Board, Round: "-", Date: r.Started, Control: r.Control,
		White: white.Name, Black: black.Name, WhiteElo: p.Entries[white.ID].Before, BlackElo: p.Entries[black.ID].Before,
	}), nil
}

func savePGN(call game.Call, dir, name string, write func(io.Writer) error) error {
	file := path.Join(pgnFolder, name+".pgn")
	err := writeFile(filepath.Join(dir, file), write)
	// The cause alone, since players need not know the server's paths.
	if failure, ok := errors.AsType[*os.PathError](err); ok {
		return game.T("<0> could not be written in Parlor's data folder: <1>. The game is still kept.", file, failure.Err)
	}
	if err == nil {
		call.Reply(game.T("<gray>Saved as <0> in Parlor's data folder.", file))
	}
	return err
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
