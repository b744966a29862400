package site

import (
	"fmt"
	"strings"
	"time"
)

// chart is a rating over time. Its coordinates are percentages, so that its lines stretch and its words don't.
type chart struct {
	// Points are those of a polyline.
	Points                       string
	Grid                         []gridLine
	First, Last, Lowest, Highest int
	LastY                        float64
	// From and To are zero if they are not known.
	From, To time.Time
}

type gridLine struct {
	Rating int
	Y      float64
}

// newChart takes at least two points.
func newChart(points []ratingPoint) *chart {
	const mostGaps = 4
	first := points[0].Rating
	c := &chart{First: first, Last: points[len(points)-1].Rating, Lowest: first, Highest: first}
	for _, p := range points {
		c.Lowest, c.Highest = min(c.Lowest, p.Rating), max(c.Highest, p.Rating)
	}
	step := 25
	for step*mostGaps < c.Highest-c.Lowest {
		step *= 2
	}
	bottom, top := c.Lowest/step*step, (c.Highest/step+1)*step
	y := func(rating int) float64 { return float64(1000*(top-rating)/(top-bottom)) / 10 }
	for rating := bottom; rating <= top; rating += step {
		c.Grid = append(c.Grid, gridLine{rating, y(rating)})
	}
	var line strings.Builder
	for i, p := range points {
		fmt.Fprintf(&line, "%.1f,%g ", 100*float64(i)/float64(len(points)-1), y(p.Rating))
	}
	c.Points, c.LastY = line.String(), y(c.Last)
	return c
}
