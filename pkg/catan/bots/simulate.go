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

// Play plays a match on a simulated clock, with a bot for each colour.
func (s Setup) Play(random *rand.Rand) Simulation {
	m, bots := s.deal(random, rules.Blue, rules.Red, rules.Brown, rules.White)
	return s.playOut(m, bots, random)
}

// BestCornersWin plays a match between two teams, and reports whether the first wins. It opens on
// the two corners that the dice pay best, and its rival on the two nearest to the island's average.
func (s Setup) BestCornersWin(random *rand.Rand) bool {
	colours := random.Perm(rules.Colours)
	best, average := rules.Colour(colours[0]), rules.Colour(colours[1])
	m, bots := s.deal(random, best, average)
	corners, mean := make([]rules.Corner, rules.Corners), 0.0
	for n, c := range random.Perm(rules.Corners) {
		corners[n] = rules.Corner(c)
		mean += CornerWays(m, corners[n]) / rules.Corners
	}
	open := func(team rules.Colour, ways float64) {
		slices.SortStableFunc(corners, func(a, b rules.Corner) int {
			return cmp.Compare(math.Abs(CornerWays(m, a)-ways), math.Abs(CornerWays(m, b)-ways))
		})
		// These fail only if so few points win that the match is already over.
		_ = m.Take(team.String(), team.Chest(), rules.Settlement, rules.OpeningPieces)
		for range rules.OpeningPieces {
			_ = m.Settle(team.String(), corners[slices.IndexFunc(corners, m.IsOpen)])
		}
	}
	const everyRoll = 36
	open(best, everyRoll)
	open(average, mean)
	s.playOut(m, bots, random)
	return m.Result != nil && holds(m.Result.Winner, best)
}

func (s Setup) deal(random *rand.Rand, teams ...rules.Colour) (m *rules.Match, bots []*Bot) {
	m = rules.NewMatch(s.Config, rules.Deal(random))
	for _, team := range teams {
		// A new match refuses nobody.
		b, _ := Join(m, team.String(), team, s.Strengths[team], s.Config.Scale().Wreck(team))
		bots = append(bots, b)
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
			first.Step(Surroundings{Mobs: s.Mobs}, m, played.Length, random)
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
