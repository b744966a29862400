package stylecfg

import (
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/parlormc/parlor/pkg/stylecfg/internal/material"
	"github.com/parlormc/parlor/pkg/stylecfg/internal/spelling"
	"github.com/parlormc/parlor/pkg/voxel"
)

func pieceLetters() []string { return []string{"P", "N", "B", "R", "Q", "K"} }

func pieceNames() map[string]string {
	return map[string]string{"P": "pawn", "N": "knight", "B": "bishop", "R": "rook", "Q": "queen", "K": "king"}
}

// palette is what one side builds the characters of a shape from. A character
// whose material is wrong is [voxel.None], so that it is reported only once.
type palette struct {
	side   string
	blocks map[rune]voxel.State
}

// readSet leaves out the pieces that the file gets wrong.
func readSet(name string, s section, catalog *material.Catalog) Set {
	set := Set{Name: name, White: map[string]*voxel.Volume{}, Black: map[string]*voxel.Volume{}}
	if !read(s, s.optional("type"), true, parseBlockType) {
		return set
	}
	var white, black palette
	if materials, ok := s.child("materials", "{white: {X: snow_block}, black: {X: obsidian}}"); ok {
		white, black = readPalette(materials, "white", catalog), readPalette(materials, "black", catalog)
	}
	pieces, ok := s.child("pieces", "{P: [[X], [X]], ...}")
	if !ok {
		return set
	}
	if e := pieces.optional("white"); e.value != nil {
		s.problems.add(e.line, "pieces.white: a shape for each side is not supported yet: put P, N, B, R, Q and K directly under pieces")
		return set
	}
	for _, letter := range pieceLetters() {
		shape := readShape(pieces.required(letter, shapeExample), s.problems)
		if model, ok := shape.build(white, s.problems); ok {
			set.White[letter] = model
		}
		if model, ok := shape.build(black, s.problems); ok {
			set.Black[letter] = model
		}
	}
	return set
}

func parseBlockType(text string) (bool, error) {
	if !strings.EqualFold(text, "block") {
		return false, errors.New("is not supported: use a set made of blocks")
	}
	return true, nil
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
	blocks, first := map[rune]voxel.State{}, map[rune]entry{}
	for _, e := range s.entries {
		character, _ := utf8.DecodeRuneInString(e.key)
		if e.key != string(character) {
			s.problems.add(e.line, "materials.%s: %s can't stand for a block in a row: use a single character", side, spelling.Quote(e.key))
		} else if earlier, seen := first[character]; seen {
			s.repeated(earlier, e)
		} else {
			first[character] = e
			blocks[character] = read(s, e, voxel.None, blockOf(catalog))
		}
	}
	return palette{side, blocks}
}
