package voxel

import "testing"

func TestARayEntersAnExtentAtItsNearFace(t *testing.T) {
	cube := Span(Pos{2, 0, 0}, Pos{3, 0, 0}).Extent()
	for name, c := range map[string]struct {
		ray      Ray
		distance float64
		hit      bool
	}{
		"head on":     {Ray{Point{0, 0.5, 0.5}, Point{X: 1}}, 2, true},
		"from above":  {Ray{Point{-0.5, 5, 0.5}, Point{0.6, -0.8, 0}}, 5, true},
		"from within": {Ray{Point{3, 0.5, 0.5}, Point{Y: 1}}, 0, true},
		"away":        {Ray{Point{0, 0.5, 0.5}, Point{X: -1}}, 0, false},
		"alongside":   {Ray{Point{0, 1.5, 0.5}, Point{X: 1}}, 0, false},
	} {
		if distance, hit := c.ray.Enters(cube); hit != c.hit || hit && distance != c.distance {
			t.Errorf("%s: got %v, %v", name, distance, hit)
		}
	}
}

func TestAnExtentReachesIntoBlocksButNotThoseItTouches(t *testing.T) {
	box := Span(Pos{-2, 0, 1}, Pos{0, 3, 1})
	if got := box.Extent().Blocks(); got != box {
		t.Errorf("a box came back as %v", got)
	}
	flat := Extent{Point{-0.5, 1, 0}, Point{0.5, 1, 0}}
	if got, want := flat.Blocks(), Span(Pos{-1, 1, 0}, Pos{0, 1, 0}); got != want {
		t.Errorf("a line is in %v, want %v", got, want)
	}
	if box.Extent().Overlaps(box.Move(Pos{X: 3}).Extent()) {
		t.Error("neighbours overlap")
	}
}
