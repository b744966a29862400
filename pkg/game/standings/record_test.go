package standings_test

import (
	"testing"

	"github.com/parlormc/parlor/pkg/game/standings"
)

func TestElo(t *testing.T) {
	for _, c := range []struct {
		name          string
		first, second int
		outcome       standings.Outcome
		rated         bool
		want          [2]int
	}{
		{"newcomers", standings.InitialRating, standings.InitialRating, standings.Won, true, [2]int{1016, 984}},
		{"equals draw", 1000, 1000, standings.Drawn, true, [2]int{1000, 1000}},
		{"the favourite wins", 1400, 1000, standings.Won, true, [2]int{1403, 997}},
		{"the favourite draws", 1400, 1000, standings.Drawn, true, [2]int{1387, 1013}},
		{"an upset", 1400, 1000, standings.Lost, true, [2]int{1371, 1029}},
		{"nothing is gained from a far weaker player", 500, 2000, standings.Lost, true, [2]int{500, 2000}},
		{"an unrated game", 1400, 1000, standings.Lost, false, [2]int{1400, 1000}},
	} {
		first, second := standings.Record{Rating: c.first}, standings.Record{Rating: c.second}
		entrants := []standings.Entrant{{Outcome: c.outcome}, {Outcome: standings.Won - c.outcome}}
		standings.Summary{Entrants: entrants, Rated: c.rated}.Apply([]*standings.Record{&first, &second})
		if got := [2]int{first.Rating, second.Rating}; got != c.want {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}
