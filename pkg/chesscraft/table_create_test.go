package chesscraft_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

// The table of these tests has its middle at 0 64 0, and White advances north.
const createInn = "chess table create inn pocket 0 64 0 north"

func (n *inn) terrain() string {
	around := game.Region{World: gametest.World, Box: voxel.Span(voxel.Pos{X: -3, Y: 62, Z: -4}, voxel.Pos{X: 3, Y: 69, Z: 4})}
	var seen strings.Builder
	for _, state := range n.Blocks(around).All() {
		seen.WriteString(string(state))
	}
	return seen.String()
}

// expectDisplays reads the position from the tags and places of the displays, and counts those beside the plate.
func (n *inn) expectDisplays(want string, wantAside int) {
	n.t.Helper()
	tags, ranks, aside := regexp.MustCompile(`Tags:\["(White|Black)","(\w+)"`), [8][8]string{}, 0
	for _, part := range gametest.Parts[game.Adopted](n.Server) {
		named, at := tags.FindStringSubmatch(part.Members[0].Snapshot), part.Members[0].At.Point().Add(part.Offset)
		if named == nil {
			continue
		}
		letter := strings.Replace(named[2], "Kn", "N", 1)[:1]
		if named[1] == "Black" {
			letter = strings.ToLower(letter)
		}
		if cell := at.Add(voxel.Point{X: 0.5, Z: 0.5}).Scale(4).Block(); cell.X >= 0 && cell.X < 8 {
			ranks[cell.Z][cell.X] += letter
		} else {
			aside++
		}
	}
	var seen string
	for _, rank := range ranks {
		seen += "/"
		for _, letters := range rank {
			seen += fmt.Sprintf("%1s", letters)
		}
	}
	for gap := 8; gap > 0; gap-- {
		seen = strings.ReplaceAll(seen, strings.Repeat(" ", gap), fmt.Sprint(gap))
	}
	if seen[1:] != want || aside != wantAside {
		n.t.Errorf("the table shows %s and %d aside, want %s and %d", seen[1:], aside, want, wantAside)
	}
}

func TestACreatedTableShowsEveryPositionAndLeavesNothing(t *testing.T) {
	n := newInn(t)
	n.SetBlock(voxel.Pos{X: 1, Y: 64}, "minecraft:poppy")
	before := n.terrain()
	mentions(t, n.builder.Run(createInn), "Created the table inn at 0 64 0, from 120 display entities")
	n.expectDisplays(opening, 0)
	wantEqual(t, "guarded", n.Denies(game.Break, voxel.Pos{X: 1, Y: 64}), true)

	n.ann.Use(voxel.Pos{Y: 65, Z: 2}, "")
	n.ann.Run("chess setup 1r2k3/P7/8/8/8/8/8/QQ2K3 w - - 0 1")
	n.expectDisplays("1r2k3/P7/8/8/8/8/8/QQ2K3", 27)
	n.bob.Run("chess play inn")
	n.bob.Run("chess accept")
	n.Crash(time.Minute)
	n.ann.ClickAt(voxel.Point{X: -0.375, Y: 65.1, Z: -0.125})
	n.ann.ClickAt(voxel.Point{X: -0.125, Y: 65.1, Z: -0.375})
	n.ann.Choose("Knight")
	n.expectDisplays("1N2k3/8/8/8/8/8/8/QQ2K3", 29)
	n.bob.Run("chess resign confirm")
	n.Advance(time.Minute)
	n.expectDisplays(opening, 0)

	mentions(t, n.builder.Run("chess table remove inn"), "put back what stood there")
	n.Crash(time.Minute)
	n.SaveWorld()
	wantEqual(t, "the terrain", n.terrain(), before)
	wantEqual(t, "parts", len(gametest.Parts[game.Adopted](n.Server))+len(gametest.Parts[game.Restore](n.Server)), 0)
	wantEqual(t, "guarded", n.Denies(game.Break, voxel.Pos{X: 1, Y: 64}), false)
}

