package catan_test

import (
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/catan"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

const template = "settlers_template"

// makingTemplate has Ann, an operator, ask for a template, which the server then lists among its worlds.
func makingTemplate(t *testing.T, changes settings) *table {
	t.Helper()
	worlds := []string{gametest.World}
	changes["players_to_start"] = 9
	tb := newTable(t, game.Server{Worlds: worlds}, changes)
	tb.ann.Operator = true
	tb.refused(tb.ann, "set.template edit", "no template yet")
	tb.ann.Run("set.template create")
	worlds[0] = template
	return tb
}

func (tb *table) finishTemplate() {
	tb.t.Helper()
	tb.Advance(time.Second)
	tb.SaveWorld()
	tb.hears(tb.ann, "The template is ready")
}

func (tb *table) matchWorld() game.World {
	tb.t.Helper()
	for _, world := range gametest.Parts[game.World](tb.Server) {
		if world.Name == tb.ann.Location.World {
			return world
		}
	}
	tb.t.Fatalf("Ann is in %s", tb.ann.Location.World)
	return game.World{}
}

func TestATemplateIsMadeAcrossCrashesAndThenLeftToItsOwner(t *testing.T) {
	tb := makingTemplate(t, settings{"redX": -150})
	for range 2 {
		tb.Crash(time.Minute)
		tb.refused(tb.ann, "set.template create", "still being made")
		tb.refused(tb.ann, "set.template edit", "still being made")
		if worlds := gametest.Parts[game.World](tb.Server); len(worlds) != 1 || !worlds[0].Keep {
			t.Fatalf("the worlds are %v", worlds)
		}
	}
	if restores := gametest.Parts[game.Restore](tb.Server); len(restores) != 1 || !restores[0].Volume.IsBlank() {
		t.Errorf("the world is saved by %v, which must draw nothing", restores)
	}
	tb.finishTemplate()
	if n := len(gametest.Parts[game.World](tb.Server)) + len(gametest.Parts[game.Blueprint](tb.Server)); n > 0 {
		t.Errorf("%d parts of the template are still described", n)
	}
	tb.refused(tb.ann, "set.template create", "never overwritten")

	tb.startMatch()
	if world := tb.matchWorld(); world.Template != template {
		t.Errorf("the match's template is %q", world.Template)
	}
	if at := tb.ann.Location; scale.Wreck(rules.Blue).Distance(rules.Point{X: at.X, Z: at.Z}) > 2 {
		t.Errorf("Ann landed at %v, and not at her wreck", at)
	}
	if at := tb.bob.Location.Block(); at.X != -150 {
		t.Errorf("Bob landed at %v, and not at his configured spawn", at)
	}
	tb.refused(tb.ann, "set.template edit", "Leave your game first")
}

func TestAMatchDoesWithoutAHalfMadeTemplate(t *testing.T) {
	tb := makingTemplate(t, settings{})
	tb.startMatch()
	if world := tb.matchWorld(); world.Template != "" {
		t.Errorf("the match's template is %q", world.Template)
	}
}

func TestAMatchDoesWithoutATemplateForHexesOfAnotherSize(t *testing.T) {
	tb := makingTemplate(t, settings{})
	tb.finishTemplate()
	resized := catan.New()
	for _, setting := range resized.Settings {
		switch setting.Key {
		case "hex_radius":
			*setting.Value.(*int) = int(scale) + 1
		case "game_start_countdown":
			*setting.Value.(*int) = 0
		}
	}
	if err := resized.Start(game.Env{}); err != nil {
		t.Fatal(err)
	}
	tb.Crash(0, resized)
	tb.says("the status", tb.console("set.template status"), "hex_radius is 16")
	tb.startMatch()
	if world := tb.matchWorld(); world.Template != "" {
		t.Errorf("the match's template is %q", world.Template)
	}
}

func TestAnOwnersWorldIsNeverMadeIntoATemplate(t *testing.T) {
	tb := newTable(t, game.Server{Worlds: []string{"Settlers_Template"}}, nil)
	tb.ann.Operator = true
	tb.refused(tb.ann, "set.template create", "never overwritten")
	tb.refused(tb.ann, "set.template leave", "not in the template")
	tb.refused(tb.bob, "set.template create", "settlers.admin_commands")
	tb.refused(tb.bob, "set.template edit", "settlers.block_manipulation")
	if worlds := gametest.Parts[game.World](tb.Server); len(worlds) > 0 {
		t.Errorf("the worlds are %v", worlds)
	}
}
