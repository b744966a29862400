package pages

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/cmplx"
	"regexp"
	"strconv"
	"strings"
)

const (
	// strokeRadius is half the stroke-width of pieces.svg.
	strokeRadius = 1.5
	// curveSteps is how many straight lines stand for a curve. A circle takes four times as many.
	curveSteps = 8
)

// element is as much of SVG as pieces.svg uses.
type element struct {
	ID       string    `xml:"id,attr"`
	Href     string    `xml:"href,attr"`
	Path     string    `xml:"d,attr"`
	X        float64   `xml:"cx,attr"`
	Y        float64   `xml:"cy,attr"`
	Radius   float64   `xml:"r,attr"`
	Fill     string    `xml:"fill,attr"`
	Stroke   string    `xml:"stroke,attr"`
	Color    string    `xml:"color,attr"`
	Opacity  float64   `xml:"opacity,attr"`
	Children []element `xml:",any"`
}

// drawSprites draws each piece of pieces.svg at a size, by its id.
func drawSprites(size int) (map[string]*image.RGBA, error) {
	source, err := assets.ReadFile("assets/pieces.svg")
	var svg struct {
		Defs element `xml:"defs"`
	}
	if err == nil {
		err = xml.Unmarshal(source, &svg)
	}
	shapes, sprites := map[string][]element{}, map[string]*image.RGBA{}
	scale := float64(size) / squareSize
	for _, piece := range svg.Defs.Children {
		if piece.Href == "" {
			shapes["#"+piece.ID] = piece.Children
			continue
		}
		sprite := image.NewRGBA(image.Rect(0, 0, size, size))
		for _, shape := range shapes[piece.Href] {
			fill, stroke := coverage(shape.outline(), size, scale)
			paint(sprite, fill, cmp.Or(shape.Fill, piece.Fill), cmp.Or(shape.Opacity, 1))
			paint(sprite, stroke, strings.Replace(cmp.Or(shape.Stroke, piece.Stroke), "currentColor", piece.Color, 1), 1)
		}
		sprites[piece.ID] = sprite
	}
	return sprites, err
}

// paint passes over a colour that is not in the form #rrggbb, such as "none".
func paint(on *image.RGBA, mask *image.Alpha, colour string, opacity float64) {
	c := color.NRGBA{A: uint8(opacity * math.MaxUint8)}
	if _, err := fmt.Sscanf(colour, "#%2x%2x%2x", &c.R, &c.G, &c.B); err == nil {
		draw.DrawMask(on, on.Rect, image.NewUniform(c), image.Point{}, mask, image.Point{}, draw.Over)
	}
}

var (
	pathCommand = regexp.MustCompile(`[MLCZ][^MLCZ]*`)
	pathPoint   = regexp.MustCompile(`([\d.]+) ([\d.]+)`)
)

// outline returns a circle or a path as the ends of straight lines, each as x+yi.
func (e element) outline() (points []complex128) {
	for step := 0; e.Radius > 0 && step <= 4*curveSteps; step++ {
		points = append(points, complex(e.X, e.Y)+cmplx.Rect(e.Radius, float64(step)/curveSteps*math.Pi/2))
	}
	for _, command := range pathCommand.FindAllString(e.Path, -1) {
		var given []complex128
		for _, pair := range pathPoint.FindAllStringSubmatch(command, -1) {
			x, _ := strconv.ParseFloat(pair[1], 64)
			y, _ := strconv.ParseFloat(pair[2], 64)
			given = append(given, complex(x, y))
		}
		switch command[0] {
		case 'C':
			from := points[len(points)-1]
			for step := 1.0; step <= curveSteps; step++ {
				t, u := complex(step/curveSteps, 0), complex(1-step/curveSteps, 0)
				points = append(points, u*u*u*from+3*u*u*t*given[0]+3*u*t*t*given[1]+t*t*t*given[2])
			}
		case 'Z':
			points = append(points, points[0])
		default:
			points = append(points, given...)
		}
	}
	return points
}

// coverage returns how much of each pixel an outline encloses, and how much its stroke covers. Both follow from the
// distance to it, which gives the round joins that a rasterizer of polygons lacks.
func coverage(outline []complex128, size int, scale float64) (fill, stroke *image.Alpha) {
	fill, stroke = image.NewAlpha(image.Rect(0, 0, size, size)), image.NewAlpha(image.Rect(0, 0, size, size))
	alpha := func(depth float64) uint8 { return uint8(min(max(depth*scale+0.5, 0), 1) * math.MaxUint8) }
	for i := range fill.Pix {
		p := complex((float64(i%size)+0.5)/scale, (float64(i/size)+0.5)/scale)
		nearest, side := math.Inf(1), -1.0
		for j, b := range outline[1:] {
			a := outline[j]
			along, to := b-a, p-a
			if squared := dotProduct(along, along); squared > 0 {
				off := to - along*complex(min(max(dotProduct(to, along)/squared, 0), 1), 0)
				nearest = min(nearest, dotProduct(off, off))
			}
			// A point is inside if a ray to its right crosses the outline an odd number of times.
			if (imag(a) > imag(p)) != (imag(b) > imag(p)) && real(to) < real(along)*imag(to)/imag(along) {
				side = -side
			}
		}
		distance := math.Sqrt(nearest)
		fill.Pix[i], stroke.Pix[i] = alpha(side*distance), alpha(strokeRadius-distance)
	}
	return fill, stroke
}

func dotProduct(a, b complex128) float64 { return real(a)*real(b) + imag(a)*imag(b) }
