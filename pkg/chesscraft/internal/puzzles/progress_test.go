package puzzles

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestARatingFindsThePlayersLevel(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, strength := range []int{600, 1200, 2000} {
		p := Progress{Rating: 1000}
		for range 150 {
			rating := p.Rating + random.IntN(2*spread) - spread
			solved := random.Float64() < 1/(1+math.Pow(10, float64(rating-strength)/400))
			p = p.after(Attempt{Rating: rating, Solved: solved}, false)
		}
		if math.Abs(float64(p.Rating-strength)) > 150 {
			t.Errorf("a player of %d is rated %d", strength, p.Rating)
		}
	}
}

func TestEasyPuzzlesEarnNothingAndARatingHasAFloor(t *testing.T) {
	if p := (Progress{Rating: 2000, Rated: 50}).after(Attempt{Rating: 800, Solved: true}, false); p.Rating != 2000 {
		t.Errorf("got %d", p.Rating)
	}
	if p := (Progress{Rating: 410}).after(Attempt{Rating: 400}, false); p.Rating != lowestRating {
		t.Errorf("got %d", p.Rating)
	}
}

func TestDaysInARow(t *testing.T) {
	var p Progress
	for _, c := range []struct {
		day    Day
		solved bool
		want   int
	}{
		{"2026-12-31", true, 1}, {"2026-12-31", true, 1}, {"2027-01-01", true, 2}, {"2026-12-31", false, 2},
		{"2027-01-03", true, 1}, {"2027-01-04", false, 0}, {"2027-01-04", true, 0}, {"2027-01-05", true, 1},
	} {
		if p = p.after(Attempt{Day: c.day, Solved: c.solved}, false); p.Days != c.want || p.Rated != 0 {
			t.Errorf("after %v: got %+v", c, p)
		}
	}
}
