package isometric_test

import (
	"image/color"
	"testing"

	"github.com/parlormc/parlor/internal/isometric"
	"github.com/parlormc/parlor/pkg/voxel"
)

// middle draws a row of blocks from south to north, and returns the middle of the picture.
func middle(camera isometric.Camera, row ...voxel.State) color.RGBA {
	scene := isometric.NewScene(voxel.Span(voxel.Pos{}, voxel.Pos{Z: 1 - len(row)}))
	for n, state := range row {
		scene.Paste(voxel.Pos{Z: -n}, voxel.Solid(voxel.Pos{X: 1, Y: 1, Z: 1}, "minecraft:"+state))
	}
	camera.Width = 40
	picture := scene.Render(camera)
	return picture.RGBAAt(picture.Rect.Dx()/2, picture.Rect.Dy()/2-3)
}

func TestWhatTheCameraSees(t *testing.T) {
	south, north := isometric.Camera{Pitch: 1}, isometric.Camera{Yaw: 180, Pitch: 1}
	red := func(c color.RGBA) bool { return int(c.R) > int(c.B)+10 }
	blue := func(c color.RGBA) bool { return int(c.B) > int(c.R)+40 }
	for _, c := range []struct {
		name   string
		camera isometric.Camera
		row    []voxel.State
		want   func(color.RGBA) bool
	}{
		{"the nearer block", south, []voxel.State{"red_wool", "blue_wool"}, red},
		{"the other one from behind", north, []voxel.State{"red_wool", "blue_wool"}, blue},
		{"through air", south, []voxel.State{"air", "blue_concrete"}, blue},
		{"through water", south, []voxel.State{"water", "red_wool"}, red},
		{"over a bottom slab", south, []voxel.State{"brick_slab", "blue_wool"}, blue},
		{"a top slab", south, []voxel.State{"brick_slab[type=top]", "blue_wool"}, red},
		{"an unknown block in grey", south, []voxel.State{"novelty", "blue_wool"}, func(c color.RGBA) bool { return c.R == c.B }},
	} {
		if got := middle(c.camera, c.row...); !c.want(got) {
			t.Errorf("looking for %s, the camera sees %v", c.name, got)
		}
	}
}
