package main

import (
	"bufio"
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/computer/internal/search"
)

// knownWin is a score beyond which Stockfish goes by rule and not by judgement.
const knownWin = 1500

// example is a sample, reduced to what its evaluation depends on.
type example struct {
	search.Trace
	chances float32 // for the side to move, by Stockfish
}

func readExamples(path string) (examples []example, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	lines := bufio.NewScanner(file)
	for number := 1; lines.Scan(); number++ {
		fen, score, _ := strings.Cut(lines.Text(), ";")
		centipawns, err := strconv.Atoi(score)
		if err != nil {
			return nil, fmt.Errorf("%s, line %d: %w", path, number, err)
		}
		if max(centipawns, -centipawns) < knownWin {
			examples = append(examples, example{search.NewTrace(fen), chances(float32(centipawns) / grain)})
		}
	}
	return examples, lines.Err()
}

func chances(score float32) float32 { return float32(math.Tanh(float64(slope * score))) }
