package island

import (
	"cmp"
	"maps"
	"slices"

	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	tileShift = 7
	tileSide  = 1 << tileShift
	chunkSide = 16
	// headroom is the explicit air above lanes and sites, which the tallest overlay fits in.
	headroom = 26
	// soil is the layers of a column's own ground under its surface.
	soil = 2
)

// tile is a square of the blueprint.
type tile struct{ x, z int }

func tileOf(p voxel.Pos) tile { return tile{p.X >> tileShift, p.Z >> tileShift} }

func (d *generator) drawTiles() {
	corner := xyz(d.land.reach, 0, d.land.reach)
	from, to := tileOf(corner.Scale(-1)), tileOf(corner)
	// A template's chests can be anywhere, so the props' tiles count as well as the land's.
	tiles := slices.Collect(maps.Keys(d.props))
	for p := range voxel.Span(xyz(from.x, 0, from.z), xyz(to.x, 0, to.z)).All() {
		tiles = append(tiles, tile{p.X, p.Z})
	}
	slices.SortFunc(tiles, func(a, b tile) int { return cmp.Or(a.z-b.z, a.x-b.x) })
	b := new(voxel.Builder)
	for _, t := range slices.Compact(tiles) {
		box, ok := d.extent(t)
		if !ok {
			continue
		}
		b.Reset(box)
		for z := box.Min.Z; z <= box.Max.Z; z++ {
			d.drawRow(b, box, z)
		}
		for _, p := range d.props[t] {
			b.Set(p.at, p.state)
		}
		d.tiles = append(d.tiles, Drawing{Origin: box.Min, Volume: b.Volume()})
	}
}

// extent returns the whole chunks of a tile that hold anything.
func (d *generator) extent(t tile) (box voxel.Box, ok bool) {
	add := func(p voxel.Pos) {
		if !ok {
			box, ok = voxel.Span(p, p), true
		}
		if !box.Contains(p) {
			box = include(box, p)
		}
	}
	for z := t.z * tileSide; z < (t.z+1)*tileSide; z++ {
		for x := t.x * tileSide; x < (t.x+1)*tileSide; x++ {
			switch p := d.land.at(x, z); {
			case p.use == site, p.y != 0 && d.plan.Template:
				add(xyz(x, Ground+headroom, z))
				fallthrough
			case p.y != 0:
				add(xyz(x, int(p.y)+1, z))
				box.Min.Y = bedrock
			}
		}
	}
	for _, p := range d.props[t] {
		add(p.at)
	}
	box.Min.X, box.Min.Z = box.Min.X&^(chunkSide-1), box.Min.Z&^(chunkSide-1)
	box.Max.X, box.Max.Z = box.Max.X|(chunkSide-1), box.Max.Z|(chunkSide-1)
	return box, ok
}

// drawRow draws the ground of one row of a tile, and the air above it.
func (d *generator) drawRow(b *voxel.Builder, box voxel.Box, z int) {
	var covers [tileSide]cover
	var heights [tileSide]int
	width, top := box.Size().X, seaLevel
	for n := range width {
		if p := d.land.at(box.Min.X+n, z); p.y != 0 {
			covers[n], heights[n] = d.cover(box.Min.X+n, z, p), int(p.y)
			top = max(top, heights[n]+1)
		}
	}
	for y := bedrock; y <= top+1; y++ {
		// The layer above the highest plant is the same all the way up.
		upTo := y
		if y > top {
			upTo = box.Max.Y
		}
		start, run := 0, voxel.None
		for n := 0; n <= width; n++ {
			state := voxel.None
			if n < width && heights[n] != 0 {
				state = covers[n].at(y, heights[n])
			}
			if state == run {
				continue
			}
			if run != voxel.None {
				b.Fill(voxel.Box{Min: xyz(box.Min.X+start, y, z), Max: xyz(box.Min.X+n-1, upTo, z)}, run)
			}
			start, run = n, state
		}
	}
}

// at returns the block at y in a column whose surface is at height.
func (c *cover) at(y, height int) voxel.State {
	switch {
	case y == height+1 && c.plant != voxel.None:
		return c.plant
	case y > height && y <= seaLevel && c.flooded:
		return water
	case y > height:
		return voxel.Air
	case y == height:
		return c.top
	case y == bedrock:
		return mc + "bedrock"
	case y >= height-soil:
		return c.under
	}
	return stone
}
