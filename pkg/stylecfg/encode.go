package stylecfg

import (
	"errors"
	"fmt"
	"strings"

	"github.com/parlormc/parlor/pkg/stylecfg/internal/material"
	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	airSymbol   = '.'
	easySymbols = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
	// moreSymbols starts a long stretch of accented letters.
	moreSymbols = 'Ā'
)

// EncodeSet returns the text of a set file, with a shape and materials for each
// side. It fails, saying why, if that file would not load.
func EncodeSet(set Set) ([]byte, error) {
	var materials, pieces strings.Builder
	for _, side := range []struct {
		name   string
		models map[string]*voxel.Volume
	}{{"white", set.White}, {"black", set.Black}} {
		fmt.Fprintf(&materials, "  %s:\n    \"%c\": air\n", side.name, airSymbol)
		fmt.Fprintf(&pieces, "  %s:\n", side.name)
		symbols := map[voxel.State]rune{voxel.Air: airSymbol}
		for _, letter := range pieceLetters() {
			for _, state := range side.models[letter].Palette() {
				if symbols[state] == 0 {
					symbols[state] = symbol(len(symbols) - 1)
					fmt.Fprintf(&materials, "    \"%c\": %q\n", symbols[state], state)
				}
			}
			fmt.Fprintf(&pieces, "    %q:\n", letter)
			encodeShape(&pieces, side.models[letter], symbols)
		}
	}
	data := fmt.Appendf(nil, "name: %q\n\nmaterials:\n%s\n"+
		"# Layers run upward, rows from the front, and characters from the owner's left.\npieces:\n%s",
		set.Name, materials.String(), pieces.String())
	return data, checkLoads(set.Name, data)
}

func symbol(n int) rune {
	if n < len(easySymbols) {
		return rune(easySymbols[n])
	}
	return moreSymbols + rune(n-len(easySymbols))
}

func encodeShape(out *strings.Builder, model *voxel.Volume, symbols map[voxel.State]rune) {
	size := model.Size()
	for y := range size.Y {
		rows := make([]string, size.X)
		for x := range rows {
			row := make([]rune, size.Z)
			for i := range row {
				row[i] = symbols[model.At(voxel.Pos{X: x, Y: y, Z: size.Z - 1 - i})]
			}
			rows[x] = `"` + string(row) + `"`
		}
		fmt.Fprintf(out, "      - [%s]\n", strings.Join(rows, ", "))
	}
}

func checkLoads(name string, data []byte) error {
	if len(data) > maxFileMiB<<20 {
		return fmt.Errorf("the set would take more than %d MiB: make the pieces smaller", maxFileMiB)
	}
	p := &problems{}
	if top, ok := parseDocument(data, p); ok {
		readSet(name, top, material.Shared())
	}
	var mistakes []error
	for _, mistake := range p.errors {
		mistakes = append(mistakes, errors.New(mistake.Text))
	}
	return errors.Join(mistakes...)
}
