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
	defaultSet                   = "standard"
	defaultHighlight voxel.State = "minecraft:glowstone"
	defaultSelected  voxel.State = "minecraft:yellow_wool"
)

// readBoard leaves a field at zero where the file's value is wrong.
func readBoard(name string, s section, catalog *material.Catalog) Board {
	block := blockOf(catalog)
	frame := read(s, s.required("frame", "wood"), voxel.None, block)
	highlight := read(s, s.optional("highlight"), defaultHighlight, block)
	return Board{
		Name:       name,
		SquareSize: read(s, s.required("square_size", "5"), 0, between(minSquareSize, maxSquareSize)),
		FrameWidth: read(s, s.required("frame_width", "3"), 0, between(minFrameWidth, maxFrameWidth)),
		Height:     read(s, s.required("height", "6"), 0, between(minHeight, maxHeight)),

		WhiteSquare: read(s, s.required("white_square", "sandstone"), voxel.None, block),
		BlackSquare: read(s, s.required("black_square", "obsidian"), voxel.None, block),
		Frame:       frame,
		Panel:       read(s, s.optional("panel"), frame, block),
		Enclosure:   read(s, s.required("enclosure", "glass"), voxel.None, block),
		Lit:         read(s, s.optional("lit"), false, parseSwitch),

		PieceStyle: read(s, s.optional("piece_style"), defaultSet, parseName),

		HighlightStyle:    read(s, s.optional("highlight_style"), HighlightCorners, parseHighlightStyle),
		HighlightWhite:    read(s, s.optional("highlight_white_square"), highlight, block),
		HighlightBlack:    read(s, s.optional("highlight_black_square"), highlight, block),
		HighlightSelected: read(s, s.optional("highlight_selected"), defaultSelected, block),
	}
}

func parseName(text string) (string, error) {
	if text == "" {
		return "", errors.New("is not a name: use the name of a file in piece_styles")
	}
	return strings.ToLower(text), nil
}

// parseSwitch takes the words of YAML 1.1, which the files were written for.
func parseSwitch(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "true", "yes", "on":
		return true, nil
	case "false", "no", "off":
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
