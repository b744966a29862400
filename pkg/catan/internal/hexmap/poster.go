package hexmap

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"strconv"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"github.com/parlormc/parlor/pkg/catan/rules"
)

// Score is a team's points.
type Score struct {
	Team   rules.Colour
	Points int
}

// Poster returns a map beside the scores, of which target fills a bar. It has no words, so it suits any language.
func Poster(uses []Use, scores []Score, target int) (image.Image, error) {
	const width, height, zoom, rowHeight, barLength = 1200, 630, 1.05, 120, 240
	typeface, err := opentype.Parse(gobold.TTF)
	if err != nil {
		return nil, err
	}
	c := canvas{RGBA: image.NewRGBA(image.Rect(0, 0, width, height)), typeface: typeface}
	draw.Draw(c.RGBA, c.Rect, sea.uniform(), image.Point{}, draw.Src)
	var shapes []shape
	for _, u := range uses {
		shapes = append(shapes, placed(370+u.at.X*zoom, height/2+u.at.Z*zoom, zoom, turned(u.degrees, symbols()[u.Symbol])...)...)
	}
	for i, score := range scores {
		y, l := height/2+rowHeight*(float64(i)-float64(len(scores)-1)/2), liveryOf(score.Team)
		shapes = append(shapes, placed(780, y+3, 2.2, symbols()["settlement-"+score.Team.String()]...)...)
		shapes = append(shapes, line(shallows, 30, 850, y, 850+barLength-30, y), digits(paper, 1130, y+22, 62, strconv.Itoa(score.Points)))
		if end := 850 + (barLength-30)*min(1, float64(score.Points)/float64(max(1, target))); score.Points > 0 {
			shapes = append(shapes, line(l.edge, 30, 850, y, end, y), line(l.fill, 23, 850, y, end, y))
		}
	}
	for _, s := range shapes {
		if err := c.draw(s); err != nil {
			return nil, err
		}
	}
	return c.RGBA, nil
}

func turned(degrees float64, shapes []shape) []shape {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	shapes = placed(0, 0, 1, shapes...)
	for _, s := range shapes {
		for p := range slices.Chunk(s.points, 2) {
			p[0], p[1] = p[0]*cos-p[1]*sin, p[0]*sin+p[1]*cos
		}
	}
	return shapes
}

type canvas struct {
	*image.RGBA
	typeface *opentype.Font
	raster   vector.Rasterizer
}

func (c *canvas) draw(s shape) error {
	if s.digits != "" {
		return c.write(s)
	}
	outline := s.points
	if s.size > 0 {
		outline = arc(s.points[0], s.points[1], s.size, 0, 2*math.Pi, 32)
	}
	if s.fill != 0 {
		c.fill(s.fill, outline)
		outline = slices.Concat(outline, outline[:2])
	}
	// The rasterizer only fills, so a stroke is a capsule around each stretch.
	var capsules [][]float64
	for p := outline; s.stroke != 0 && len(p) >= 4; p = p[2:] {
		across := math.Atan2(p[3]-p[1], p[2]-p[0]) + math.Pi/2
		capsules = append(capsules, slices.Concat(arc(p[0], p[1], s.width/2, across, math.Pi, 10), arc(p[2], p[3], s.width/2, across+math.Pi, math.Pi, 10)))
	}
	c.fill(s.stroke, capsules...)
	return nil
}

func arc(x, y, radius, from, sweep float64, stretches int) (points []float64) {
	for i := range stretches + 1 {
		sin, cos := math.Sincos(from + sweep*float64(i)/float64(stretches))
		points = append(points, x+radius*cos, y+radius*sin)
	}
	return points
}

func (c *canvas) fill(with colour, polygons ...[]float64) {
	var bounds image.Rectangle
	for p := range slices.Chunk(slices.Concat(polygons...), 2) {
		bounds = bounds.Union(image.Rect(int(p[0]), int(p[1]), int(p[0])+1, int(p[1])+1))
	}
	if bounds = bounds.Intersect(c.Rect); bounds.Empty() {
		return
	}
	c.raster.Reset(bounds.Dx(), bounds.Dy())
	for _, points := range polygons {
		pen := c.raster.MoveTo
		for p := range slices.Chunk(points, 2) {
			pen(float32(p[0])-float32(bounds.Min.X), float32(p[1])-float32(bounds.Min.Y))
			pen = c.raster.LineTo
		}
		c.raster.ClosePath()
	}
	c.raster.Draw(c.RGBA, bounds, with.uniform(), image.Point{})
}

func (c *canvas) write(s shape) error {
	face, err := opentype.NewFace(c.typeface, &opentype.FaceOptions{Size: s.size, DPI: 72})
	if err != nil {
		return err
	}
	d := font.Drawer{Dst: c.RGBA, Src: s.fill.uniform(), Face: face}
	d.Dot = fixed.Point26_6{X: fixed.Int26_6(s.points[0]*64) - d.MeasureString(s.digits)/2, Y: fixed.Int26_6(s.points[1] * 64)}
	d.DrawString(s.digits)
	return nil
}

func (c colour) uniform() *image.Uniform {
	return image.NewUniform(color.NRGBA{R: uint8(c >> 24), G: uint8(c >> 16), B: uint8(c >> 8), A: uint8(c)})
}
