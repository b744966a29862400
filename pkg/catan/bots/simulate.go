package bots

import (
	"math/rand/v2"
	"time"

	"github.com/parlormc/parlor/pkg/catan/rules"
)

// TimeLimit is when a simulated match is given up. Only a config that starves the teams gets that far.
const TimeLimit = 48 * time.Hour

// Simulation is a match that four bots have played.
type Simulation struct {
	// Match has no result if it ran into the [TimeLimit].
	Match  *rules.Match
	Length time.Duration
	// Dice counts the rolls of each total.
	Dice [13]int
	// Steps counts the calls of [Bot.Step], each of which would be a write to disk on a server.
	Steps int
}

// Simulate plays a match on a simulated clock, with a bot of the given strength
// for each colour. If watch is not nil, it hears all the news.
func Simulate(config rules.Config, strengths [rules.Colours]Strength, random *rand.Rand, watch func(rules.News)) Simulation {
	m := rules.NewMatch(config, rules.Deal(random))
	s := Simulation{Match: m}
	var bots [rules.Colours]*Bot
	for team := range rules.Colour(rules.Colours) {
		// A new match refuses nobody.
		bots[team], _ = Join(m, team.String(), team, strengths[team], config.Scale().Wreck(team))
	}
	for m.Result == nil && s.Length < TimeLimit {
		first := bots[0]
		for _, b := range bots {
			if b.Due < first.Due {
				first = b
			}
		}
		if s.Length = min(first.Due, m.NextRoll); s.Length == m.NextRoll {
			m.Roll(s.Length, random)
			s.Dice[m.LastRoll]++
		} else {
			first.Step(m, s.Length, random)
			s.Steps++
		}
		for _, news := range m.News() {
			if watch != nil {
				watch(news)
			}
		}
	}
	return s
}
