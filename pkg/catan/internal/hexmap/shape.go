package hexmap

import (
	"math"
	"slices"
)

// colour is 0xRRGGBBAA. The zero colour is none.
type colour uint32

// shape is a polygon, a line, a disc or some digits.
type shape struct {
	// points are x and y by turns. A disc has its centre, and digits the middle of their baseline.
	points []float64
	// size is a disc's radius, or the digits' font size.
	size   float64
	digits string
	// A shape of several points with no fill is a line. Strokes have round ends and joins.
	fill, stroke colour
	width        float64
}

func polygon(fill colour, points ...float64) shape { return shape{points: points, fill: fill} }

func box(fill colour, x, y, width, height float64) shape {
	return polygon(fill, x, y, x+width, y, x+width, y+height, x, y+height)
}

func line(stroke colour, width float64, points ...float64) shape {
	return shape{points: points, stroke: stroke, width: width}
}

func disc(fill colour, x, y, radius float64) shape {
	return shape{points: []float64{x, y}, size: radius, fill: fill}
}

func digits(fill colour, x, y, size float64, text string) shape {
	return shape{points: []float64{x, y}, size: size, digits: text, fill: fill}
}

func hexagon(fill colour, radius float64) shape {
	x := radius * math.Sqrt(3) / 2
	return polygon(fill, 0, -radius, x, -radius/2, x, radius/2, 0, radius, -x, radius/2, -x, -radius/2)
}

func (s shape) edged(stroke colour, width float64) shape {
	s.stroke, s.width = stroke, width
	return s
}

// placed returns shapes that are scaled, and then moved.
func placed(x, y, zoom float64, shapes ...shape) []shape {
	shapes = slices.Clone(shapes)
	for i := range shapes {
		s := &shapes[i]
		s.points, s.size, s.width = slices.Clone(s.points), s.size*zoom, s.width*zoom
		for j := 0; j < len(s.points); j += 2 {
			s.points[j], s.points[j+1] = x+s.points[j]*zoom, y+s.points[j+1]*zoom
		}
	}
	return shapes
}
