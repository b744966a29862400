package table

import (
	"math"
	"slices"
	"strconv"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	squaresPerSide = 8
	squares        = squaresPerSide * squaresPerSide
	widestPlate    = 256
	narrowestPlate = 0.25
	// largestTile is in squares.
	largestTile = 1.5
	// sliver is what rounding may add to a length.
	sliver = 1e-3
)

// Plate is the playing surface.
type Plate struct {
	Extent voxel.Extent `json:"extent"`
	// Parts are the IDs of the displays that it is made of, if it is not of blocks.
	Parts []string `json:"parts,omitempty"`
	// Tiles are the bodies of those that stand for one square each.
	Tiles []voxel.Extent `json:"tiles,omitempty"`
}

// cell is a square of a plate, counted from its north-west corner.
type cell struct{ x, z int }

func (p Plate) side() float64 { return p.Extent.Size().X / squaresPerSide }

func (p Plate) top() float64 { return p.Extent.Max.Y }

// ground returns the flat patch that a cell covers. The cell may lie beyond the plate.
func (p Plate) ground(c cell) voxel.Extent {
	side := p.side()
	corner := voxel.Point{X: p.Extent.Min.X + float64(c.x)*side, Y: p.top(), Z: p.Extent.Min.Z + float64(c.z)*side}
	return voxel.Extent{Min: corner, Max: corner.Add(level(side))}
}

func (p Plate) face(c cell) voxel.Extent {
	face, tiled := p.ground(c), false
	for _, tile := range p.Tiles {
		if under, _ := p.cellUnder(tile.Centre()); under == c && (!tiled || tile.Max.Y > face.Max.Y) {
			face, tiled = tile, true
			face.Min.Y = face.Max.Y
		}
	}
	return face
}

func (p Plate) cellUnder(point voxel.Point) (cell, bool) {
	within := point.Sub(p.Extent.Min).Scale(1 / p.side())
	c := cell{int(math.Floor(within.X)), int(math.Floor(within.Z))}
	return c, min(c.x, c.z) >= 0 && max(c.x, c.z) < squaresPerSide
}

// fitsBlocks reports whether the squares are made up of whole blocks, so that block models can move on them.
func (p Plate) fitsBlocks() bool {
	return !slices.ContainsFunc([]float64{p.Extent.Min.X, p.Extent.Min.Z, p.side()}, func(n float64) bool {
		return math.Abs(n-math.Round(n)) > sliver
	})
}

func blockPlate(box voxel.Box) (Plate, error) {
	plate, size := Plate{Extent: box.Layers(box.Max.Y, box.Max.Y).Extent()}, box.Size()
	if err := plate.check(); err != nil {
		return plate, err
	}
	if size.X%squaresPerSide != 0 {
		return plate, refuse(game.T("The plate is <0> blocks wide. Make it a multiple of 8, and leave any frame out.", size.X))
	}
	return plate, nil
}

// displayPlate returns the plate that has the display nearest to a point, with all that adjoin it.
func displayPlate(all entities, near voxel.Point, within float64) (plate Plate, found bool) {
	var parts []game.Specimen
	for _, e := range all.list {
		if isDisplay(e) && e.Body.Size().X > 0 && slices.ContainsFunc(all.lineage(e), isPlate) {
			parts = append(parts, e)
		}
	}
	sortByDistance(parts, near)
	if len(parts) == 0 || parts[0].Body.Distance(near) > within {
		return plate, false
	}
	joined, rest := []game.Specimen{parts[0]}, parts[1:]
	for i := 0; i < len(joined); i++ {
		body := joined[i].Body
		gap := min(body.Size().X/4, 0.25)
		rest = slices.DeleteFunc(rest, func(e game.Specimen) bool {
			adjoins := body.Grow(voxel.Point{X: gap, Y: gap, Z: gap}).Overlaps(e.Body)
			if adjoins {
				joined = append(joined, e)
			}
			return adjoins
		})
	}
	plate.Extent = bodyOf(joined)
	for _, e := range joined {
		plate.Parts = append(plate.Parts, e.ID)
		if size := e.Body.Size(); max(size.X, size.Z) <= largestTile*plate.side()+sliver {
			plate.Tiles = append(plate.Tiles, e.Body)
		}
	}
	return plate, true
}

func isPlate(e game.Specimen) bool { return isCalled(e, "plate") || isCalled(e, "fullplate") }

func (p Plate) check() error {
	const tolerance = 0.002
	size := p.Extent.Size()
	switch {
	case math.Abs(size.X-size.Z) > tolerance*size.X:
		return refuse(game.T("The plate is not square: it is <0> blocks from west to east and <1> from north to south. Make both the same.",
			length(size.X), length(size.Z)))
	case size.X > widestPlate || size.X < narrowestPlate:
		return refuse(game.T("The plate is <0> blocks wide. Make it from <1> to <2>.", length(size.X), length(narrowestPlate), widestPlate))
	}
	return nil
}

func length(blocks float64) string {
	return strconv.FormatFloat(math.Round(blocks*1000)/1000, 'f', -1, 64)
}

// level returns an offset of n along both horizontal axes.
func level(n float64) voxel.Point { return voxel.Point{X: n, Z: n} }