func TestATableIsPutDownBeforeItsCreator(t *testing.T) {
	n := newInn(t)
	n.builder.Location = game.StandingIn(gametest.World, voxel.Pos{X: 20, Y: 64, Z: 20}, voxel.West)
	mentions(t, n.builder.Run("chess table create Inn"), "inn at 17 64 20, from 412")
	n.ann.Run("chess play inn white")
	seat, _ := n.ann.Seat()
	wantEqual(t, "White's chair", seat.At.Block(), voxel.Pos{X: 19, Y: 65, Z: 20})
}

func TestCreatingATableAsksOrRefusesBeforeAnythingIsLost(t *testing.T) {
	n := newInn(t)
	n.SetBlock(voxel.Pos{X: 10, Y: 63}, "minecraft:chest")
	n.summon("", voxel.Point{X: 20, Y: 64}, 1, 1)
	n.SetBlock(voxel.Pos{Y: 67}, "minecraft:bookshelf")
	before := n.terrain()
	for line, refusal := range map[string]string{
		"inn 10 64 0 north": "would bury the chest at 10 63 0", "inn 20 64 0 north": "would bury the block display",
		"inn 0 319 0 north": "beyond the world's height", "inn clbu 0 64 0 north": `no set "clbu"`,
		"inn": "Only a player has a place", "i/n 0 64 0 north": "can't be", "inn 0 64 0 up": "not a direction",
	} {
		wantRefusal(t, n.Console, "chess table create "+line, refusal)
	}
	wantRefusal(t, n.ann.Try, createInn, "You need the permission")

	asked, _ := n.Console(createInn)
	mentions(t, asked, "would replace the bookshelf at 0 67 0")
	wantEqual(t, "the terrain", n.terrain(), before)
	done, _ := n.Console("chess board confirm")
	mentions(t, done, "Created the table inn")
	wantRefusal(t, n.Console, "chess table create other 2 64 0 north", "would overlap inn")
	wantRefusal(t, n.Console, "chess table create inn 50 64 0 north", "already")
	wantRefusal(t, n.Console, "chess table chair inn 1 0 64 2", "came with its chairs")
	n.builder.Run("chess table remove inn")
	wantEqual(t, "the terrain", n.terrain(), before)
}

func TestACreatedTableIsSuspendedWhereAnotherMapHasABuild(t *testing.T) {
	n := newInn(t)
	n.builder.Run(createInn)
	standing := n.terrain()
	n.ReplaceWorld(func() {})
	wantEqual(t, "the table on open ground", n.terrain(), standing)

	n.ReplaceWorld(func() { n.SetBlock(voxel.Pos{Y: 65}, "minecraft:bookshelf") })
	other := n.terrain()
	mentions(t, n.builder.Run("chess table list"), "is suspended", "bookshelf")
	wantRefusal(t, n.builder.Try, "chess table keep inn", "nothing to keep")
	mentions(t, n.builder.Run("chess table remove inn"), "left the world as it is")
	wantEqual(t, "the other map", n.terrain(), other)
}

func TestAKeptTableStaysUntilTheWorldHasSavedIt(t *testing.T) {
	n := newInn(t)
	n.builder.Run(createInn)
	standing := n.terrain()
	mentions(t, n.builder.Run("chess table keep inn"), "tag chess-inn", "/chess table adopt inn -1 65 -1 1 65 1")
	n.Crash(time.Minute)
	released := 0
	for _, part := range gametest.Parts[game.Adopted](n.Server) {
		wantEqual(t, "custody", part.Custody, game.Released)
		released += len(part.Members)
	}
	wantEqual(t, "displays", released, 120)
	n.SaveWorld()
	wantEqual(t, "the furniture", n.terrain(), standing)
	wantEqual(t, "guarded", n.Denies(game.Break, voxel.Pos{Y: 64}), false)
}
