package standings_test

import (
	"testing"

	"github.com/parlormc/parlor/pkg/game/standings"
)

func TestNeitherLuckNorSheerNumberTopsTheWinRates(t *testing.T) {
	best := []standings.Tally{{Won: 10, Lost: 10}, {Won: 5, Lost: 10}, {Won: 1}, {Won: 15, Lost: 85}, {Drawn: 1}, {Lost: 1}}
	above := 1000
	for _, tally := range best {
		score, _, ranked := standings.ByWinRate.Score(standings.Record{Tally: tally})
		if !ranked || score >= above {
			t.Errorf("%+v scores %d, after one that scores %d", tally, score, above)
		}
		above = score
	}
}
