package hexmap

import (
	"fmt"
	"html/template"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Defs returns the symbols as SVG. Each has its name as its id, after "settlers-".
func Defs() template.HTML { return defs() }

var defs = sync.OnceValue(func() template.HTML {
	var svg strings.Builder
	for _, name := range slices.Sorted(maps.Keys(symbols())) {
		fmt.Fprintf(&svg, `<g id="settlers-%s" stroke-linejoin="round" stroke-linecap="round">`, name)
		for _, s := range symbols()[name] {
			svg.WriteString(s.svg(""))
		}
		svg.WriteString("</g>")
	}
	return template.HTML(svg.String())
})

// Silhouettes returns SVG for a small map, which has no detail and needs no [Defs].
func Silhouettes(uses []Use) template.HTML {
	var svg strings.Builder
	for _, u := range uses {
		if !strings.HasPrefix(u.Symbol, "number") && u.Symbol != "shallows" {
			svg.WriteString(symbols()[u.Symbol][0].svg(` transform="` + u.Transform() + `"`))
		}
	}
	return template.HTML(svg.String())
}

func (s shape) svg(attributes string) string {
	attributes += ` fill="` + s.fill.css() + `"`
	if s.stroke != 0 {
		attributes += fmt.Sprintf(` stroke="%s" stroke-width="%s"`, s.stroke.css(), numbers(s.width))
	}
	x, y := numbers(s.points[0]), numbers(s.points[1])
	switch {
	case s.digits != "":
		return fmt.Sprintf(`<text x="%s" y="%s" font-size="%s" font-weight="700" text-anchor="middle"%s>%s</text>`, x, y, numbers(s.size), attributes, s.digits)
	case s.size > 0:
		return fmt.Sprintf(`<circle cx="%s" cy="%s" r="%s"%s/>`, x, y, numbers(s.size), attributes)
	case s.fill == 0:
		return fmt.Sprintf(`<polyline points="%s"%s/>`, numbers(s.points...), attributes)
	}
	return fmt.Sprintf(`<polygon points="%s"%s/>`, numbers(s.points...), attributes)
}

func (c colour) css() string {
	if c == 0 {
		return "none"
	}
	return strings.TrimSuffix(fmt.Sprintf("#%08x", uint32(c)), "ff")
}

func numbers(values ...float64) string {
	words := make([]string, len(values))
	for i, value := range values {
		words[i] = strconv.FormatFloat(math.Round(value*10)/10, 'f', -1, 64)
	}
	return strings.Join(words, " ")
}
