package confirm

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/game"
)

const (
	timeLimit = 2 * time.Minute
	// consoleRoom names the room of every sender who is not a player.
	consoleRoom = "console"
)

// Kind returns the kind of the rooms in which commands wait.
func Kind() game.Kind[*Pending] {
	return game.Kind[*Pending]{Name: "chess-draft", Version: 1, New: func() *Pending { return new(Pending) }}
}

// Pending is the room of a command that waits for its sender to confirm it. It is named by their id.
type Pending struct {
	Command string        `json:"command"`
	Args    []string      `json:"args"`
	From    game.Location `json:"from"`
	Asked   Question      `json:"asked"`
}

func (d *Pending) line() string { return d.Command + " " + strings.Join(d.Args, " ") }

// Handle implements [game.Room].
func (d *Pending) Handle(tx game.Tx, event game.Event) error {
	if _, expired := event.(game.Timer); expired {
		if name := tx.Room().Name; name != consoleRoom {
			tx.Tell(game.PlayerID(name), game.T("<gray>/<0> was not confirmed, so nothing was done.", d.line()))
		}
		tx.Close()
	}
	return nil
}

// Describe implements [game.Room].
func (d *Pending) Describe(scene game.Scene) {
	if name := scene.Room().Name; name != consoleRoom {
		scene.Put("outline", game.Outline{Player: game.PlayerID(name), Region: d.Asked.Site})
	}
}

func take(call game.Call) (taken Pending, err error) {
	err = Kind().Update(call, roomName(call), func(d *Pending, tx game.Tx) error {
		taken = *d
		tx.Close()
		return nil
	})
	if errors.Is(err, game.ErrNoRoom) {
		err = game.T("Nothing is waiting for your word. A question stays open for two minutes.")
	}
	return taken, err
}

func roomName(call game.Call) string { return cmp.Or(string(call.Sender().ID), consoleRoom) }
