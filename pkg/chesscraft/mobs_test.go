package chesscraft_test

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

// farm is a park whose standard set is the one of mobs in the owner's guide.
func farm(t *testing.T) *park {
	guide, err := os.ReadFile("../../docs/owners/styles.md")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "piece_styles"), 0o700); err != nil {
		t.Fatal(err)
	}
	set := regexp.MustCompile("(?s)```yaml\\s+(type: entity.*?)```").FindSubmatch(guide)[1]
	if err := os.WriteFile(filepath.Join(dir, "piece_styles", "standard.yml"), set, 0o600); err != nil {
		t.Fatal(err)
	}
	return newPark(t, gametest.Config{Dir: dir}, voxel.North)
}

// mobOn returns the data of the mobs that stand on a square.
func (p *park) mobOn(square string) (data string) {
	for _, part := range gametest.Parts[game.Adopted](p.Server) {
		if mob := part.Members[0]; mob.At.Point().Add(part.Offset).Block() == p.floor(square).Up(1) && part.Custody == game.Cloned {
			data += mob.Snapshot
		}
	}
	return data
}

func TestMobsFollowAGameAndGoWithTheirBoard(t *testing.T) {
	p := farm(t)
	mentions(t, p.mobOn("e1"), `id:"minecraft:iron_golem"`, "NoAI:1b", "Invulnerable:1b", "Rotation:[180.0f")
	mentions(t, p.mobOn("e7"), `id:"minecraft:sheep"`, "Color:15b", "Rotation:[0.0f")
	p.start("e4 d5 exd5 c6 dxc6 Nf6 cxb7 e6 bxa8=Q")
	mentions(t, p.mobOn("a8"), "llama")
	mentions(t, p.mobOn("f6"), "horse")
	wantEqual(t, "the mob on b7", p.mobOn("b7"), "")
	wantEqual(t, "mobs", len(gametest.Parts[game.Adopted](p.Server)), 28)
	wantRefusal(t, p.Console, "chess table create inn standard 0 64 0 north", "made of mobs")

	_, _ = p.Console("chess board delete park")
	_, _ = p.Console("chess board confirm")
	wantEqual(t, "mobs", len(gametest.Parts[game.Adopted](p.Server)), 0)
}

func TestAClickOnAMobIsAClickOnItsSquare(t *testing.T) {
	p := farm(t).start("")
	over := func(square string, height float64) voxel.Point {
		return p.floor(square).Up(1).Corner().Add(voxel.Point{X: 0.5, Y: height, Z: 0.5})
	}
	// From here, no block lies behind the horse's head.
	p.ann.WalkTo(p.floor("h1").Add(voxel.Pos{Y: 1, Z: 3}))
	p.ann.ClickAt(over("g1", 1.55))
	p.ann.WalkTo(p.floor("h4").Up(1))
	p.ann.ClickAt(over("h3", 0))
	mentions(t, p.mobOn("h3"), "horse")

	aims := func() int { return len(gametest.Parts[game.Aim](p.Server)) }
	p.ann.WalkTo(voxel.Pos{Y: 64})
	wantEqual(t, "aims with Ann far away", aims(), 1)
	p.ann.WalkTo(p.floor("a4").Up(1))
	wantEqual(t, "aims with Ann back", aims(), 2)
}
