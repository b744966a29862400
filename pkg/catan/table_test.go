package catan_test

import (
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/catan"
	"github.com/parlormc/parlor/pkg/catan/island"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	scale = rules.Scale(16)
	// Corners well inland and far enough apart to be settled together.
	middle, north, south rules.Corner = 23, 13, 40
)

type settings map[string]any

// table is a server with Settlers on it. Its helpers find things as a player does, by looking at blocks.
type table struct {
	*gametest.Server
	t        *testing.T
	ann, bob *gametest.Player
}

// newTable has a small island, no bots, no waiting and no dice, unless changes says otherwise.
func newTable(t *testing.T, about game.Server, changes settings) *table {
	t.Helper()
	t.Parallel()
	all := settings{
		"hex_radius": int(scale), "bots": false, "players_to_start": 2, "game_start_countdown": 0, "resource_timer": 86400,
		"tool_drop_chance": 0.0, "rare_drop_chance": 0.0,
	}
	maps.Copy(all, changes)
	server := gametest.Config{Settings: all, Server: about}.New(t, catan.New())
	return &table{server, t, server.Join("Ann"), server.Join("Bob")}
}

// newMatch has Ann on blue and Bob on red, just landed.
func newMatch(t *testing.T, changes settings) *table {
	t.Helper()
	all := settings{"players_to_start": 9}
	maps.Copy(all, changes)
	tb := newTable(t, game.Server{}, all)
	tb.startMatch()
	return tb
}

func (tb *table) startMatch() {
	tb.t.Helper()
	for _, line := range []string{"set.q Ann", "set.q Bob", "set.toteam Ann blue", "set.toteam Bob red", "set.start"} {
		tb.console(line)
	}
	tb.ann.Heard()
	tb.bob.Heard()
}

func (tb *table) console(line string) string {
	tb.t.Helper()
	answer, err := tb.Console(line)
	if err != nil {
		tb.t.Fatalf("%s: %v", line, err)
	}
	return answer
}

func (tb *table) says(what, text string, wanted ...string) {
	tb.t.Helper()
	for _, words := range wanted {
		if !strings.Contains(text, words) {
			tb.t.Errorf("%s is %q, which lacks %q", what, text, words)
		}
	}
}

func (tb *table) hears(p *gametest.Player, wanted ...string) {
	tb.t.Helper()
	tb.says("what "+p.Name+" heard", p.Heard(), wanted...)
}

func (tb *table) refused(p *gametest.Player, line, reason string) {
	tb.t.Helper()
	if _, err := p.Try(line); err == nil {
		tb.t.Errorf("%s could use /%s", p.Name, line)
	} else {
		tb.says("the refusal of /"+line, err.Error(), reason)
	}
}

func (tb *table) has(p *gametest.Player, token string, count int) {
	tb.t.Helper()
	if got := p.Has(token); got != count {
		tb.t.Errorf("%s has %d %s, want %d (heard %q)", p.Name, got, token, count, p.Heard())
	}
}

func (tb *table) block(pos voxel.Pos) string {
	return tb.Blocks(game.Region{World: tb.ann.Location.World, Box: voxel.Span(pos, pos)}).At(voxel.Pos{}).Name()
}

// nearest finds the closest block of a name within some blocks of a place.
func (tb *table) nearest(name string, from voxel.Pos, within int) voxel.Pos {
	tb.t.Helper()
	box := voxel.Span(from, from).Grow(voxel.Pos{X: within, Y: 6, Z: within})
	best, least := voxel.Pos{}, math.MaxInt
	for p, state := range tb.Blocks(game.Region{World: tb.ann.Location.World, Box: box}).All() {
		way := p.Add(box.Min).Sub(from)
		if d := way.X*way.X + way.Y*way.Y + way.Z*way.Z; d < least && state.Name() == name {
			best, least = p.Add(box.Min), d
		}
	}
	if least == math.MaxInt {
		tb.t.Fatalf("there is no %s within %d blocks of %v", name, within, from)
	}
	return best
}

func ground(p rules.Point) voxel.Pos {
	return voxel.Pos{X: int(math.Round(p.X)), Y: island.Ground, Z: int(math.Round(p.Z))}
}

// emptyChest takes all that fits from the nearest chest.
func (tb *table) emptyChest(p *gametest.Player) {
	tb.t.Helper()
	tb.openChest(p)
	p.Choose("Take all")
	p.Dismiss()
}

func (tb *table) openChest(p *gametest.Player) {
	tb.t.Helper()
	p.Use(tb.nearest("chest", p.Location.Block(), 6), "")
}

// settle leaves the player inside their new hut.
func (tb *table) settle(p *gametest.Player, c rules.Corner) {
	p.Use(ground(scale.Corner(c)), "settlement")
}

func (tb *table) useWorkbench(p *gametest.Player, token string) {
	tb.t.Helper()
	p.Use(tb.nearest("crafting_table", p.Location.Block(), 6), token)
}

func (tb *table) banner(p *gametest.Player) string {
	for _, banner := range gametest.Parts[game.Banner](tb.Server) {
		if banner.Player == p.ID {
			return banner.Text.String()
		}
	}
	return ""
}

func (tb *table) sidebar(p *gametest.Player) string {
	var lines []string
	for _, sidebar := range gametest.Parts[game.Sidebar](tb.Server) {
		for _, line := range sidebar.Lines {
			if slices.Contains(sidebar.Players, p.ID) {
				lines = append(lines, line.Text.String())
			}
		}
	}
	return strings.Join(lines, "\n")
}

// menu returns the words of a player's open menu, a button a line.
func menu(p *gametest.Player) string {
	open, _ := p.Menu()
	var lines []string
	for _, button := range open.Buttons {
		line := button.Name.String()
		for _, lore := range button.Lore {
			line += " | " + lore.String()
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func (tb *table) speed(p *gametest.Player) float64 {
	paces := gametest.Parts[game.Pace](tb.Server)
	return paces[slices.IndexFunc(paces, func(pace game.Pace) bool { return pace.Player == p.ID })].Speed
}

func (tb *table) entities(kind string) []game.Entity {
	return slices.DeleteFunc(gametest.Parts[game.Entity](tb.Server), func(e game.Entity) bool { return !is(kind)(e) })
}

func is(kind string) func(game.Entity) bool {
	return func(e game.Entity) bool { return e.Type == "minecraft:"+kind }
}

func (tb *table) worlds() (names []string) {
	for _, world := range gametest.Parts[game.World](tb.Server) {
		names = append(names, world.Name)
	}
	return names
}
