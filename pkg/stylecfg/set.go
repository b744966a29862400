package stylecfg

import (
	"errors"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/parlormc/parlor/pkg/stylecfg/internal/material"
	"github.com/parlormc/parlor/pkg/stylecfg/internal/spelling"
	"github.com/parlormc/parlor/pkg/voxel"
)

const piecesExample = "{P: [[X], [X]], ...}"

func pieceLetters() []string { return []string{"P", "N", "B", "R", "Q", "K"} }

func pieceNames() map[string]string {
	return map[string]string{"P": "pawn", "N": "knight", "B": "bishop", "R": "rook", "Q": "queen", "K": "king"}
}

// palette is what one side builds the characters of a shape from. A character
// whose material is wrong is [voxel.None], so that it is reported only once.
type palette struct {
	side   string
	blocks map[rune]material.Material
}

// find takes a letter in the other case if the palette has only that.
func (p palette) find(character rune) (material.Material, bool) {
	for _, c := range [...]rune{character, unicode.ToUpper(character), unicode.ToLower(character)} {
		if m, ok := p.blocks[c]; ok {
			return m, true
		}
	}
	return material.Material{}, false
}

// readSet leaves out the pieces that the file gets wrong.
func readSet(name string, s section, catalog *material.Catalog) Set {
	set := Set{Name: name}
	s = s.expecting([]string{"materials", "pieces", "name", "comment", "type"})
	kind := read(s, s.optional("type"), "block", parseSetType)
	if kind == "" {
		return set
	}
	defer s.warnOfUnknownKeys()
	if kind == "entity" {
		if pieces, ok := s.child("pieces", mobsExample); ok {
			set.WhiteMobs, set.BlackMobs = readSides(pieces, mobsExample, func(side section) map[string]Mob { return readMobs(side, catalog) })
		}
		return set
	}
	var white, black palette
	if materials, ok := s.child("materials", "{white: {X: snow_block}, black: {X: obsidian}}"); ok {
		materials = materials.expecting([]string{"white", "black"})
		white, black = readPalette(materials, "white", catalog), readPalette(materials, "black", catalog)
		materials.warnOfUnknownKeys()
	}
	if pieces, ok := s.child("pieces", piecesExample); ok {
		whiteShapes, blackShapes := readSides(pieces, piecesExample, readShapes)
		set.White, set.WhiteSigns = build(whiteShapes, white, catalog, s.problems)
		set.Black, set.BlackSigns = build(blackShapes, black, catalog, s.problems)
	}
	return set
}

func parseSetType(text string) (string, error) {
	if kind := strings.ToLower(text); kind == "block" || kind == "entity" {
		return kind, nil
	}
	return "", errors.New("is not a type of set: use block or entity")
}

// readSides reads one list of pieces for both sides, or one for each.
func readSides[T any](pieces section, example string, readSide func(section) T) (white, black T) {
	if pieces.find("white").value == nil && pieces.find("black").value == nil {
		both := readSide(pieces)
		return both, both
	}
	pieces = pieces.expecting([]string{"white", "black"})
	if side, ok := pieces.child("white", example); ok {
		white = readSide(side)
	}
	if side, ok := pieces.child("black", example); ok {
		black = readSide(side)
	}
	pieces.warnOfUnknownKeys()
	return white, black
}

// byLetter returns a section of pieces with their letters for keys.
func byLetter(s section) section {
	for i, e := range s.entries {
		s.entries[i].key = pieceLetter(e.key)
	}
	return s.expecting(pieceLetters())
}

func readShapes(s section) map[string]shape {
	s = byLetter(s)
	shapes := map[string]shape{}
	for _, letter := range pieceLetters() {
		shapes[letter] = readShape(s.path+letter, s.required(letter, shapeExample), s.problems)
	}
	s.warnOfUnknownKeys()
	return shapes
}

// pieceLetter goes by a key's first letter, as ChessCraft did, but does not take a knight for a king.
func pieceLetter(key string) string {
	upper := strings.ToUpper(key)
	if strings.HasPrefix(upper, "KN") {
		return "N"
	}
	for _, letter := range pieceLetters() {
		if strings.HasPrefix(upper, letter) {
			return letter
		}
	}
	return key
}

func build(shapes map[string]shape, side palette, catalog *material.Catalog, p *problems) (map[string]*voxel.Volume, map[string][]Sign) {
	models, signs := map[string]*voxel.Volume{}, map[string][]Sign{}
	for _, letter := range pieceLetters() {
		if model, texts, ok := shapes[letter].build(side, catalog, p); ok {
			if models[letter] = model; texts != nil {
				signs[letter] = texts
			}
		}
	}
	if len(signs) == 0 {
		return models, nil
	}
	return models, signs
}

func readPalette(materials section, side string, catalog *material.Catalog) palette {
	s, ok := materials.child(side, "{X: stone, O: air}")
	if !ok {
		return palette{}
	}
	if len(s.entries) > maxMaterials {
		s.problems.add(s.line, "materials.%s has %d materials: use at most %d", side, len(s.entries), maxMaterials)
		return palette{}
	}
	blocks, first := map[rune]material.Material{}, map[rune]entry{}
	for _, e := range s.entries {
		character, size := utf8.DecodeRuneInString(e.key)
		if size == 0 {
			s.problems.add(e.line, "materials.%s: a material has no character: put one before the colon, in quotes if it is a symbol", side)
			continue
		}
		if size < len(e.key) {
			s.problems.warn(e.line, "materials.%s: only the first character of %s counts: remove the rest", side, spelling.Quote(e.key))
		}
		// Messages show the key as it is, so it must not break their line.
		e.key = strings.Trim(strconv.Quote(string(character)), `"`)
		if earlier, seen := first[character]; seen {
			s.repeated(earlier, e)
			continue
		}
		first[character], blocks[character] = e, read(s, e, material.Material{}, catalog.Read)
		if blocks[character].IdleText {
			s.problems.warn(e.line, "%s%s: the text in %s is ignored, since only signs and heads take any: remove the = and what follows it",
				s.path, e.key, describe(e.value))
		}
	}
	return palette{side, blocks}
}
