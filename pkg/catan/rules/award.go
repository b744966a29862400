package rules

import "github.com/parlormc/parlor/pkg/phrase"

// The terms of the two awards.
const (
	AwardPoints    = 2
	MinLongestRoad = 5
	MinLargestArmy = 3
)

// Award is a title worth [AwardPoints], held until another team beats its holder.
type Award int

// The awards.
const (
	LongestRoad Award = iota
	LargestArmy
)

func (a Award) String() string { return a.Phrase().String() }

// Phrase implements [phrase.Phraser].
func (a Award) Phrase() *phrase.Phrase {
	return phrase.New([...]phrase.Word{"longest road", "largest army"}[a])
}

// RoadLengthWith returns how long a team's longest road would be if it also had
// roads along these edges: the longest walk that uses no road twice and passes
// through no rival's building.
func (m *Match) RoadLengthWith(team Colour, more ...Edge) int {
	var unused [Edges]bool
	for e := range Edge(Edges) {
		unused[e] = m.HasRoad(team, e)
	}
	for _, e := range more {
		unused[e] = true
	}
	longest := 0
	for c := range Corner(Corners) {
		longest = max(longest, m.walk(team, c, &unused))
	}
	return longest
}

func (m *Match) walk(team Colour, from Corner, unused *[Edges]bool) int {
	longest := 0
	for i, e := range from.Edges() {
		if !unused[e] {
			continue
		}
		length := 1
		if to := from.Neighbours()[i]; !m.blocks(team, to) {
			unused[e] = false
			length += m.walk(team, to, unused)
			unused[e] = true
		}
		longest = max(longest, length)
	}
	return longest
}

func (m *Match) measureRoad(team Colour) {
	m.Teams[team].RoadLength = m.RoadLengthWith(team)
	m.confer(LongestRoad, &m.LongestRoad, MinLongestRoad, func(t *Team) int { return t.RoadLength })
}

// confer leaves an award with a holder who is at least level with the best. Failing
// that it goes to a sole leader, or to nobody.
func (m *Match) confer(award Award, holder **Colour, least int, size func(*Team) int) {
	best, leader := leading(func(c Colour) int { return size(&m.Teams[c]) })
	old := *holder
	if best < least {
		leader = nil
	} else if old != nil && size(&m.Teams[*old]) == best {
		return
	}
	if old != nil || leader != nil {
		*holder = leader
		m.tell(AwardPassed{Award: award, From: old, To: leader, Size: best})
	}
}

// leading returns the highest score, and the team that has it unless several do.
func leading(score func(Colour) int) (best int, leader *Colour) {
	best = -1
	for c := range Colour(Colours) {
		if n := score(c); n > best {
			best, leader = n, new(c)
		} else if n == best {
			leader = nil
		}
	}
	return best, leader
}
