package rules_test

import (
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/parlormc/parlor/pkg/catan/rules"
)

func TestHowRoadsAreMeasured(t *testing.T) {
	ring := path{18, 24, 30, 35, 29, 23, 18}
	for _, tc := range []struct {
		name        string
		roads       []path
		own, rivals path
		want        int
	}{
		{name: "a ring", roads: []path{ring}, want: 6},
		{name: "a ring with a tail", roads: []path{ring, {18, 13}}, want: 7},
		{name: "two rings that share an edge", roads: []path{ring, {24, 19, 25, 31, 36, 30}}, want: 11},
		{name: "three arms of two", roads: []path{{18, 24, 30}, {18, 23, 29}, {18, 13, 8}}, want: 4},
		{name: "through an own building", roads: []path{ring[:6]}, own: path{30}, want: 5},
		{name: "cut by a rival", roads: []path{ring[:6]}, rivals: path{30}, want: 3},
		{name: "a rival at each end", roads: []path{ring[:5]}, rivals: path{18, 29}, want: 4},
		{name: "a ring with one rival", roads: []path{ring}, rivals: path{30}, want: 6},
	} {
		g := newTable(t)
		g.settle(blue, tc.own...)
		g.settle(red, tc.rivals...)
		var edges []rules.Edge
		for _, p := range tc.roads {
			for i := range len(p) - 1 {
				edges = append(edges, edge(p[i], p[i+1]))
			}
		}
		if got := g.RoadLengthWith(blue, edges...); got != tc.want {
			t.Errorf("%s: got %d, want %d", tc.name, got, tc.want)
		}
	}
}

func (g *table) awardIs(holder *rules.Colour, want string) {
	g.t.Helper()
	if name(holder) != want {
		g.t.Fatalf("%s holds the award, want %s", name(holder), want)
	}
}

// alongCoast gives a team a settlement and a straight road of some length.
func (g *table) alongCoast(team rules.Colour, from, length int) {
	g.t.Helper()
	g.settle(team, coast[from+1])
	g.pave(team, coast[from:from+length+1])
}

func TestLongestRoadNeedsFiveAndPassesOnlyWhenBeaten(t *testing.T) {
	g := newTable(t)
	g.alongCoast(blue, 0, 4)
	g.awardIs(g.LongestRoad, "nobody")
	g.pave(blue, coast[4:6])
	g.alongCoast(red, 10, 5)
	g.awardIs(g.LongestRoad, "blue")
	g.pave(red, coast[15:17])
	g.awardIs(g.LongestRoad, "red")
	if news := heard[rules.AwardPassed](g); len(news) != 2 || name(news[1].From) != "blue" || name(news[1].To) != "red" || news[1].Size != 6 {
		t.Errorf("the news was %+v", news)
	}
}

func TestWhoHoldsTheLongestRoadAfterACut(t *testing.T) {
	for _, tc := range []struct {
		name            string
		cut, red, brown int
		want            string
	}{
		{"still the longest", 6, 5, 5, "blue"},
		{"jointly the longest", 6, 6, 5, "blue"},
		{"a sole leader", 4, 6, 5, "red"},
		{"the others tie", 4, 6, 6, "nobody"},
		{"nobody has five", 4, 4, 2, "nobody"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			g := newTable(t)
			g.alongCoast(blue, 0, 8)
			g.alongCoast(red, 10, tc.red)
			g.alongCoast(brown, 20, tc.brown)
			g.settle(white, coast[tc.cut])
			g.awardIs(g.LongestRoad, tc.want)
		})
	}
}

func TestACutCanHandAThirdTeamTheWin(t *testing.T) {
	g := newTable(t, toPoints(4))
	g.alongCoast(blue, 0, 8)
	g.alongCoast(red, 10, 6)
	g.settle(red, 18)
	g.settle(white, coast[4])
	if g.Result == nil || name(g.Result.Winner) != "red" {
		t.Fatalf("the result is %+v", g.Result)
	}
}

func TestLargestArmyNeedsThreeAndPassesOnlyWhenBeaten(t *testing.T) {
	g := newTable(t)
	g.knights(blue, 2)
	g.awardIs(g.LargestArmy, "nobody")
	g.knights(blue, 1)
	g.knights(red, 3)
	g.awardIs(g.LargestArmy, "blue")
	g.knights(red, 1)
	g.awardIs(g.LargestArmy, "red")
	if g.Points(blue) != 0 || g.Points(red) != 2 {
		t.Errorf("blue has %d and red %d", g.Points(blue), g.Points(red))
	}
}

func TestLongestRoadEqualsABruteForce(t *testing.T) {
	for seed := range uint64(60) {
		g, random := newTable(t, toPoints(rules.MaxPoints-4)), rand.New(rand.NewPCG(seed, 3))
		g.settle(blue, rules.Corner(random.IntN(rules.Corners)))
		for roads := 5 + random.IntN(9); g.Pieces(blue).Roads < roads; {
			e := rules.Edge(random.IntN(rules.Edges))
			_ = g.tryRoad(blue, e.Ends()[0], e.Ends()[1])
		}
		for range 12 {
			if e := rules.Edge(random.IntN(rules.Edges)); g.HasRoad(blue, e) {
				_ = g.trySettle(red+rules.Colour(random.IntN(3)), e.Ends()[random.IntN(2)])
			}
		}
		if got, want := g.Teams[blue].RoadLength, bruteForce(g.Match, blue); got != want {
			t.Fatalf("seed %d: got %d, want %d", seed, got, want)
		}
	}
}

// bruteForce tries every set of a team's roads, and walks none: by Euler, a set is one
// walk if it is connected and at most two corners have an odd number of its roads.
// A rival's building gives each road that ends there a corner of its own.
func bruteForce(m *rules.Match, team rules.Colour) (longest int) {
	var roads [][2]int
	for e := range rules.Edge(rules.Edges) {
		if m.HasRoad(team, e) {
			var ends [2]int
			for i, c := range e.Ends() {
				if ends[i] = int(c); m.Buildings[c] != nil && m.Buildings[c].Team != team {
					ends[i] = rules.Corners + len(roads)
				}
			}
			roads = append(roads, ends)
		}
	}
	for set := uint(1); set < 1<<len(roads); set++ {
		var odd, reached [rules.Corners + rules.MaxRoads]bool
		odds, left := 0, set
		reached[roads[bits.TrailingZeros(set)][0]] = true
		for before := uint(0); left != before; {
			before = left
			for i, ends := range roads {
				if left&(1<<i) != 0 && (reached[ends[0]] || reached[ends[1]]) {
					left &^= 1 << i
					for _, c := range ends {
						if reached[c], odd[c] = true, !odd[c]; odd[c] {
							odds++
						} else {
							odds--
						}
					}
				}
			}
		}
		if left == 0 && odds <= 2 {
			longest = max(longest, bits.OnesCount(set))
		}
	}
	return longest
}
