package voxel_test

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/voxel"
)

func TestDirections(t *testing.T) {
	for _, c := range []struct {
		direction voxel.Direction
		step      voxel.Pos
		yaws      []float64
	}{
		{voxel.North, voxel.Pos{Z: -1}, []float64{180, -180, 136, -136}},
		{voxel.East, voxel.Pos{X: 1}, []float64{270, -90, -46, 630}},
		{voxel.South, voxel.Pos{Z: 1}, []float64{0, 44, -44, 360}},
		{voxel.West, voxel.Pos{X: -1}, []float64{90, 46, -270}},
	} {
		if got := c.direction.Step(); got != c.step {
			t.Errorf("a step %v is %v, want %v", c.direction, got, c.step)
		}
		if got := c.direction.Yaw(); got != c.yaws[0] {
			t.Errorf("the yaw of %v is %v, want %v", c.direction, got, c.yaws[0])
		}
		for _, yaw := range c.yaws {
			if got := voxel.DirectionOfYaw(yaw); got != c.direction {
				t.Errorf("yaw %v looks %v, want %v", yaw, got, c.direction)
			}
		}
	}
}

func TestStatesTurn(t *testing.T) {
	for _, c := range []struct {
		from string
		turn voxel.Turn
		want string
	}{
		{"stone", 1, "stone"},
		{"oak_stairs[facing=west,shape=inner_left]", 1, "oak_stairs[facing=north,shape=inner_left]"},
		{"wall_torch[facing=north]", -1, "wall_torch[facing=west]"},
		{"piston[facing=up]", 1, "piston[facing=up]"},
		{"oak_log[axis=x]", 1, "oak_log[axis=z]"},
		{"oak_log[axis=x]", 2, "oak_log[axis=x]"},
		{"oak_log[axis=y]", 3, "oak_log[axis=y]"},
		{"oak_sign[rotation=14]", 1, "oak_sign[rotation=2]"},
		{"oak_fence[east=true,north=false]", 1, "oak_fence[east=false,south=true]"},
		{"rail[shape=north_south]", 1, "rail[shape=east_west]"},
		{"rail[shape=north_south]", 2, "rail[shape=north_south]"},
		{"rail[shape=north_east]", 1, "rail[shape=south_east]"},
		{"rail[shape=ascending_west]", 1, "rail[shape=ascending_north]"},
	} {
		if got := voxel.State("minecraft:" + c.from).Turn(c.turn); got != voxel.State("minecraft:"+c.want) {
			t.Errorf("%s turned by %d is %s, want %s", c.from, c.turn, got, c.want)
		}
	}
}

func TestAVolumeTurnsClockwiseWithItsBlocks(t *testing.T) {
	b := voxel.NewBuilder(voxel.Box{Max: voxel.Pos{X: 2, Z: 1}})
	b.Set(voxel.Pos{}, "minecraft:ladder[facing=west]")

	turned := b.Volume().Turn(1)

	if want := (voxel.Pos{X: 2, Y: 1, Z: 3}); turned.Size() != want {
		t.Errorf("size %v, want %v", turned.Size(), want)
	}
	if got := turned.At(voxel.Pos{X: 1}); got != "minecraft:ladder[facing=north]" {
		t.Errorf("the north-east corner holds %q, want the ladder from the north-west, facing north", got)
	}
}

func TestVolumesKeepWhatWasDrawn(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	states := []voxel.State{voxel.None, voxel.Air, "minecraft:stone", "minecraft:oak_log[axis=x]"}
	somewhere := func() voxel.Pos {
		return voxel.Pos{X: random.IntN(12) - 6, Y: random.IntN(6), Z: random.IntN(12) - 6}
	}
	for range 200 {
		box := voxel.Span(somewhere(), somewhere())
		b, drawn := voxel.NewBuilder(box), map[voxel.Pos]voxel.State{}
		for range random.IntN(6) {
			part, state := voxel.Span(somewhere(), somewhere()), states[random.IntN(len(states))]
			b.Fill(part, state)
			for p := range part.All() {
				drawn[p] = state
			}
		}
		v := b.Volume()
		for p := range box.All() {
			if got := v.At(p.Sub(box.Min)); got != drawn[p] {
				t.Fatalf("%v of %v is %q, want %q", p, box, got, drawn[p])
			}
		}
		if !reflect.DeepEqual(v.Turn(1).Turn(3), v) {
			t.Fatalf("a full turn changed the volume of %v", box)
		}
		data, err := json.Marshal(v)
		if err != nil {
			t.Fatal(err)
		}
		var back voxel.Volume
		if err := json.Unmarshal(data, &back); err != nil || !reflect.DeepEqual(&back, v) {
			t.Fatalf("%s did not read back: %v", data, err)
		}
	}
}

func TestMalformedVolumesAreRefused(t *testing.T) {
	for _, c := range []struct{ size, runs, want string }{
		{`{"x":2,"y":1,"z":1}`, "AQA=", "cover 1 of"},
		{`{"x":2,"y":1,"z":1}`, "AwA=", "where 2 are left"},
		{`{"x":2,"y":1,"z":1}`, "AgE=", "names state 1"},
		{`{"x":2,"y":1,"z":1}`, "Ag==", "cut short"},
		{`{"x":0,"y":1,"z":1}`, "", "between 1 and"},
		{`{"x":4294967296,"y":4294967296,"z":1}`, "", "between 1 and"},
	} {
		data := `{"size":` + c.size + `,"palette":["minecraft:air"],"runs":"` + c.runs + `"}`
		err := json.Unmarshal([]byte(data), new(voxel.Volume))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want an error with %q", data, err, c.want)
		}
	}
}

func TestASolidOfAnEmptySizeDrawsNothing(t *testing.T) {
	for _, size := range []voxel.Pos{{}, {X: 3, Z: 3}, {X: 3, Y: -1, Z: 3}} {
		v := voxel.Solid(size, voxel.Air).Turn(1)
		for p := range v.All() {
			t.Errorf("%v has the cell %v", size, p)
		}
		if !v.IsEmpty() || v.Bounds().Count() != 0 || v.At(voxel.Pos{}) != voxel.None {
			t.Errorf("%v became %v", size, v.Size())
		}
		var read voxel.Volume
		data, err := json.Marshal(v)
		if err != nil || json.Unmarshal(data, &read) != nil || !read.IsBlank() {
			t.Errorf("%v is written as %s (%v)", size, data, err)
		}
	}
}

func TestABuilderThatIsResetDrawsAsANewOneDoes(t *testing.T) {
	large, small := voxel.Span(voxel.Pos{}, voxel.Pos{X: 5, Y: 5, Z: 5}), voxel.Span(voxel.Pos{X: 1}, voxel.Pos{X: 3, Y: 2})
	used, fresh := voxel.NewBuilder(large), voxel.NewBuilder(small)
	used.Fill(large, "minecraft:stone")
	earlier := used.Volume()
	used.Reset(small)
	for _, b := range []*voxel.Builder{used, fresh} {
		b.Set(voxel.Pos{X: 2}, voxel.Air)
	}
	if !reflect.DeepEqual(used.Volume(), fresh.Volume()) {
		t.Error("it keeps some of its earlier drawing")
	}
	if !reflect.DeepEqual(earlier, voxel.Solid(large.Size(), "minecraft:stone")) {
		t.Error("its earlier volume has changed")
	}
}
