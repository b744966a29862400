package stylecfg

import (
	"errors"
	"fmt"
	"strings"

	"github.com/parlormc/parlor/pkg/stylecfg/internal/material"
	"github.com/parlormc/parlor/pkg/stylecfg/internal/spelling"
	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	brightest                    = 15
	defaultSet                   = "standard"
	defaultHighlight voxel.State = "minecraft:glowstone"
	defaultSelected  voxel.State = "minecraft:yellow_wool"
)

func boardKeys() []string {
	return []string{
		"square_size", "frame_width", "height", "white_square", "black_square", "frame", "panel", "enclosure", "struts",
		"lit", "light_level", "piece_style", "highlight_style", "highlight", "highlight_square",
		"highlight_white_square", "highlight_black_square", "highlight_selected", "name", "comment",
	}
}

// readBoard leaves a field at zero where the file's value is wrong.
func readBoard(name string, s section, catalog *material.Catalog, hasMobs func(set string) bool) Board {
	s = s.expecting(boardKeys())
	set, leastSquare := read(s, s.optional("piece_style"), defaultSet, parseName), minSquareSize
	if hasMobs(set) {
		leastSquare = minMobSquareSize
	}
	block := func(e entry, fallback voxel.State) voxel.State {
		m := read(s, e, material.Material{State: fallback}, catalog.Read)
		if m.IdleText || m.Lines != nil {
			s.problems.warn(e.line, "%s: the text in %s is ignored, since only pieces show any: remove the = and what follows it", e.key, describe(e.value))
		}
		return m.State
	}
	frame, enclosure := block(s.required("frame", "wood"), voxel.None), block(s.required("enclosure", "glass"), voxel.None)
	highlight := block(s.optional("highlight"), block(s.optional("highlight_square"), defaultHighlight))
	board := Board{
		Name:       name,
		SquareSize: read(s, s.required("square_size", "5"), 0, between(leastSquare, maxSquareSize)),
		FrameWidth: read(s, s.required("frame_width", "3"), 0, between(minFrameWidth, maxFrameWidth)),
		Height:     read(s, s.required("height", "6"), 0, between(minHeight, maxHeight)),

		WhiteSquare: block(s.required("white_square", "sandstone"), voxel.None),
		BlackSquare: block(s.required("black_square", "obsidian"), voxel.None),
		Frame:       frame,
		Panel:       block(s.optional("panel"), frame),
		Enclosure:   enclosure,
		Struts:      block(s.optional("struts"), enclosure),
		LightLevel:  readLight(s),

		PieceStyle: set,

		HighlightStyle:    read(s, s.optional("highlight_style"), HighlightCorners, parseHighlightStyle),
		HighlightWhite:    block(s.optional("highlight_white_square"), highlight),
		HighlightBlack:    block(s.optional("highlight_black_square"), highlight),
		HighlightSelected: block(s.optional("highlight_selected"), defaultSelected),
	}
	s.warnOfUnknownKeys()
	return board
}

// readLight takes a light_level alone for lit, as the later files have it.
func readLight(s section) int {
	given := s.optional("light_level")
	level := read(s, given, brightest, between(0, brightest))
	if !read(s, s.optional("lit"), given.value != nil, parseSwitch) {
		return 0
	}
	return level
}

func parseName(text string) (string, error) {
	if text == "" {
		return "", errors.New("is not a name: use the name of a file in piece_styles")
	}
	if name, isFile := styleName(text); isFile {
		return name, nil
	}
	return strings.ToLower(text), nil
}

// parseSwitch takes the words of YAML 1.1, which the files were written for.
func parseSwitch(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "true", "yes", "y", "on":
		return true, nil
	case "false", "no", "n", "off":
		return false, nil
	}
	return false, errors.New("is not allowed: use true or false")
}

func parseHighlightStyle(text string) (HighlightStyle, error) {
	switch style := HighlightStyle(strings.ToLower(text)); style {
	case HighlightNone, HighlightCorners, HighlightEdges, HighlightCheckered, HighlightLine:
		return style, nil
	case "chequered":
		return HighlightCheckered, nil
	default:
		known := []string{"none", "corners", "edges", "checkered", "line"}
		return "", fmt.Errorf("is not a highlight style: %s",
			spelling.Remedy(string(style), known, "use one of "+strings.Join(known, ", ")))
	}
}
