package lobby

import (
	"cmp"
	"encoding/binary"
	"math/rand/v2"
	"slices"
)

// Group is players who must share a team: a party, or somebody alone.
type Group struct {
	Size int
	// Team is the one that they ask for, counted from 0, or nil for any.
	Team *int
	// Fixed gives them that team, however uneven it makes the teams.
	Fixed bool
}

// splitBudget is about how many partial splits are kept over all the steps of a [Split]. It is
// enough to try every split of 20 players into four teams, and bounds the work for a thousand.
const splitBudget = 40_000

// Split returns the team of each group. The teams are as even as the groups allow, by the sum of
// the squares of their sizes. Of such splits it takes one that gives the most groups the team that
// they ask for, earlier groups first, and leaves the rest to chance.
func Split(groups []Group, teams int, random *rand.Rand) []int {
	order, teamOrder := random.Perm(len(groups)), random.Perm(teams)
	// Small groups go last, since they can even out whatever came before.
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(groups[b].rank(), groups[a].rank()) })

	splits := []*split{{sizes: make([]byte, sizeBytes*teams)}}
	for _, i := range order {
		group, bySizes := groups[i], map[string]*split{}
		var next []*split
		for _, before := range splits {
			for _, team := range teamOrder {
				refused := group.Team != nil && *group.Team != team
				if refused && group.Fixed {
					continue
				}
				s := before.with(group.Size, team)
				if refused {
					s.regret += len(groups)*len(groups) - i
				}
				if same := bySizes[string(s.sizes)]; same == nil {
					bySizes[string(s.sizes)], next = s, append(next, s)
				} else if s.regret < same.regret {
					*same = *s
				}
			}
		}
		slices.SortStableFunc(next, func(a, b *split) int { return cmp.Or(a.squares-b.squares, a.regret-b.regret) })
		splits = next[:min(len(next), 1+splitBudget/len(groups))]
	}

	chosen, s := make([]int, len(groups)), splits[0]
	for _, i := range slices.Backward(order) {
		chosen[i], s = s.team, s.before
	}
	return chosen
}

// rank is higher for the groups that are harder to place.
func (g Group) rank() int {
	const aboveAnySize = 1 << 20
	if g.Fixed {
		return aboveAnySize
	}
	return g.Size
}

const sizeBytes = 4

// split is a way to place the groups so far: the team of the last, and the split of those before it.
type split struct {
	before *split
	team   int
	// sizes has each team's size, as bytes so that it can be a map's key.
	sizes []byte
	// squares is the sum of the sizes' squares, and regret grows with each wish that is refused.
	squares, regret int
}

func (s *split) with(players, team int) *split {
	sizes := slices.Clone(s.sizes)
	size := int(binary.BigEndian.Uint32(sizes[sizeBytes*team:]))
	binary.BigEndian.PutUint32(sizes[sizeBytes*team:], uint32(size+players))
	return &split{before: s, team: team, sizes: sizes, squares: s.squares + players*(2*size+players), regret: s.regret}
}
