package rules

import (
	"encoding/json"
	"iter"
	"math"
	"strconv"

	"github.com/parlormc/parlor/pkg/phrase"
)

// Items is how many there are of each item in one place: Items{Plank: 2, Rupee: 1}.
type Items [ItemKinds]int

// All yields the items of which there are any, in their order, with their counts.
func (s *Items) All() iter.Seq2[Item, int] {
	return func(yield func(Item, int) bool) {
		for item, n := range s {
			if n != 0 && !yield(Item(item), n) {
				return
			}
		}
	}
}

// Total returns how many things there are.
func (s *Items) Total() int { return sum(s[:]) }

// Raw returns how many raw resources there are.
func (s *Items) Raw() int { return sum(s[Log : Fleece+1]) }

// Refined returns how many refined resources there are.
func (s *Items) Refined() int { return sum(s[Plank : SpunWool+1]) }

// Cards returns how many development cards there are.
func (s *Items) Cards() int { return sum(s[Knight : VictoryPoint+1]) }

// Lacks returns the part of wanted that is not there.
func (s *Items) Lacks(wanted Items) Items {
	for item, n := range s {
		wanted[item] = max(0, wanted[item]-n)
	}
	return wanted
}

// BestTool returns the best tool that there is for a terrain, or [NoItem].
func (s *Items) BestTool(t Terrain) Item {
	for tier := Iron; tier > Bare; tier-- {
		if s[t.Tool(tier)] > 0 {
			return t.Tool(tier)
		}
	}
	return NoItem
}

func (s Items) String() string { return s.Phrase().String() }

// Phrase lists the items in words: "2 planks, 1 brick and 1 wool", or "nothing".
func (s Items) Phrase() *phrase.Phrase {
	var parts []*phrase.Phrase
	for item, n := range s.All() {
		parts = append(parts, item.Count(n))
	}
	if len(parts) == 0 {
		return NoItem.Phrase()
	}
	return phrase.Join(parts, "<0>, <1>", "<0> and <1>")
}

// MarshalJSON writes only the items of which there are any.
func (s Items) MarshalJSON() ([]byte, error) {
	out := []byte{'{'}
	for item, n := range s.All() {
		if len(out) > 1 {
			out = append(out, ',')
		}
		out = strconv.AppendInt(append(out, `"`+item.Key()+`":`...), int64(n), 10)
	}
	return append(out, '}'), nil
}

// UnmarshalJSON reads what MarshalJSON writes.
func (s *Items) UnmarshalJSON(data []byte) error {
	var counts map[Item]int
	if err := json.Unmarshal(data, &counts); err != nil {
		return err
	}
	*s = Items{}
	for item, n := range counts {
		s[item] = n
	}
	return nil
}

func (s *Items) add(more Items) {
	for item, n := range &more {
		s[item] += n
	}
}

func (s *Items) remove(less Items) {
	for item, n := range &less {
		s[item] -= n
	}
}

// share returns a share of the five resources that begin at first, spread evenly over them.
func (s *Items) share(first Item, share float64, round func(int, float64) int) Items {
	var part Items
	seen := 0
	for item := first; item < first+Resources; item++ {
		part[item] = round(seen+s[item], share) - round(seen, share)
		seen += s[item]
	}
	return part
}

// hair keeps 0.07 of 100 from being rounded up to 8.
const hair = 1e-9

func roundedUp(n int, share float64) int { return int(math.Ceil(float64(n)*share - hair)) }

func roundedDown(n int, share float64) int { return int(float64(n)*share + hair) }

func only(item Item, n int) Items {
	var s Items
	s[item] = n
	return s
}

func sum(counts []int) int {
	total := 0
	for _, n := range counts {
		total += n
	}
	return total
}

// pick returns the index under which the nth thing is counted, from 0.
func pick(counts []int, n int) (index int) {
	for ; n >= counts[index]; index++ {
		n -= counts[index]
	}
	return index
}
