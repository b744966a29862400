package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/computer/internal/search"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

// use is how often a term counts in a position.
type use struct{ term, times int16 }

// example is a sample, reduced to what its evaluation depends on.
type example struct {
	plain         []use // White's less Black's
	scale, danger [2][]use
	phase         float64
	winnable      [2]float64
	chances       float64 // White's, by the other engine
}

func readExamples(path string) (examples []example, err error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(string(text)) {
		e, err := newExample(strings.TrimSpace(line))
		if err != nil {
			return nil, fmt.Errorf("%s, line %d: %w", path, len(examples)+1, err)
		}
		examples = append(examples, e)
	}
	return examples, nil
}

func newExample(line string) (example, error) {
	fen, score, _ := strings.Cut(line, ";")
	game, err := rules.FromFEN(fen)
	if err != nil {
		return example{}, err
	}
	centipawns, err := strconv.Atoi(score)
	if err != nil {
		return example{}, err
	}
	trace := search.NewTrace(game)
	e := example{phase: trace.Phase, winnable: trace.Winnable, chances: computer.Score{Centipawns: centipawns}.For(game.Turn()).Chances()}
	for term := range search.FirstScaleTerm {
		if times := trace.Uses[rules.White][term] - trace.Uses[rules.Black][term]; times != 0 {
			e.plain = append(e.plain, use{int16(term), int16(times)})
		}
	}
	for side := range trace.Uses {
		for term := search.FirstScaleTerm; term < search.Terms; term++ {
			list := &e.scale[side]
			if term >= search.FirstDangerTerm {
				list = &e.danger[side]
			}
			if times := trace.Uses[side][term]; times != 0 {
				*list = append(*list, use{int16(term), int16(times)})
			}
		}
	}
	return e, nil
}
