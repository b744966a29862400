package rules_test

import (
	"testing"

	"github.com/parlormc/parlor/pkg/catan/rules"
)

func TestAWinEndsEverything(t *testing.T) {
	g := newTable(t, toPoints(3))
	g.settle(white, 0, 18)
	g.must(g.tryUpgrade(white, 0))
	if news := heard[rules.Ended](g); len(news) != 1 || name(news[0].Winner) != "white" || news[0].Stalemate {
		t.Fatalf("the news was %+v", news)
	}
	g.refuses(g.trySettle(red, 53), "is over")
	g.refuses(g.Join("late", red), "is over")
	if g.Roll(0, g.random); g.LastRoll != 0 {
		t.Error("the dice rolled on")
	}
}

func TestWhenNobodyCanReachThePointsTheLeaderWins(t *testing.T) {
	for want, settlements := range map[string]path{"nobody": nil, "red": {18}} {
		// The most points take all five point cards, so two teams that each play one end everybody's hopes.
		g := newTable(t, toPoints(rules.MaxPoints))
		g.settle(red, settlements...)
		g.play(blue, rules.Play{Card: rules.VictoryPoint})
		if g.Result != nil {
			t.Fatal("the match ended while blue could still win")
		}
		g.play(red, rules.Play{Card: rules.VictoryPoint})
		if g.Result == nil || !g.Result.Stalemate || name(g.Result.Winner) != want {
			t.Errorf("the result is %+v, want a win for %s", g.Result, want)
		}
	}
}

func TestATeamThatIsWalledInCannotCountOnTheBoard(t *testing.T) {
	g := newTable(t)
	g.settle(blue, 0, 53)
	g.settle(red, 7, 1)
	g.settle(white, 46, 52)
	g.pave(red, path{7, 3}, path{1, 4, 0, 3})
	g.pave(white, path{46, 50}, path{52, 49, 53, 50})
	if got := g.Ceilings()[blue]; got != 2*2+5+2 {
		t.Errorf("two cities, the point cards and the largest army come to %d", got)
	}
}

func TestATeamOutOfRoadsMayStillHopeForACut(t *testing.T) {
	g := newTable(t, toPoints(12))
	g.alongCoast(blue, 0, 15)
	g.settle(red, coast[18], 18)
	g.pave(red, path{18, 13}, coast[18:30], path{18, 24, 19}, path{18, 23})
	hopeful := g.Ceilings()[red]
	// With white and brown gone, nobody can settle across blue's road.
	g.must(g.Leave("white"))
	g.must(g.Leave("brown"))
	if got := g.Ceilings()[red]; got != hopeful-rules.AwardPoints {
		t.Errorf("red's ceiling went from %d to %d", hopeful, got)
	}
}

func TestAMatchThatEverybodyLeftIsNotWon(t *testing.T) {
	g := newTable(t)
	g.settle(blue, 18)
	for _, id := range rules.ColourNames() {
		g.must(g.Leave(id))
	}
	if g.roll(5); g.Result != nil {
		t.Errorf("the result is %+v", g.Result)
	}
}
