package stylecfg

import (
	"slices"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/parlormc/parlor/pkg/stylecfg/internal/material"
	"github.com/parlormc/parlor/pkg/stylecfg/internal/spelling"
	"github.com/parlormc/parlor/pkg/voxel"
)

const shapeExample = "[[XXX, XXX, XXX], [OOO, OXO, OOO]]"

// shape is a piece as characters. It keeps the readable rows of a faulty piece,
// so that their characters are checked in the same go.
type shape struct {
	// path leads its messages: "pieces.white.N".
	path  string
	line  int
	size  voxel.Pos
	rows  []row
	whole bool
}

// row is the blocks across a piece, from its owner's left, x rows from the front.
type row struct {
	x, y, line int
	text       string
}

func readShape(path string, e entry, p *problems) shape {
	if e.value == nil {
		return shape{}
	}
	if e.value.Kind == yaml.MappingNode && newSection(e.value, "", e.line, p).find("entity").value != nil {
		p.add(e.line, `%s is a mob, and this is a set of blocks: add the line "type: entity"`, path)
		return shape{}
	}
	s := shape{path: path, line: e.line, whole: true}
	fault := func(line int, format string, args ...any) {
		p.add(line, path+": "+format, args...)
		s.whole = false
	}
	items := func(list *yaml.Node, of string, most int) []*yaml.Node {
		switch {
		case list.Kind != yaml.SequenceNode:
			fault(list.Line, "found %s where a list of %s belongs: write a piece like %s", describe(list), of, shapeExample)
		case len(list.Content) == 0 || len(list.Content) > most:
			fault(list.Line, "a list has %d %s: use from 1 to %d", len(list.Content), of, most)
		default:
			return list.Content
		}
		return nil
	}
	layers := items(e.value, "layers", maxHeight)
	s.size.Y = len(layers)
	for y, layer := range layers {
		rows := items(resolve(layer), "rows", maxSquareSize)
		if s.size.X == 0 {
			s.size.X = len(rows)
		} else if len(rows) > 0 && len(rows) != s.size.X {
			fault(layer.Line, "layer %d has %d rows and the first has %d: make them equal", y+1, len(rows), s.size.X)
		}
		for x, node := range rows {
			node = resolve(node)
			if node.Kind != yaml.ScalarNode || isBlank(node) || hasSymbolPrefix(node) {
				fault(node.Line, "row %d of layer %d is not plain text: write its characters in quotes", x+1, y+1)
				continue
			}
			// The length in bytes is tested first so that a huge row is never walked.
			if len(node.Value) > utf8.UTFMax*maxSquareSize || utf8.RuneCountInString(node.Value) > maxSquareSize {
				fault(node.Line, "row %d of layer %d is too long: use at most %d characters", x+1, y+1, maxSquareSize)
				continue
			}
			if width := utf8.RuneCountInString(node.Value); s.size.Z == 0 {
				s.size.Z = width
			} else if width != s.size.Z {
				fault(node.Line, "row %s of layer %d has %d characters and the first has %d: make them equal",
					spelling.Quote(node.Value), y+1, width, s.size.Z)
			}
			s.rows = append(s.rows, row{x, y, node.Line, node.Value})
		}
	}
	return s
}

// hasSymbolPrefix reports whether YAML took the start of an unquoted row for a tag.
func hasSymbolPrefix(node *yaml.Node) bool {
	return node.Style&yaml.TaggedStyle != 0 && node.Tag != "!!str"
}

// build returns the shape in one side's blocks, facing west, and the text on it.
func (s shape) build(side palette, catalog *material.Catalog, p *problems) (*voxel.Volume, []Sign, bool) {
	if side.blocks == nil || !s.definedIn(side, p) || !s.whole {
		return nil, nil, false
	}
	b := voxel.NewBuilder(voxel.Box{Max: s.size.Sub(voxel.Pos{X: 1, Y: 1, Z: 1})})
	var signs []Sign
	loose := map[voxel.Pos]bool{}
	for _, r := range s.rows {
		for i, character := range []rune(r.text) {
			// Whoever looks west has south, the highest z, on the left.
			at := voxel.Pos{X: r.x, Y: r.y, Z: s.size.Z - 1 - i}
			m, _ := side.find(character)
			b.Set(at, m.State)
			if m.Joins {
				loose[at] = true
			}
			if m.Lines != nil {
				signs = append(signs, Sign{at, m.Lines})
			}
		}
	}
	model := b.Volume()
	switch {
	case slices.Equal(model.Palette(), []voxel.State{voxel.Air}):
		p.add(s.line, "%s: the %s piece is all air: give it at least one block", s.path, side.side)
		return nil, nil, false
	case len(signs) > maxSigns:
		p.add(s.line, "%s: the %s piece has %d blocks with text: use at most %d", s.path, side.side, len(signs), maxSigns)
		return nil, nil, false
	case len(loose) > 0:
		model = catalog.Join(model, func(at voxel.Pos, _ voxel.State) bool { return loose[at] })
	}
	return model, signs, true
}

func (s shape) definedIn(side palette, p *problems) bool {
	undefined := map[rune]bool{}
	for _, r := range s.rows {
		for _, character := range r.text {
			if _, ok := side.find(character); !ok && !undefined[character] && len(undefined) <= maxProblems {
				undefined[character] = true
				p.add(r.line, "%s: %q in row %s has no material: add it to materials.%s",
					s.path, string(character), spelling.Quote(r.text), side.side)
			}
		}
	}
	return len(undefined) == 0
}
