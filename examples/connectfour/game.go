package main

import (
	"embed"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/lobby"
	"github.com/parlormc/parlor/pkg/game/rewards"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/pkg/voxel"
)

//go:generate go run github.com/parlormc/parlor/pkg/game/listmessages
//go:embed locales
var locales embed.FS

const mayBuild = "four.build"

// four is what the commands and the rooms share.
type four struct {
	walls           game.Kind[*wall]
	results         standings.Topic[standings.Summary]
	victoryCommands []string
}

func newGame() game.Game {
	f := &four{results: standings.Summaries("four")}
	f.walls = game.Kind[*wall]{Name: "four-wall", Version: 1, New: func() *wall { return &wall{four: f} }}
	duels := lobby.Duels{Game: "four", Wait: time.Minute, Start: f.start}
	name := game.WordArg("name", f.walls.Names)
	create := func(call game.Call) error { return f.create(call, name.Get(call)) }
	remove := func(call game.Call) error { return f.walls.Update(call, name.Get(call), (*wall).takeDown) }
	solo := func(call game.Call) error { return f.start(call, call.Sender().Player, game.Player{Name: "Computer"}) }
	line := func(n int, r standings.Record) game.Text { return game.T("<0>. <1> <2>", n, r.Name, r.Rating) }
	return game.Game{
		Name: "four", Title: game.T("Connect Four"), Locales: locales,
		Rooms: []game.AnyKind{f.walls, duels.Kind()}, Topics: []game.Topic{f.results},
		Settings:    []game.Setting{rewards.Setting("victory_commands", "Run for {player}, who has beaten a person.", &f.victoryCommands)},
		Permissions: []game.Permission{{Node: mayBuild, Grant: game.Operators, Description: "Put up and take down Connect Four grids"}},
		Commands: append(duels.Commands(),
			game.Command{Name: "four create", Help: "Put up a grid to your north", Permission: mayBuild, Run: create}.With(name),
			game.Command{Name: "four remove", Help: "Take a grid down", Permission: mayBuild, Run: remove}.With(name),
			game.Command{Name: "four ai", Help: "Play the computer", PlayersOnly: true, Run: solo},
			game.Command{Name: "four top", Help: "Show the best ratings", Run: f.results.Leaderboard(standings.ByRating, game.T("Nobody is rated yet."), line)},
		),
	}
}

// start seats two players at any free grid.
func (f *four) start(call game.Call, players ...game.Player) error {
	free := func(w *wall, _ game.RoomView) lobby.Fit {
		return lobby.PreferredIf(w.Removed == 0 && len(w.Players) == 0)
	}
	search := lobby.Search[*wall]{Rooms: f.walls.IDs(call), Fit: free}
	return search.Enter(call, func(w *wall, tx game.Tx) error { return w.seat(tx, players...) })
}

func (f *four) create(call game.Call, name string) error {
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
	err = f.walls.Create(call, name, func(w *wall, tx game.Tx) error {
		w.Region = region
		return tx.ClaimRegion(region)
	})
	if err == nil {
		call.Reply(game.T("<green>Click a column to drop a disc."))
	}
	return err
}
