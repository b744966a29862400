package chesscraft_test

import (
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/puzzle"
)

func TestPuzzlesAtATable(t *testing.T) {
	placement := func(fen string) string { return strings.Fields(fen)[0] }
	lines := map[string]puzzle.Line{}
	for _, entry := range puzzle.Shipped() {
		line, _ := entry.Line()
		lines[placement(line.Positions[1].FEN())] = line
	}
	readyInns(t, func(t *testing.T, n *inn) {
		before := n.build()
		for range 4 {
			n.ann.Run("chess puzzle")
			line := lines[placement(n.ann.Run("chess fen inn"))]
			for ply := 1; ply < len(line.Moves); ply += 2 {
				n.expectSeen(placement(line.Positions[ply].FEN()))
				move := line.Moves[ply]
				n.ann.Run("chess hint")
				if n.glassOn(move.From.String()) == "" {
					t.Errorf("the hint does not mark %v", move.From)
				}
				n.ann.Run("chess move " + move.Coordinates())
				n.Advance(time.Second)
			}
			mentions(t, n.ann.Heard(), "solves it!")
			n.expectSeen(placement(line.Positions[len(line.Moves)].FEN()))
		}
		n.ann.Run("chess leave")
		n.Advance(time.Minute)
		if n.build() != before {
			t.Error("the table is not as its builder left it")
		}
	})
}
