package hub

import (
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/lobby"
	"github.com/parlormc/parlor/pkg/voxel"
)

// room draws the garden once, and from then on only greets players and works its own signs.
type room struct {
	World string `json:"world"`
	// Since is that of the garden's restore, and zero once the world has saved it.
	Since int64 `json:"since,omitempty"`
	// Furnished says that the games have been asked for their board, table, signs and leaderboards.
	Furnished bool `json:"furnished,omitempty"`
	// Signs have a button's command in place of a queue.
	Signs lobby.JoinSigns `json:"signs,omitempty"`
}

func kind() game.Kind[*room] {
	return game.Kind[*room]{Name: "parlor-lobby", Version: 1, New: func() *room { return new(room) }}
}

// button is a sign that gives a command for the player who clicks it.
type button struct {
	side, place  int
	command      string
	title, label game.Text
}

func buttons() []button {
	chess := game.TC("sign", "<b>Chess")
	return []button{
		{chessSide, 0, "chess ai beginner", chess, game.TC("sign", "vs the computer")},
		{chessSide, 1, "chess play", chess, game.TC("sign", "vs a player")},
		{chessSide, 2, "chess puzzle", chess, game.TC("sign", "Solve a puzzle")},
		{settlersSide, 0, "set.solo", game.TC("sign", "<b>Settlers"), game.TC("sign", "vs bots")},
	}
}

func (r *room) Handle(tx game.Tx, event game.Event) error {
	switch event := event.(type) {
	case game.Arrived:
		// Settlers adds a line like the second, since this is its lobby too.
		tx.Tell(event.Player.ID, game.T("<gold><b>Welcome to Parlor!</b> To play chess or Settlers, right-click a sign on the terrace."))
		tx.Tell(event.Player.ID, game.T("<gold>To play chess, type <click:suggest_command:'/chess play'><u>/chess play</u></click>.</gold> <0>",
			game.Link(game.T("<aqua>[<0>]", game.T("Open the menu")), "chess")))
	case game.Attempt:
		if command := r.Signs.Attempted(tx, event, mayBuild); command != "" {
			tx.Emit(game.Perform{Player: event.Sender.ID, Line: command})
		}
	case game.Done:
		r.Since = 0
	}
	return nil
}

// Recognize lets the garden be dug again where a crash has undone it.
func (r *room) Recognize(game.Tx, game.Region, game.Inspection) (func(voxel.Pos, voxel.State) bool, error) {
	return isGenerated, nil
}

func (r *room) Describe(scene game.Scene) {
	if r.Since != 0 {
		scene.Group("garden", r.Since, func() {
			scene.Put("garden", game.Restore{World: r.World, Origin: bounds().Min, Volume: drawGarden(), Since: r.Since})
		})
	}
	r.Signs.Describe(scene, func(command string) []game.Line {
		for _, b := range buttons() {
			if b.command == command {
				return []game.Line{{Text: b.title}, {Text: b.label}, {}, {Text: game.TC("sign", "Click to play")}}
			}
		}
		return nil
	})
}
