package main

import (
	"fmt"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	moveTime  = 2 * time.Minute
	clearTime = 5 * time.Second
)

// wall is a room: one upright grid, and the game on it. Parlor saves it after every change.
type wall struct {
	Region game.Region `json:"region"`
	Grid   grid        `json:"grid"`
	// Players has red and then yellow. Whoever drops a side's first disc plays it.
	Players []game.Player `json:"players"`
	Over    bool          `json:"over"`
	// Removed is when the wall was taken down, in Unix milliseconds, or 0.
	Removed int64 `json:"removed"`
}

func (w *wall) Handle(tx game.Tx, event game.Event) error {
	switch event := event.(type) {
	case game.Click:
		return w.play(tx, event.Player, event.Pos.X-w.Region.Box.Min.X)
	case game.Timer:
		if !w.Over {
			w.tell(tx, game.T("<gray>Nobody has moved for a while, so the grid is cleared."))
		}
		*w = wall{Region: w.Region}
	case game.Done:
		tx.Close()
	}
	return nil
}

// play may refuse at any point, since an error undoes all that came before it.
func (w *wall) play(tx game.Tx, player game.Player, column int) error {
	mover := w.Grid.turn()
	if len(w.Players) == int(mover) && !slices.Contains(w.Players, player) {
		w.Players = append(w.Players, player)
		tx.Tell(player.ID, game.T("You play <0>.", mover))
	}
	switch {
	case w.Over:
		return game.T("This game is over. The grid clears in a moment.")
	case len(w.Players) == int(mover) || w.Players[mover].ID != player.ID:
		return game.T("It is <0>'s turn.", mover)
	case len(w.Grid[column]) == rows:
		return game.T("That column is full. Choose another.")
	}
	switch {
	case w.Grid.drop(column):
		w.end(tx, game.T("<gold><0> wins with four in a line!", player.Name))
	case w.Grid.discs() == columns*rows:
		w.end(tx, game.T("<gold>The grid is full, so it is a draw."))
	default:
		tx.After("clear", moveTime)
	}
	return nil
}

func (w *wall) end(tx game.Tx, verdict game.Text) {
	w.Over = true
	w.tell(tx, verdict)
	tx.After("clear", clearTime)
}

func (w *wall) tell(tx game.Tx, text game.Text) {
	for _, player := range w.Players {
		tx.Tell(player.ID, text)
	}
}

// takeDown keeps the room until the world has saved the air, so that a crash can't bring the wall back.
func (w *wall) takeDown(tx game.Tx) error {
	w.Removed = tx.Now().UnixMilli()
	tx.Cancel("clear")
	return nil
}

func (w *wall) Describe(scene game.Scene) {
	world, box := w.Region.World, w.Region.Box
	if w.Removed != 0 {
		scene.Put("air", game.Restore{World: world, Origin: box.Min, Volume: voxel.Solid(box.Size(), voxel.Air), Since: w.Removed})
		return
	}
	scene.Put("grid", game.Blocks{World: world, Origin: box.Min, Volume: voxel.Solid(box.Size(), "minecraft:blue_stained_glass")})
	for x, column := range w.Grid {
		for y, s := range column {
			disc := voxel.Solid(voxel.Pos{X: 1, Y: 1, Z: 1}, voxel.NewState(s.String()+"_concrete", nil))
			scene.Put(fmt.Sprint("disc/", x, "/", y), game.Blocks{World: world, Origin: box.Min.Add(voxel.Pos{X: x, Y: y}), Layer: 1, Volume: disc})
		}
	}
	scene.Put("target", game.Target{Region: w.Region, Reach: 16, Revision: w.Grid.discs()})
	scene.Put("guard", game.Guard{Region: w.Region, Deny: []game.Action{game.Break, game.Build, game.Change}})
}
