package main

import (
	"context"
	"fmt"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/lobby"
	"github.com/parlormc/parlor/pkg/game/rewards"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/pkg/voxel"
)

const moveTime, clearTime = 2 * time.Minute, 5 * time.Second

// wall is a room: one upright grid, and the game on it. Parlor saves it after every change.
type wall struct {
	Region  game.Region     `json:"region"`
	Grid    grid            `json:"grid"`
	Players lobby.Visitors  `json:"players"` // red and then yellow; the computer has no ID
	Over    bool            `json:"over"`
	Removed int64           `json:"removed"` // when it was taken down, in Unix milliseconds
	Cleared bool            `json:"cleared"` // whether the world has since saved the air
	Rewards rewards.Pending `json:"rewards"`

	four *four
}

func (w *wall) Handle(tx game.Tx, event game.Event) error {
	switch event := event.(type) {
	case game.Click:
		return w.play(tx, event.Player, event.Pos.X-w.Region.Box.Min.X)
	case game.Finished:
		return w.play(tx, w.Players[1].Player, event.Result.(int))
	case game.Resumed:
		w.think(tx)
	case game.Timer:
		if !w.Over {
			w.Players.Tell(tx, game.T("<gray>Nobody has moved for a while, so the grid is cleared."))
		}
		w.clear(tx)
	case game.Done:
		w.Rewards.Done(event)
		if event.Key == "air" {
			w.Cleared = true
			tx.ReleaseRegion(w.Region)
		}
		if w.Cleared && len(w.Rewards) == 0 {
			tx.Close()
		}
	}
	return nil
}

func (w *wall) seat(tx game.Tx, players ...game.Player) error {
	for _, player := range players {
		if err := w.Players.Admit(tx, player, game.T("You play <0>.", side(len(w.Players)))); err != nil {
			return err
		}
	}
	tx.After("clear", moveTime)
	return nil
}

// play may refuse at any point, since an error undoes all that came before it.
func (w *wall) play(tx game.Tx, player game.Player, column int) error {
	mover := w.Grid.turn()
	if len(w.Players) == int(mover) && !w.Players.Has(player.ID) {
		if err := w.seat(tx, player); err != nil {
			return err
		}
	}
	switch {
	case w.Over:
		return game.T("This game is over. The grid clears in a moment.")
	case len(w.Players) == int(mover) || w.Players[mover].ID != player.ID:
		return game.T("It is <0>'s turn.", mover)
	case len(w.Grid[column]) == rows:
		return game.T("That column is full. Choose another.")
	case w.Grid.drop(column):
		news := game.T("<gold><0> wins with four in a line!", player.Name)
		if player.ID == "" {
			news = game.T("<gold>Computer wins with four in a line!")
		}
		w.end(tx, player, false, news)
	case w.Grid.discs() == columns*rows:
		w.end(tx, player, true, game.T("<gold>The grid is full, so it is a draw."))
	default:
		tx.After("clear", moveTime)
		w.think(tx)
	}
	return nil
}

// think has the computer choose its move outside the room, on a copy of the grid.
func (w *wall) think(tx game.Tx) {
	if g := w.Grid; !w.Over && g.turn() == 1 && len(w.Players) == 2 && w.Players[1].ID == "" {
		tx.Go("think", func(context.Context) any { column, _ := g.best(5); return column })
	}
}

func (w *wall) end(tx game.Tx, mover game.Player, drawn bool, verdict game.Text) {
	result := standings.Duel(mover, w.Players[w.Grid.turn()].Player, drawn)
	w.four.results.Record(tx, result)
	if result.Rated && !drawn {
		w.Rewards.Pay(fmt.Sprint(tx.Now().UnixMilli()), mover, w.four.victoryCommands)
	}
	w.Over = true
	w.Players.Tell(tx, verdict)
	tx.After("clear", clearTime)
}

func (w *wall) clear(tx game.Tx) {
	w.Players.Release(tx)
	w.Grid, w.Over = grid{}, false
	tx.Cancel("clear")
	tx.Go("think", nil)
}

// takeDown keeps the room until the world has saved the air, so that a crash can't bring the wall
// back, and until any winner who is away has been paid.
func (w *wall) takeDown(tx game.Tx) error {
	w.clear(tx)
	w.Removed = tx.Now().UnixMilli()
	return nil
}

func (w *wall) Describe(scene game.Scene) {
	w.Rewards.Describe(scene)
	world, box := w.Region.World, w.Region.Box
	if w.Removed != 0 {
		if !w.Cleared {
			scene.Put("air", game.Restore{World: world, Origin: box.Min, Volume: voxel.Solid(box.Size(), voxel.Air), Since: w.Removed})
		}
		return
	}
	scene.Put("grid", game.Blocks{World: world, Origin: box.Min, Volume: voxel.Solid(box.Size(), "minecraft:blue_stained_glass")})
	for x, column := range w.Grid {
		for y, s := range column {
			disc := voxel.Solid(voxel.Pos{X: 1, Y: 1, Z: 1}, []voxel.State{"minecraft:red_concrete", "minecraft:yellow_concrete"}[s])
			scene.Put(fmt.Sprint("disc/", x, "/", y), game.Blocks{World: world, Origin: box.Min.Add(voxel.Pos{X: x, Y: y}), Layer: 1, Volume: disc})
		}
	}
	scene.Put("target", game.Target{Region: w.Region, Reach: 16, Revision: w.Grid.discs()})
	scene.Put("guard", game.Guard{Region: w.Region, Deny: []game.Action{game.Break, game.Build, game.Change}})
	front := game.StandingIn(world, box.Min.Add(voxel.Pos{X: columns / 2, Z: 6}), voxel.North)
	w.Players.Describe(scene, game.Visit{World: world, Site: box.Grow(voxel.Pos{X: 16, Y: 16, Z: 16}), Entrance: &front})
}
