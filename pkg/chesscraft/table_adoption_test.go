package chesscraft_test

import (
	"bytes"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

func TestARefusedTableKeepsItsLabelsAndMarksWhatIsWrong(t *testing.T) {
	n := newInn(t).buildBlocks()
	sign := voxel.Pos{X: -1, Y: 64, Z: 9}
	_, err := n.ann.WriteSign(sign, "[ChessTable]", "inn")
	mentions(t, err, "permission chess.table.adopt")
	mentions(t, n.builder.Run("chess table list"), "no chess tables")

	_, err = n.builder.WriteSign(sign, "[ChessTable]", "inn")
	mentions(t, err, "could not calibrate board orientation against the standard start", "/chess table label", "stays pending")
	n.labelAll()
	n.SetBlock(above("g7"), voxel.Air)
	n.Crash(time.Minute)
	_, err = n.builder.Try("chess table check inn")
	mentions(t, err, "g7 (at 6.5 64 1.5) has nothing, and needs a black pawn")
	mentions(t, n.glassOn("g7"), "red")
	mentions(t, n.builder.Run("chess table list"), "inn: pending")
	_, err = n.ann.Try("chess play inn")
	mentions(t, err, "not ready")

	n.SetBlock(above("g7"), "minecraft:player_head[rotation=5]")
	n.SetContents(above("g7"), "p")
	mentions(t, n.builder.Run("chess table check inn"), "ready")
	if n.glassOn("g7") != "" || !n.Denies(game.Break, above("g7")) || !n.Denies(game.Change, above("e4").Up(-1)) {
		t.Error("the table is still marked, or is not protected")
	}
}

func TestABuilderLabelsTheModelAndTheChairThatTheyLookAt(t *testing.T) {
	n := newInn(t).buildBlocks()
	n.SetBlock(chairOf("white"), "minecraft:hay_block[axis=y]")
	_, err := n.builder.Try("chess table adopt inn 7 63 7 0 63 0")
	mentions(t, err, "Chair2 is missing")
	n.builder.Location = game.StandingIn(gametest.World, above("e4").Up(3), voxel.North)

	n.builder.LookAt(topOf("e4"))
	_, err = n.builder.Try("chess table label inn white pawn")
	mentions(t, err, "not part of a model")
	n.builder.LookAt(topOf("d2").Add(voxel.Point{Y: 0.9}))
	mentions(t, n.builder.Run("chess table label inn White Pawn"), "a white pawn, with 8 of it")
	n.builder.Location.Y += 4
	n.builder.LookAt(chairOf("white").Corner().Add(voxel.Point{X: 0.5, Y: 0.9, Z: 0.5}))
	mentions(t, n.builder.Run("chess table chair inn 1"), "Chair1 is at 4 64 9")

	n.labelAll()
	mentions(t, n.builder.Run("chess table check inn"), "ready")
}

func TestBadTableCommandsSayWhy(t *testing.T) {
	readyInns(t, func(t *testing.T, n *inn) {
		for line, want := range map[string]string{
			"adopt inn 0 63 0 7 63 7":        "already a table named inn",
			"adopt twin 0 63 0 7 63 7":       "within the space of inn",
			"adopt a.b 0 63 0 7 63 7":        "can't be a board's name",
			"adopt far 0 63 0 7 63 x":        "x is not a block coordinate",
			"adopt far 100 63 100 107 63 99": "not square",
			"label inn red king":             "red is not a side",
			"label inn white duke":           "duke is not a piece",
			"label inn white king 0 64 0":    "remove it and adopt it again",
			"chair inn 3":                    "no 3",
			"chair inn 1 4 70 9":             "nothing to sit on",
			"check nowhere":                  "no table named nowhere",
		} {
			_, err := n.builder.Try("chess table " + line)
			mentions(t, err, want)
		}
		_, err := n.Console("chess board create inn 200 63 200 north")
		mentions(t, err, "already")
	})
}

func TestRemovingATableLeavesItAsBuiltForGood(t *testing.T) {
	readyInns(t, func(t *testing.T, n *inn) {
		built := n.build()
		n.begin("e4 d5 exd5")
		mentions(t, n.builder.Run("chess table remove inn"), "Ann and Bob are playing at the table inn")
		n.bob.Run("chess move Qxd5")

		n.builder.Run("chess board confirm")
		mentions(t, n.ann.Heard(), "An operator has removed the table inn. The game is adjourned.")
		n.Crash(time.Minute)
		if waiting := len(gametest.Parts[game.Adopted](n.Server)) + len(gametest.Parts[game.Restore](n.Server)); waiting == 0 {
			t.Error("the pieces were let go before the world had saved them")
		}
		n.SaveWorld()

		if n.build() != built || n.Denies(game.Break, above("e2")) || len(gametest.Parts[game.Adopted](n.Server)) > 0 {
			t.Error("the build is not the builder's again")
		}
		mentions(t, n.builder.Run("chess table list"), "no chess tables")
	})
}

func TestTheLogSaysHowToMakeATableOnlyWhileThereIsNone(t *testing.T) {
	var log bytes.Buffer
	logged := func() game.Game {
		g := chesscraft.New()
		start := g.Start
		g.Start = func(env game.Env) error {
			env.Log = slog.New(slog.NewTextHandler(&log, nil))
			return start(env)
		}
		return g
	}
	n := &inn{Server: gametest.New(t, logged()), t: t}
	n.Crash(time.Minute)
	if strings.Count(log.String(), "[ChessTable]") != 1 {
		t.Errorf("the log has %s", &log)
	}

	n.buildEntities()
	n.summon("Chair1", voxel.Point{X: 4.5, Y: 64, Z: 8.5}, 0, 0)
	n.summon("Chair2", voxel.Point{X: 4.5, Y: 64, Z: 6.5}, 0, 0)
	n.summon("", topOf("e4"), 0, 0, "ChessTable")
	mentions(t, &log, "Chair1 plays White", "table=table1")

	log.Reset()
	next := logged()
	if err := next.Start(game.Env{Dir: t.TempDir()}); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(next.Stop)
	n.Crash(time.Minute, next)
	if log.Len() > 0 {
		t.Errorf("with a table, the log has %s", &log)
	}
}
