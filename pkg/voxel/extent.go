package voxel

import "math"

// Point is an exact place, or an offset between two. A block's lowest corner has whole coordinates.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
	Z float64 `json:"z"`
}

// Corner returns the lowest corner of the block at p.
func (p Pos) Corner() Point { return Point{float64(p.X), float64(p.Y), float64(p.Z)} }

// Add returns p moved by the offset q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y, p.Z + q.Z} }

// Sub returns the offset that leads from q to p.
func (p Point) Sub(q Point) Point { return p.Add(q.Scale(-1)) }

// Scale returns the offset p taken n times.
func (p Point) Scale(n float64) Point { return Point{p.X * n, p.Y * n, p.Z * n} }

// Length returns the length of the offset p.
func (p Point) Length() float64 { return math.Sqrt(p.X*p.X + p.Y*p.Y + p.Z*p.Z) }

// Block returns the block that p is in.
func (p Point) Block() Pos {
	return Pos{int(math.Floor(p.X)), int(math.Floor(p.Y)), int(math.Floor(p.Z))}
}

// Extent is the space between two exact corners.
type Extent struct {
	Min Point `json:"min"`
	Max Point `json:"max"`
}

// Extent returns the space that b's blocks fill.
func (b Box) Extent() Extent { return Extent{b.Min.Corner(), b.Max.Add(Pos{1, 1, 1}).Corner()} }

// Size returns e's length along each axis.
func (e Extent) Size() Point { return e.Max.Sub(e.Min) }

// Centre returns the middle of e.
func (e Extent) Centre() Point { return e.Min.Add(e.Max).Scale(0.5) }

// Move returns e moved by offset.
func (e Extent) Move(offset Point) Extent { return Extent{e.Min.Add(offset), e.Max.Add(offset)} }

// Grow returns e with both faces on each axis pushed outward by margin, or inward where it is negative.
func (e Extent) Grow(margin Point) Extent { return Extent{e.Min.Sub(margin), e.Max.Add(margin)} }

// Union returns the smallest extent that holds both e and f.
func (e Extent) Union(f Extent) Extent {
	return Extent{
		Point{min(e.Min.X, f.Min.X), min(e.Min.Y, f.Min.Y), min(e.Min.Z, f.Min.Z)},
		Point{max(e.Max.X, f.Max.X), max(e.Max.Y, f.Max.Y), max(e.Max.Z, f.Max.Z)},
	}
}

// Overlaps reports whether e and f share more than a face.
func (e Extent) Overlaps(f Extent) bool {
	return e.Min.X < f.Max.X && f.Min.X < e.Max.X &&
		e.Min.Y < f.Max.Y && f.Min.Y < e.Max.Y &&
		e.Min.Z < f.Max.Z && f.Min.Z < e.Max.Z
}

// Distance returns how far p is from the nearest point of e.
func (e Extent) Distance(p Point) float64 {
	return Point{
		max(e.Min.X-p.X, 0, p.X-e.Max.X), max(e.Min.Y-p.Y, 0, p.Y-e.Max.Y), max(e.Min.Z-p.Z, 0, p.Z-e.Max.Z),
	}.Length()
}

// Blocks returns the blocks that e reaches into, which are at least one.
func (e Extent) Blocks() Box {
	const sliver = 1e-4
	low, high := e.Min.Add(Point{sliver, sliver, sliver}).Block(), e.Max.Sub(Point{sliver, sliver, sliver}).Block()
	return Box{low, Pos{max(low.X, high.X), max(low.Y, high.Y), max(low.Z, high.Z)}}
}

// Ray is a line of sight.
type Ray struct {
	From Point `json:"from"`
	// Along is the direction, of length 1.
	Along Point `json:"along"`
}

// At returns the point at a distance along r.
func (r Ray) At(distance float64) Point { return r.From.Add(r.Along.Scale(distance)) }

// Enters returns how far along r it first is within e, if it ever is.
func (r Ray) Enters(e Extent) (distance float64, hit bool) {
	leaves := math.Inf(1)
	for _, axis := range [...]struct{ from, along, low, high float64 }{
		{r.From.X, r.Along.X, e.Min.X, e.Max.X},
		{r.From.Y, r.Along.Y, e.Min.Y, e.Max.Y},
		{r.From.Z, r.Along.Z, e.Min.Z, e.Max.Z},
	} {
		if axis.along == 0 {
			if axis.from < axis.low || axis.from > axis.high {
				return 0, false
			}
			continue
		}
		a, b := (axis.low-axis.from)/axis.along, (axis.high-axis.from)/axis.along
		distance, leaves = max(distance, min(a, b)), min(leaves, max(a, b))
	}
	return distance, distance <= leaves
}
