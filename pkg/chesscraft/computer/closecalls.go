package computer

import (
	"context"
	"math"
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

const (
	// The built-in engine first gives each position one part in glanceParts of its
	// nodes. With the rest it looks again at up to one position in glanceParts.
	glanceParts = 4
	// A move is in doubt if the chances change by within this much of a blunder's.
	doubt = 0.22
)

// evaluateAll fills analysis from successive positions of a game.
func (a *analyst) evaluateAll(ctx context.Context, positions []rules.Game, analysis Analysis) (err error) {
	first, again := a.nodes, 0
	if a.pool.config.Engine.Command == "" {
		first, again = max(a.nodes/glanceParts, 1), len(positions)/glanceParts
	}
	// Going backwards, the engine remembers where each move led.
	for i, position := range slices.Backward(positions) {
		if analysis[i], err = a.evaluate(ctx, position, nil, first); err != nil {
			return err
		}
	}
	settled := make([]bool, len(positions))
	for range again {
		i, ok := closestCall(analysis, settled)
		if !ok {
			break
		}
		if analysis[i], err = a.evaluate(ctx, positions[i], nil, (glanceParts-1)*a.nodes); err != nil {
			return err
		}
		settled[i] = true
	}
	return nil
}

// closestCall returns a position that is not yet settled, after or else before the
// move that is most nearly a blunder or not. A move that seems to gain as much
// counts too, since it shows that the position before it was misjudged.
func closestCall(analysis Analysis, settled []bool) (position int, found bool) {
	closest := doubt
	for before := range len(settled) - 1 {
		change := math.Abs(analysis[before].Score.Chances() - analysis[before+1].Score.Chances())
		if margin := math.Abs(change - blunderLoss); margin < closest && (!settled[before] || !settled[before+1]) {
			closest, position, found = margin, before, true
			if !settled[before+1] {
				position++
			}
		}
	}
	return position, found
}
