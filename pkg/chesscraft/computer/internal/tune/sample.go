package main

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/computer/internal/search"
)

// batchBranches are scored by one process.
const batchBranches = 20_000

// sample writes at least so many quiet positions, each as a line with a FEN, a
// semicolon and Stockfish's score for the side to move.
func sample(to io.Writer, command string, count int, seed uint64) error {
	var batch []search.Branch
	for branch := range search.SelfPlay(rand.New(rand.NewPCG(seed, 0))) {
		if batch = append(batch, branch); len(batch) < batchBranches {
			continue
		}
		lines, err := score(command, batch)
		if err != nil {
			return err
		}
		if _, err := io.WriteString(to, strings.Join(lines, "")); err != nil || len(lines) >= count {
			return err
		}
		batch, count = nil, count-len(lines)
	}
	return nil
}

// score has each move searched one ply deep, which gives the plain evaluation of
// where it leads: many rough scores teach more than a few exact ones. Stockfish
// finishes one search before it starts the next, so all are asked for at once.
func score(command string, batch []search.Branch) (lines []string, err error) {
	var script strings.Builder
	script.WriteString("setoption name MultiPV value 99\n")
	for _, b := range batch {
		fmt.Fprintf(&script, "position fen %s\ngo depth 1 searchmoves", b.FEN)
		for m := range b.Next {
			script.WriteString(" " + m)
		}
		script.WriteString("\n")
	}
	// This waits for the last search, which the end of the input would cut short.
	script.WriteString("ucinewgame\n")
	engine := exec.Command(command)
	engine.Stdin = strings.NewReader(script.String())
	said, err := engine.Output()
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(string(said)) {
		words := strings.Fields(line)
		cp, pv := slices.Index(words, "cp"), slices.Index(words, "pv")
		switch {
		case strings.HasPrefix(line, "bestmove"):
			batch = batch[1:]
		case cp > 0 && pv == len(words)-2: // a longer line has a good capture or check
			centipawns, err := strconv.Atoi(words[cp+1])
			if err != nil {
				return nil, err
			}
			lines = append(lines, fmt.Sprintf("%s;%d\n", batch[0].Next[words[pv+1]], -centipawns))
		}
	}
	if len(batch) > 0 || len(lines) == 0 {
		return nil, errors.New(command + " did not score the positions as Stockfish does")
	}
	return lines, nil
}
