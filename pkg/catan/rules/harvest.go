package rules

import (
	"math/rand/v2"
	"time"

	"github.com/parlormc/parlor/pkg/phrase"
)

// Refusals of a harvest.
var (
	// ErrTooSoon refuses an attempt within [AttemptInterval] of the last. Anybody who
	// holds a button down meets it, so it is best not shown.
	ErrTooSoon  = phrase.New("not so fast: wait a moment between attempts")
	ErrNoShears = phrase.New("sheep need shears: find a pair in the chest of a settlement beside a pasture")
)

// Attempt is how one try at harvesting went.
type Attempt struct {
	// Success means that the settler has one more raw resource, and the target is used up.
	Success bool
	// Odds is the percentage of such attempts that succeed.
	Odds int
	// Progress is how far the settler now is towards their next success, in percent. It stays
	// 0 in a match of [Config.Revision] 0.
	Progress int
	// Tier is that of the tool, or [Bare] if the item held was no help.
	Tier Tier
	// Finds are the stone tool and the rare item that turned up, if any. They are news too.
	Finds []Found
}

// Harvest makes one attempt at a resource, with an item that the settler carries or
// with [NoItem]. Anybody may harvest any hex, robbed or not.
//
// Each attempt adds its odds to the settler's progress, and every full hundred is a
// success. So successes come exactly as often as the odds say, and evenly spaced.
func (m *Match) Harvest(id string, r Resource, held Item, now time.Duration, random *rand.Rand) (Attempt, error) {
	s, err := m.actor(id)
	if held != NoItem {
		s, err = m.holder(id, held, 1)
	}
	switch {
	case err != nil:
		return Attempt{}, err
	case !within(r, Resources):
		return Attempt{}, phrase.New("that can't be harvested")
	case r == Wool && r.tierOf(held) == Bare:
		return Attempt{}, ErrNoShears
	case s.Room() == 0:
		return Attempt{}, ErrHandsFull
	case now < s.NextAttempt:
		return Attempt{}, ErrTooSoon
	}
	s.NextAttempt = now + AttemptInterval
	a := Attempt{Odds: m.Config.Odds(r, held), Tier: r.tierOf(held)}
	if m.Config.revised() {
		reached := s.Progress[r] + a.Odds
		a.Success, a.Progress = reached >= 100, reached%100
		s.Progress[r] = a.Progress
	} else {
		a.Success = random.IntN(100) < a.Odds
	}
	if !a.Success {
		return a, nil
	}
	s.Hands[r.Raw()]++
	m.tell(Harvested{By: s.by(), Resource: r})
	if s.Perks.StoneTools && random.Float64()*100 < m.Config.ToolDropChance {
		a.Finds = append(a.Finds, m.find(s, StoneAxe, StoneSword, random))
	}
	if random.Float64()*100 < m.Config.RareDropChance {
		a.Finds = append(a.Finds, m.find(s, IronHelmet, ShepherdsCrook, random))
	}
	return a, nil
}

func (m *Match) find(s *Settler, first, last Item, random *rand.Rand) Found {
	item := first + Item(random.IntN(int(last-first)+1))
	found := Found{By: s.by(), Item: item, Overflow: m.give(s, item, 1) > 0}
	m.tell(found)
	return found
}
