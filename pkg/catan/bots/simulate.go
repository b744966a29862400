package bots

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/catan/rules"
)

// TimeLimit is when a simulated match is given up. Only a config that starves the teams gets that far.
const TimeLimit = 48 * time.Hour

// DefaultMobs is how many mobs haunt the robber's hex when an owner changes nothing.
const DefaultMobs = 4

// Simulation is a match that four bots have played.
type Simulation struct {
	// Match has no result if it ran into the [TimeLimit].
	Match  *rules.Match
	Length time.Duration
	// Dice counts the rolls of each total.
	Dice [13]int
	// Steps counts the calls of [Bot.Step], each of which would be a write to disk on a server.
	Steps int
	Tally Tally
}

// Setup is how a match is to be simulated.
type Setup struct {
	Config    rules.Config
	Strengths [rules.Colours]Strength
	// Mobs is how many haunt the robber's hex.
	Mobs int
	// Watch, if it is not nil, hears all the news.
	Watch func(rules.News)
}

// Simulate is [Setup.Play] with the default number of mobs.
func Simulate(config rules.Config, strengths [rules.Colours]Strength, random *rand.Rand, watch func(rules.News)) Simulation {
	return Setup{Config: config, Strengths: strengths, Mobs: DefaultMobs, Watch: watch}.Play(random)
}

// Play plays a match on a simulated clock, with a bot for each colour.
func (s Setup) Play(random *rand.Rand) Simulation {
	m, bots := s.deal(random)
	return s.playOut(m, bots, random)
}

// CompareCorners plays a match in which one team is given the two corners that the dice pay
// best, and another the two that are nearest to the island's average. The other two teams
// choose for themselves. It returns by how many points the first finishes ahead of the second.
func (s Setup) CompareCorners(random *rand.Rand) (lead int) {
	m, bots := s.deal(random)
	corners, mean := make([]rules.Corner, rules.Corners), 0.0
	for n, c := range random.Perm(rules.Corners) {
		corners[n] = rules.Corner(c)
		mean += CornerWays(m, corners[n]) / rules.Corners
	}
	place := func(team rules.Colour, ways float64) {
		slices.SortStableFunc(corners, func(a, b rules.Corner) int {
			return cmp.Compare(math.Abs(CornerWays(m, a)-ways), math.Abs(CornerWays(m, b)-ways))
		})
		// A new match has the pieces, and the room, for these.
		_ = m.Take(bots[team].ID, team.Chest(), rules.Settlement, rules.OpeningPieces)
		for range rules.OpeningPieces {
			_ = m.Settle(bots[team].ID, corners[slices.IndexFunc(corners, m.IsOpen)])
		}
	}
	teams := random.Perm(rules.Colours)
	best, average := rules.Colour(teams[0]), rules.Colour(teams[1])
	const everyRoll = 36
	place(best, everyRoll)
	place(average, mean)
	s.playOut(m, bots, random)
	return m.Points(best) - m.Points(average)
}

func (s Setup) deal(random *rand.Rand) (*rules.Match, []*Bot) {
	m, bots := rules.NewMatch(s.Config, rules.Deal(random)), make([]*Bot, rules.Colours)
	for team := range rules.Colour(rules.Colours) {
		// A new match refuses nobody.
		bots[team], _ = Join(m, team.String(), team, s.Strengths[team], s.Config.Scale().Wreck(team))
	}
	return m, bots
}

func (s Setup) playOut(m *rules.Match, bots []*Bot, random *rand.Rand) Simulation {
	played := Simulation{Match: m}
	for m.Result == nil && played.Length < TimeLimit {
		first := slices.MinFunc(bots, func(a, b *Bot) int { return cmp.Compare(a.Due, b.Due) })
		if played.Length = min(first.Due, m.NextRoll); played.Length == m.NextRoll {
			m.Roll(played.Length, random)
			played.Dice[m.LastRoll]++
		} else {
			first.StepIn(Surroundings{Mobs: s.Mobs}, m, played.Length, random)
			played.Steps++
		}
		for _, news := range m.News() {
			if played.Tally.count(m, news); s.Watch != nil {
				s.Watch(news)
			}
		}
	}
	return played
}
