package tournament

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/parlormc/parlor/pkg/game"
)

// What a game is worth. A Swiss shows half of it, so that a win is 1 there.
const (
	winPoints  = 2
	drawPoints = 1
)

// streakWins is how many wins in a row double an arena's points.
const streakWins = 2

// Standing is an entrant's line in the standings.
type Standing struct {
	game.Player
	// Entrant is their index in the tournament.
	Entrant int `json:"entrant"`
	// Points are 2 for a win and 1 for a draw, before any doubling. [Format.Score] writes them for players.
	Points int `json:"points"`
	// Won, Drawn and Lost count forfeits too, and no bye.
	Won   int `json:"won"`
	Drawn int `json:"drawn"`
	Lost  int `json:"lost"`
	// Full counts their games of [Full] length.
	Full int `json:"full"`
	// Streak counts their latest wins in a row in an arena.
	Streak int `json:"streak,omitempty"`
	// Buchholz is the sum of their Swiss opponents' Points. For a bye or a win by forfeit it takes their own.
	Buchholz int `json:"buchholz,omitempty"`
	// SonnebornBerger is that sum with each term multiplied by the Points that the game earned.
	SonnebornBerger int `json:"sonneborn_berger,omitempty"`
}

// IsDoubled reports whether their next arena game is worth double.
func (s Standing) IsDoubled() bool { return s.Streak >= streakWins }

// Score writes [Standing.Points] as players count them: 5 is "5" in an arena and "2.5" in a Swiss.
func (f Format) Score(points int) string {
	if f == Swiss {
		return strconv.FormatFloat(float64(points)/winPoints, 'f', -1, 64)
	}
	return strconv.Itoa(points)
}

// Standings returns every entrant, from the first place down. No place is shared.
//
// In a Swiss, ties are broken by Buchholz, Sonneborn-Berger and then wins. In an arena, they are broken
// by wins and then fewer losses. Of two who are still level, the one who did better against the other is
// ahead. Last comes the order of entry.
func (t *Tournament) Standings() []Standing {
	rows := t.tally()
	compare := func(a, b Standing) int {
		return cmp.Or(b.Points-a.Points, b.Buchholz-a.Buchholz, b.SonnebornBerger-a.SonnebornBerger, b.Won-a.Won, a.Lost-b.Lost)
	}
	slices.SortStableFunc(rows, compare)
	for from, to := 0, 0; from < len(rows); from = to {
		for to < len(rows) && compare(rows[from], rows[to]) == 0 {
			to++
		}
		if to-from == 2 && t.lead(rows[from].Entrant, rows[from+1].Entrant) < 0 {
			slices.Reverse(rows[from:to])
		}
	}
	return rows
}

// lead returns by how many points a has beaten b in their own games.
func (t *Tournament) lead(a, b int) (points int) {
	for _, g := range t.Games {
		if side := slices.Index(g.Players[:], a); side >= 0 && g.Players[1-side] == b {
			points += g.points(side) - g.points(1-side)
		}
	}
	return points
}

func (g Game) points(side int) int {
	switch g.Result {
	case WinFor(side):
		return winPoints
	case Drawn:
		return drawPoints
	default:
		return 0
	}
}

// tally returns the standings in the order of entry.
func (t *Tournament) tally() []Standing {
	rows := make([]Standing, len(t.Entrants))
	for i, e := range t.Entrants {
		rows[i] = Standing{Player: e.Player, Entrant: i}
	}
	quickWins := map[[2]int]bool{}
	t.eachSide(func(g Game, side int) {
		row := &rows[g.Players[side]]
		row.count(g, side)
		if t.Format == Arena {
			row.scoreArena(g, side, quickWins)
		} else {
			row.Points += g.points(side)
		}
	})
	if t.Format == Swiss {
		t.eachSide(func(g Game, side int) {
			row, opposition := &rows[g.Players[side]], 0
			if g.Play != Unplayed {
				opposition = rows[g.Players[1-side]].Points
			} else if g.Result == WinFor(side) {
				opposition = row.Points
			}
			row.Buchholz += opposition
			row.SonnebornBerger += opposition * g.points(side)
		})
	}
	return rows
}

// eachSide visits each player of each game that has a score.
func (t *Tournament) eachSide(visit func(g Game, side int)) {
	for _, g := range t.Games {
		for side, entrant := range g.Players {
			if entrant != Bye && g.Result != Pending && g.Result != Void {
				visit(g, side)
			}
		}
	}
}

func (s *Standing) count(g Game, side int) {
	switch {
	case g.Players[1] == Bye:
	case g.Result == Drawn:
		s.Drawn++
	case g.Result == WinFor(side):
		s.Won++
	default:
		s.Lost++
	}
	if g.Play == Full {
		s.Full++
	}
}

// scoreArena adds a game's points. Arranged games must not pay, so a short draw scores nothing, and a short
// win or a forfeit scores once against each opponent. That win is never doubled, and leaves a streak as it is.
func (s *Standing) scoreArena(g Game, side int, quickWins map[[2]int]bool) {
	won, pair := g.Result == WinFor(side), [2]int{g.Players[side], g.Players[1-side]}
	switch {
	case g.Play == Full && s.IsDoubled():
		s.Points += 2 * g.points(side)
	case g.Play == Full:
		s.Points += g.points(side)
	case won && !quickWins[pair]:
		s.Points += winPoints
		quickWins[pair] = true
	}
	if !won {
		s.Streak = 0
	} else if g.Play == Full {
		s.Streak++
	}
}
