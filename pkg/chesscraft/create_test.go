package chesscraft_test

import (
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

func builder(p *park) *gametest.Player {
	op := p.Join("Op")
	op.Operator = true
	op.Location = game.StandingIn(gametest.World, voxel.Pos{X: -200, Y: 64, Z: -200}, voxel.West)
	return op
}

func TestWhereABoardGoes(t *testing.T) {
	for args, want := range map[string]string{
		"":                       "a1 at -200 63 -200 and White advancing west",
		"STANDARD":               "a1 at -200 63 -200 and White advancing west",
		"~5 ~ ~-5 East":          "a1 at -195 64 -205 and White advancing east",
		"standard 7 312 9 south": "a1 at 7 312 9 and White advancing south",
		"146 63 100 north":       "a1 at 146 63 100",
	} {
		wantWords(t, builder(emptyPark(t)).Run("chess board create Yard "+args), "Created the board yard, with "+want)
	}
}

func TestABoardThatCannotStandIsRefused(t *testing.T) {
	p := emptyPark(t)
	op, writes := builder(p), p.Writes()
	p.SetBlock(voxel.Pos{X: 500, Y: 66}, "minecraft:chest")
	p.SetBlock(voxel.Pos{X: 600, Y: 62}, "minecraft:chest")
	for args, reason := range map[string]string{
		"yard marble":             "use one of club, courtyard, monument, pocket, standard",
		"yard 145 63 100 north":   "would overlap park",
		"yard 100 70 100 north":   "would overlap park",
		"yard 0 313 0 north":      "Put its floor between -64 and 312",
		"yard 0 -65 0 north":      "beyond the world's height",
		"yard 500 63 0 north":     "bury the chest at 500 66 0",
		"yard 600 63 0 north":     "bury the chest at 600 62 0",
		"Park":                    "already a board named park",
		"<red>a":                  "<red>a can't be a board's name",
		"yard 0 63 0 up":          "use north, east, south or west",
		"yard 0 63.5 0 north":     "63.5 is not a block coordinate",
		"yard 30000000 63 0 east": "within the world's border",
		"yard 0 63 0":             "Usage:",
		"yard standard 0 63 0":    "Usage:",
	} {
		wantRefusal(t, op.Try, "chess board create "+args, reason)
	}
	wantRefusal(t, p.ann.Try, "chess board create yard", "You need the permission chess.board.create")
	wantRefusal(t, p.Console, "chess board create yard", "Add <x> <y> <z>")
	wantEqual(t, "writes", p.Writes(), writes)
}

func TestReplacingABuildingNeedsConfirmation(t *testing.T) {
	hut := voxel.Pos{X: -215, Y: 64, Z: -200}
	for name, test := range map[string]struct {
		then  func(*park, *gametest.Player)
		built bool
	}{
		"confirm":       {func(_ *park, op *gametest.Player) { op.Run("chess board confirm") }, true},
		"after a crash": {func(p *park, op *gametest.Player) { p.Crash(time.Hour); op.Run("chess board confirm") }, true},
		"cancel":        {func(_ *park, op *gametest.Player) { op.Run("chess board cancel") }, false},
		"wait":          {func(p *park, _ *gametest.Player) { p.Advance(2 * time.Minute) }, false},
		"a chest meanwhile": {func(p *park, op *gametest.Player) {
			p.SetBlock(hut.Up(1), "minecraft:chest")
			wantRefusal(p.t, op.Try, "chess board confirm", "bury the chest")
		}, false},
	} {
		t.Run(name, func(t *testing.T) {
			p := emptyPark(t)
			op := builder(p)
			p.SetBlock(hut, "minecraft:oak_planks")

			wantWords(t, op.Run("chess board create yard"), "replace the oak planks at -215 64 -200")
			site := game.Region{World: gametest.World, Box: voxel.Span(voxel.Pos{X: -240, Y: 63, Z: -240}, voxel.Pos{X: -195, Y: 70, Z: -195})}
			wantEqual(t, "outline", gametest.Parts[game.Outline](p.Server)[0], game.Outline{Player: op.ID, Region: site})
			wantEqual(t, "the hut", p.Block(hut), "minecraft:oak_planks")
			test.then(p, op)

			wantEqual(t, "built", p.Block(hut) == voxel.Air, test.built)
			wantEqual(t, "outlines", len(gametest.Parts[game.Outline](p.Server)), 0)
			wantRefusal(t, op.Try, "chess board confirm", "Nothing is waiting")
		})
	}
}

func TestABoardIsGuardedToItsEdges(t *testing.T) {
	for _, creatures := range []bool{false, true} {
		p := newPark(t, gametest.Config{Settings: map[string]any{"creatures_spawn": creatures}}, voxel.North)
		low, high := voxel.Pos{X: 95, Y: 63, Z: 60}, voxel.Pos{X: 140, Y: 70, Z: 105}
		for _, action := range []game.Action{game.Break, game.Build, game.Use, game.Change, game.Spawn} {
			denied := action != game.Spawn || !creatures
			for pos, want := range map[voxel.Pos]bool{
				low: denied, high: denied, low.Up(-1): false, high.Add(voxel.Pos{X: 1}): false, high.Up(2): false,
				high.Up(1): denied && (action == game.Build || action == game.Spawn),
			} {
				wantEqual(t, string(action)+" at "+pos.String(), p.Denies(action, pos), want)
			}
		}
	}
}

func TestHelpAndCompletionFollowPermissions(t *testing.T) {
	p := emptyPark(t)
	op := builder(p)
	wantWords(t, op.Run("chess help board"), "/chess board create <name>")
	wantEqual(t, "Ann is shown building", strings.Contains(p.ann.Run("chess help")+p.ann.Run("chess help 2"), "create"), false)
	wantEqual(t, "Ann's commands", strings.Join(p.ann.Complete("chess "), " "), "accept adjourn ai challenge claim clock decline deny draw fen games "+
		"help hint invite leave list menu move pgn play puzzle rematch resign resume review seasons setup spectate stats takeback top "+
		"tournament tournaments undo view watch withdraw")
	for args, want := range map[string]string{
		"": "", "yard ": "club courtyard monument pocket standard", "yard standard ": "-200", "yard 1 ": "63", "yard standard 1 2 3 n": "north",
	} {
		wantEqual(t, args, strings.Join(op.Complete("chess board create "+args), " "), want)
	}
}
