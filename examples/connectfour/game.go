package main

import (
	_ "embed" // for the messages
	"slices"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

//go:generate go run github.com/parlormc/parlor/pkg/game/listmessages
//go:embed messages.list
var messages string

const mayBuild = "four.build"

func newGame() game.Game {
	walls := game.Kind[*wall]{Name: "four-wall", Version: 1, New: func() *wall { return new(wall) }}
	return game.Game{
		Name:        "four",
		Messages:    messages,
		Rooms:       []game.AnyKind{walls},
		Permissions: []game.Permission{{Node: mayBuild, Grant: game.Operators, Description: "Put up and take down Connect Four grids"}},
		Commands: []game.Command{{
			Name: "four create", Usage: "<name>", Help: "Put up a grid to your north", Permission: mayBuild,
			Run: func(call game.Call) error { return create(call, walls) },
		}, {
			Name: "four remove", Usage: "<name>", Help: "Take a grid down", Permission: mayBuild,
			Run:      func(call game.Call) error { return walls.Update(call, call.Args()[0], (*wall).takeDown) },
			Complete: func(call game.Call) []string { return call.Rooms(walls.Name) },
		}},
	}
}

func create(call game.Call, walls game.Kind[*wall]) error {
	at := call.Sender().Location
	corner := at.Block().Add(voxel.Pos{X: -columns / 2, Z: -6})
	region := game.Region{World: at.World, Box: voxel.Span(corner, corner.Add(voxel.Pos{X: columns - 1, Y: rows - 1}))}
	site, err := call.Survey(region)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(site.Blocks.Palette(), func(s voxel.State) bool { return !s.IsAir() }) {
		return game.T("There is something in the way, between <0> and <1>. Clear it, or stand elsewhere.", region.Box.Min, region.Box.Max)
	}
	err = walls.Create(call, call.Args()[0], func(w *wall, tx game.Tx) error {
		w.Region = region
		return tx.ClaimRegion(region)
	})
	if err == nil {
		call.Reply(game.T("<green>Click a column to drop a disc."))
	}
	return err
}
