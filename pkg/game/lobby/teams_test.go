package lobby_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlormc/parlor/pkg/game/lobby"
)

// judge returns how uneven a split is, and how many wishes it refuses. A fixed team that is refused makes it the worst.
func judge(groups []lobby.Group, chosen []int) [2]int {
	var sizes [4]int
	var score [2]int
	for i, g := range groups {
		sizes[chosen[i]] += g.Size
		if g.Team != nil && *g.Team != chosen[i] {
			if g.Fixed {
				return [2]int{math.MaxInt}
			}
			score[1]++
		}
	}
	for _, size := range sizes {
		score[0] += size * size
	}
	return score
}

func TestNoSplitIsMoreEvenOrGrantsMoreWishes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		teams, groups := 2+random.IntN(3), make([]lobby.Group, 1+random.IntN(7))
		for i := range groups {
			groups[i].Size = 1 + random.IntN(2)*random.IntN(6)
			if random.IntN(2) == 0 {
				groups[i].Team, groups[i].Fixed = new(random.IntN(teams)), random.IntN(5) == 0
			}
		}
		got := judge(groups, lobby.Split(groups, teams, random))

		other := make([]int, len(groups))
		for n := range int(math.Pow(float64(teams), float64(len(groups)))) {
			for i := range other {
				other[i], n = n%teams, n/teams
			}
			if better := judge(groups, other); slices.Compare(better[:], got[:]) < 0 {
				t.Fatalf("%+v: scored %v, but %v scores %v", groups, got, other, better)
			}
		}
	}
}

func TestWhoeverAskedFirstGetsATeamThatTwoWant(t *testing.T) {
	for seed := range uint64(20) {
		groups := []lobby.Group{{Size: 1, Team: new(2)}, {Size: 1, Team: new(2)}}
		if got := lobby.Split(groups, 4, rand.New(rand.NewPCG(seed, 0))); got[0] != 2 || got[1] == 2 {
			t.Fatalf("got %v", got)
		}
	}
}

func TestACrowdIsSplitEvenly(t *testing.T) {
	var groups []lobby.Group
	for i := range 400 {
		groups = append(groups, lobby.Group{Size: 1 + i%4, Team: new(0)})
	}
	if got := judge(groups, lobby.Split(groups, 4, rand.New(rand.NewPCG(1, 2)))); got[0] != 4*250*250 {
		t.Errorf("the squares add up to %d", got[0])
	}
}
