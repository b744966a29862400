package tournament

import "slices"

const none = -1

// matching is a largest set of disjoint pairs in a graph. Pairing takes the pairs that it likes best out
// of it one at a time, and asks each time whether the rest can still be paired. So it never has to go
// back on a choice, and its time is polynomial.
type matching struct {
	// allowed must be symmetric.
	allowed func(a, b int) bool
	mate    []int
	taken   []bool
}

func newMatching(vertices int, allowed func(a, b int) bool) *matching {
	m := &matching{allowed: allowed, mate: slices.Repeat([]int{none}, vertices), taken: make([]bool, vertices)}
	m.grow()
	return m
}

// grow makes the matching as large as it can be. A vertex that has a mate keeps one, and the lowest get theirs first.
func (m *matching) grow() {
	for v := range m.mate {
		if m.mate[v] == none {
			m.augment(v)
		}
	}
}

// unmatched returns the vertices that have no mate.
func (m *matching) unmatched() (vertices []int) {
	for v, mate := range m.mate {
		if mate == none {
			vertices = append(vertices, v)
		}
	}
	return vertices
}

// others returns the vertices besides v that are still to be paired, in order.
func (m *matching) others(v int) (vertices []int) {
	for other, taken := range m.taken {
		if !taken && other != v {
			vertices = append(vertices, other)
		}
	}
	return vertices
}

// takeFirst pairs v for good with the first of some candidates that leaves as many other pairs possible.
func (m *matching) takeFirst(v int, candidates []int) (mate int, found bool) {
	for _, candidate := range candidates {
		if m.allowed(v, candidate) && m.take(v, candidate) {
			return candidate, true
		}
	}
	return none, false
}

func (m *matching) take(a, b int) bool {
	before := slices.Clone(m.mate)
	var freed []int
	for _, v := range []int{a, b} {
		if mate := m.mate[v]; mate != none && mate != a && mate != b {
			m.mate[mate], freed = none, append(freed, mate)
		}
	}
	m.mate[a], m.mate[b], m.taken[a], m.taken[b] = b, a, true, true
	// If two pairs were broken to make one, another must be found, and only the freed vertices can begin it.
	if len(freed) < 2 || slices.ContainsFunc(freed, m.augment) {
		return true
	}
	m.mate, m.taken[a], m.taken[b] = before, false, false
	return false
}

// augment finds a mate for root, if others can be moved to make room, by Edmonds's blossom algorithm.
func (m *matching) augment(root int) bool {
	n := len(m.mate)
	s := search{mate: m.mate, from: slices.Repeat([]int{none}, n), base: make([]int, n), outer: make([]bool, n)}
	for v := range s.base {
		s.base[v] = v
	}
	s.visit(root)
	for next := 0; next < len(s.queue); next++ {
		v := s.queue[next]
		for w := range n {
			switch {
			case m.taken[w] || s.base[v] == s.base[w] || !m.allowed(v, w):
			case s.outer[w]:
				s.contract(v, w)
			case s.from[w] != none:
			case m.mate[w] == none:
				s.from[w] = v
				s.flip(w)
				return true
			default:
				s.from[w] = v
				s.visit(m.mate[w])
			}
		}
	}
	return false
}

// search is a tree of paths from one unmatched vertex, whose edges are in turn outside and inside the matching.
type search struct {
	mate []int
	// from is the next vertex towards the root, by an edge outside the matching.
	from []int
	// base is the vertex that stands for the blossom, an odd cycle, which a vertex is in.
	base []int
	// outer marks the vertices that a path of even length reaches. Only they lead further.
	outer []bool
	queue []int
}

func (s *search) visit(v int) {
	if !s.outer[v] {
		s.outer[v], s.queue = true, append(s.queue, v)
	}
}

// stem returns the bases on the way from an outer vertex to the root.
func (s *search) stem(v int) []int {
	bases := []int{s.base[v]}
	for v = s.base[v]; s.mate[v] != none; bases = append(bases, v) {
		v = s.base[s.from[s.mate[v]]]
	}
	return bases
}

// contract makes one blossom of the cycle that an edge between two outer vertices closes.
func (s *search) contract(a, b int) {
	first, second := s.stem(a), s.stem(b)
	base := first[slices.IndexFunc(first, func(v int) bool { return slices.Contains(second, v) })]
	inside := make([]bool, len(s.mate))
	for _, edge := range [][2]int{{a, b}, {b, a}} {
		for v, across := edge[0], edge[1]; s.base[v] != base; v = s.from[across] {
			s.from[v], across = across, s.mate[v]
			inside[s.base[v]], inside[s.base[across]] = true, true
		}
	}
	for v, old := range s.base {
		if inside[old] {
			s.base[v] = base
			s.visit(v)
		}
	}
}

// flip swaps the edges inside and outside the matching on the path from an unmatched vertex to the root.
func (s *search) flip(end int) {
	for end != none {
		v := s.from[end]
		next := s.mate[v]
		s.mate[v], s.mate[end] = end, v
		end = next
	}
}
