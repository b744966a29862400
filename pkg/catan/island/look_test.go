package island_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/catan/island"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// fingerprint digests the blocks of an island and of all that can be built on it, and where its people and sheep stand.
func fingerprint(isle *island.Island) string {
	drawings := append([]island.Drawing{isle.Robber(9), isle.Unmarked(23)}, isle.Blueprint()...)
	digest := sha256.New()
	for team := range rules.Colour(rules.Colours) {
		drawings = append(drawings, isle.Settlement(23, team).Drawing, isle.City(23, team).Drawing, isle.Road(30, team))
		feet, facing := isle.Landing(team)
		fmt.Fprintln(digest, feet, facing, isle.WreckChest(team))
	}
	for h := range rules.Hex(rules.Hexes) {
		fmt.Fprintln(digest, isle.Sheep(h))
	}
	for _, d := range drawings {
		fmt.Fprintln(digest, d.Bounds().Min, d.Bounds().Max)
		last, n := voxel.None, 0
		for _, state := range d.Volume.All() {
			if n++; state != last {
				last = state
				fmt.Fprintln(digest, n, string(state))
			}
		}
	}
	return fmt.Sprintf("%x", digest.Sum(nil)[:8])
}

// A match that is under way at an upgrade has only its plan, so these digests must never change.
func TestEachReleasedLookGivesTheBlocksThatItAlwaysDid(t *testing.T) {
	t.Parallel()
	saved, err := os.ReadFile("testdata/plan-0.1.0.json")
	if err != nil {
		t.Fatal(err)
	}
	for changes, want := range map[string]string{
		`{}`:                              "bf4994bf4f9de02d",
		`{"scale": 16}`:                   "e26082d0fe076e2d",
		`{"scale": 16, "template": true}`: "e3dd2d8ab5f123a6",
		// That of 0.2.0.
		`{"look": 1}`:                                "e670a8715f8cb306",
		`{"look": 1, "scale": 16}`:                   "d3b20ba4f2db1632",
		`{"look": 1, "scale": 16, "template": true}`: "9fbab595d66d79ee",
	} {
		var p island.Plan
		for _, data := range [][]byte{saved, []byte(changes)} {
			if err := json.Unmarshal(data, &p); err != nil {
				t.Fatal(err)
			}
		}
		if got := fingerprint(p.Generate()); got != want {
			t.Errorf("with %s the digest is %s, and was %s", changes, got, want)
		}
	}
}

func TestALookMovesNoTargetOrSheep(t *testing.T) {
	atScales(t, func(t *testing.T, p island.Plan, isle *island.Island) {
		p.Look = island.FirstLook
		first := p.Generate()
		sameColumn := func(a, b voxel.Pos) bool { return a.X == b.X && a.Z == b.Z }
		for h := range rules.Hex(rules.Hexes) {
			if !slices.EqualFunc(first.Sheep(h), isle.Sheep(h), sameColumn) {
				t.Errorf("the sheep of hex %d were at %v, and are at %v", h, first.Sheep(h), isle.Sheep(h))
			}
			for pos := range around(isle.Centre(h), int(p.Scale)).All() {
				for _, pos := range []voxel.Pos{pos.Up(first.Height(pos.X, pos.Z) - pos.Y), pos.Up(first.Height(pos.X, pos.Z) + 1 - pos.Y)} {
					_, was := first.Target(pos)
					if _, is := isle.Target(pos); is != was {
						t.Fatalf("%s was %s, and is %s", pos, first.At(pos), isle.At(pos))
					}
				}
			}
		}
	}, 16)
}

func TestPastureAndDesertStayBelowEyeHeightAndBackFromTheLanes(t *testing.T) {
	atScales(t, func(t *testing.T, p island.Plan, isle *island.Island) {
		raised := 0
		for pos := range around(voxel.Pos{}, 5*int(p.Scale)).All() {
			h, inland := isle.HexAt(pos)
			rise := isle.Height(pos.X, pos.Z) - island.Ground
			if terrain := p.Layout.Tiles[h].Terrain; !inland || rise <= 0 || terrain != rules.Pasture && terrain != rules.Desert {
				continue
			}
			raised++
			if ground := pos.Up(island.Ground); rise > 1 || count(isle, around(ground, 3), "smooth_sandstone") > 0 {
				t.Fatalf("the ground at %s rises by %d", ground, rise)
			}
		}
		if raised == 0 {
			t.Error("they are quite flat")
		}
	}, 42)
}

func TestARoomIsFurnishedAndCanBeCrossed(t *testing.T) {
	atScales(t, func(t *testing.T, _ island.Plan, isle *island.Island) {
		for _, b := range []island.Building{isle.Settlement(23, rules.Red), isle.City(23, rules.Red)} {
			things := map[string]bool{}
			for p := range b.Room.All() {
				things[b.At(p).Name()] = true
			}
			for _, thing := range []string{"chest", "crafting_table", "bookshelf", "red_wall_banner"} {
				if !things[thing] {
					t.Errorf("the room has %v, and no %s", things, thing)
				}
			}
			south := voxel.South.Step()
			for p := range voxel.Span(b.Chest.Add(south), b.Door.Sub(south).Add(voxel.Pos{X: 1, Y: 1})).All() {
				if !b.At(p).IsAir() {
					t.Errorf("%s is in the way at %s", b.At(p), p)
				}
			}
		}
	}, 16, 42)
}

func TestBrownHasYellowEdgesAndNoDarkTimber(t *testing.T) {
	isle := plan(16, 1).Generate()
	for what, d := range map[string]island.Drawing{
		"hut": isle.Settlement(23, rules.Brown).Drawing, "city": isle.City(23, rules.Brown).Drawing, "road": isle.Road(30, rules.Brown),
	} {
		blocks := fmt.Sprint(d.Volume.Palette())
		if !strings.Contains(blocks, "brown_wool") || !strings.Contains(blocks, "yellow_wool") || strings.Contains(blocks, "oak") {
			t.Errorf("Brown's %s is made of %s", what, blocks)
		}
	}
}
