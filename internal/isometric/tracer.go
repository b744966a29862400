package isometric

import "math"

// tracer follows rays through a scene, in coordinates from its box's lowest corner.
type tracer struct {
	*Scene
	size [3]int
	sun  vec
	// ceilings has, for each square of columns, the height above which it is empty.
	ceilings [][]int
}

// square is the columns along each side of a ceiling.
const square = 16

func newTracer(s *Scene, sun vec) *tracer {
	t := &tracer{Scene: s, size: [3]int{s.box.Size().X, 0, s.box.Size().Z}, sun: sun}
	t.ceilings = make([][]int, t.size[2]/square+1)
	for z := range t.ceilings {
		t.ceilings[z] = make([]int, t.size[0]/square+1)
	}
	for n, column := range s.columns {
		ceiling := &t.ceilings[n/t.size[0]/square][n%t.size[0]/square]
		*ceiling, t.size[1] = max(*ceiling, len(column)), max(t.size[1], len(column))
	}
	return t
}

func (t *tracer) id(cell [3]int) uint16 {
	if uint(cell[0]) < uint(t.size[0]) && uint(cell[2]) < uint(t.size[2]) {
		if column := t.columns[cell[2]*t.size[0]+cell[0]]; uint(cell[1]) < uint(len(column)) {
			return column[cell[1]]
		}
	}
	return 0
}

// hit is where a ray meets a face that is square to axis.
type hit struct {
	at   vec
	cell [3]int
	axis int
	part *part
}

// cross returns how far along a ray it enters and leaves a box, and the axis of the face it enters by.
func cross(origin, way, from, to vec) (enter, leave float64, axis int) {
	enter, leave = math.Inf(-1), math.Inf(1)
	for n := range 3 {
		near, far := (from[n]-origin[n])/way[n], (to[n]-origin[n])/way[n]
		if near > far {
			near, far = far, near
		}
		if near > enter {
			enter, axis = near, n
		}
		if far < leave {
			leave = far
		}
	}
	return enter, leave, axis
}

// follow returns the first opaque face past start along a ray, and tells through of each clear block before it.
func (t *tracer) follow(origin, way vec, start float64, through func(*look)) (hit, bool) {
	enter, leave, _ := cross(origin, way, vec{}, vec{float64(t.size[0]), float64(t.size[1]), float64(t.size[2])})
	if enter = t.skipSky(origin, way, max(enter, start), leave); enter >= leave {
		return hit{}, false
	}
	var cell, step [3]int
	var next, stride vec
	for n, at := range origin.plus(way, enter+1e-6) {
		cell[n], step[n], stride[n] = int(math.Floor(at)), 1, math.Abs(1/way[n])
		if way[n] < 0 {
			step[n] = -1
		}
		next[n] = math.Inf(1)
		if way[n] != 0 {
			next[n] = (float64(cell[n]+max(step[n], 0)) - origin[n]) / way[n]
		}
	}
	for gone := enter; gone < leave-1e-6; {
		if id := t.id(cell); id != 0 {
			l := &t.looks[id]
			if l.opacity < 1 {
				through(l)
			} else if h, ok := strike(l, cell, origin, way, start); ok {
				return h, true
			}
		} else if way[1] > 0 && cell[1] >= t.ceiling(cell[0], cell[2]) {
			if past := t.skipSky(origin, way, gone, leave); past > gone {
				return t.follow(origin, way, past, through)
			}
		}
		n := 0
		if next[1] < next[n] {
			n = 1
		}
		if next[2] < next[n] {
			n = 2
		}
		gone = next[n]
		cell[n] += step[n]
		next[n] += stride[n]
	}
	return hit{}, false
}

func (t *tracer) ceiling(x, z int) int {
	return t.ceilings[min(max(z, 0), t.size[2])/square][min(max(x, 0), t.size[0])/square]
}

// skipSky returns how far along a ray, from gone and up to leave, it first comes under a ceiling.
func (t *tracer) skipSky(origin, way vec, gone, leave float64) float64 {
	for gone < leave {
		at := origin.plus(way, gone+1e-6)
		from := vec{math.Floor(at[0]/square) * square, float64(t.ceiling(int(at[0]), int(at[2]))), math.Floor(at[2]/square) * square}
		if at[1] < from[1] {
			break
		}
		_, out, _ := cross(origin, way, from, vec{from[0] + square, math.Inf(1), from[2] + square})
		gone = max(out, gone+1e-6)
	}
	return gone
}

func strike(l *look, cell [3]int, origin, way vec, start float64) (h hit, ok bool) {
	local, nearest := origin.plus(vec{float64(cell[0]), float64(cell[1]), float64(cell[2])}, -1), math.Inf(1)
	for n := range l.parts {
		p := &l.parts[n]
		if enter, leave, axis := cross(local, way, p.from, p.to); enter < leave && leave > start && enter < nearest {
			h, ok, nearest = hit{at: origin.plus(way, enter), cell: cell, axis: axis, part: p}, true, enter
		}
	}
	return h, ok
}

func (t *tracer) colour(origin, way vec) vec {
	var seen vec
	left := 1.0
	h, ok := t.follow(origin, way, math.Inf(-1), func(l *look) {
		seen = seen.plus(l.parts[0].top, left*l.opacity)
		left *= 1 - l.opacity
	})
	if !ok {
		return seen.plus(rgb(0xDCE8F2), left)
	}
	if h.part.glows {
		return seen.plus(h.part.top, left)
	}
	var normal vec
	normal[h.axis] = -math.Copysign(1, way[h.axis])
	light := 0.56 + 0.1*normal[1]
	if facing := normal.dot(t.sun); facing > 0 {
		if _, shaded := t.follow(h.at.plus(normal, 1e-3), t.sun, 0, func(*look) {}); !shaded {
			light += 0.38 * facing
		}
	}
	return seen.plus(h.part.paint(h), left*light*t.openness(h, normal))
}

// openness darkens a face toward the corners that it makes with full blocks.
func (t *tracer) openness(h hit, normal vec) float64 {
	open := 1.0
	for n := range 3 {
		if n == h.axis {
			continue
		}
		beside, within := h.cell, h.at[n]-float64(h.cell[n])-0.5
		beside[h.axis] += int(normal[h.axis])
		beside[n] += int(math.Copysign(1, within))
		if t.looks[t.id(beside)].full {
			open -= 0.4 * math.Abs(within)
		}
	}
	return open
}
