package isometric

import (
	"image"
	"image/color"
	"math"
	"runtime"
	"sync"
)

// Camera looks at a scene from infinitely far away.
type Camera struct {
	// Width is the picture's, in pixels. Its height follows from the scene.
	Width int
	// Yaw is the degrees by which the camera has gone round from the south toward
	// the east, and Pitch its degrees above the horizon, from 1 to 90.
	Yaw, Pitch float64
	// Fill crops the picture to what is above the lowest Fill layers, which run on
	// past its edges. With 0 the whole box is shown.
	Fill int
}

// vec is a point or a direction, or else red, green and blue from 0 to 1.
type vec [3]float64

func (v vec) plus(w vec, times float64) vec {
	return vec{v[0] + w[0]*times, v[1] + w[1]*times, v[2] + w[2]*times}
}
func (v vec) times(f float64) vec          { return vec{}.plus(v, f) }
func (v vec) dot(w vec) float64            { return v[0]*w[0] + v[1]*w[1] + v[2]*w[2] }
func (v vec) mix(w vec, share float64) vec { return v.times(1-share).plus(w, share) }

// Render draws the scene in sunlight from the camera's upper left, on a plain background.
func (s *Scene) Render(c Camera) *image.RGBA {
	sinYaw, cosYaw := math.Sincos(c.Yaw * math.Pi / 180)
	sinPitch, cosPitch := math.Sincos(c.Pitch * math.Pi / 180)
	right, up := vec{cosYaw, 0, -sinYaw}, vec{-sinYaw * sinPitch, cosPitch, -cosYaw * sinPitch}
	ahead := vec{-sinYaw * cosPitch, -sinPitch, -cosYaw * cosPitch}
	t := newTracer(s, vec{0.45 * sinYaw, 1, 0.45 * cosYaw}.plus(right, -0.6))

	from, to := s.frame(right, up, c.Fill)
	pixel := (to[0] - from[0]) / float64(c.Width)
	picture := image.NewRGBA(image.Rect(0, 0, c.Width, max(1, int((to[1]-from[1])/pixel))))
	var wg sync.WaitGroup
	workers := runtime.GOMAXPROCS(0)
	for first := range workers {
		wg.Go(func() {
			for y := first; y < picture.Rect.Dy(); y += workers {
				for x := range c.Width {
					var sum vec
					for _, within := range [4][2]float64{{0.375, 0.125}, {0.875, 0.375}, {0.125, 0.625}, {0.625, 0.875}} {
						origin := right.times(from[0]+(float64(x)+within[0])*pixel).plus(up, to[1]-(float64(y)+within[1])*pixel)
						sum = sum.plus(t.colour(origin, ahead), 0.25)
					}
					channel := func(n int) uint8 { return uint8(255 * min(1, sum[n])) }
					picture.SetRGBA(x, y, color.RGBA{R: channel(0), G: channel(1), B: channel(2), A: 0xFF})
				}
			}
		})
	}
	wg.Wait()
	return picture
}

// frame returns the corners of the picture, in blocks along right and up.
func (s *Scene) frame(right, up vec, fill int) (from, to [2]float64) {
	from, to = [2]float64{math.Inf(1), math.Inf(1)}, [2]float64{math.Inf(-1), math.Inf(-1)}
	width := s.box.Size().X
	for n, column := range s.columns {
		if fill > 0 && len(column) <= fill {
			continue
		}
		for _, y := range []int{fill, len(column)} {
			p := vec{float64(n%width) + 0.5, float64(y), float64(n/width) + 0.5}
			for axis, at := range []float64{p.dot(right), p.dot(up)} {
				from[axis], to[axis] = min(from[axis], at), max(to[axis], at)
			}
		}
	}
	if from[0] > to[0] {
		return s.frame(right, up, 0)
	}
	margin := 1 + (to[0]-from[0])/40
	return [2]float64{from[0] - margin, from[1] - margin}, [2]float64{to[0] + margin, to[1] + margin}
}
