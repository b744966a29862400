package bots_test

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/catan/bots"
	"github.com/parlormc/parlor/pkg/catan/rules"
)

type lineUp = [rules.Colours]bots.Strength

func allOf(s bots.Strength) lineUp { return lineUp{s, s, s, s} }

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(1, uint64(seed))) }

// season is what many matches came to.
type season struct {
	wins              [rules.Colours]int
	draws, stalemates int
	median, longest   time.Duration
	// stepEvery is the mean time between one bot's steps.
	stepEvery time.Duration
	tally     bots.Tally
}

func setupOf(config rules.Config, strengths lineUp) bots.Setup {
	return bots.Setup{Config: config, Strengths: strengths, Mobs: bots.DefaultMobs}
}

// play fails the test unless every match ends.
func play(t *testing.T, games int, config rules.Config, strengths lineUp) season {
	t.Helper()
	played := make([]bots.Simulation, games)
	var workers sync.WaitGroup
	for first, stride := 0, runtime.GOMAXPROCS(0); first < stride; first++ {
		from := first
		workers.Go(func() {
			for i := from; i < games; i += stride {
				played[i] = setupOf(config, strengths).Play(seeded(i))
			}
		})
	}
	workers.Wait()
	var s season
	var lengths []time.Duration
	var total time.Duration
	steps := 0
	for seed, game := range played {
		result := game.Match.Result
		if result == nil {
			t.Fatalf("the match of seed %d never ended", seed)
		}
		if result.Winner == nil {
			s.draws++
		} else {
			s.wins[*result.Winner]++
		}
		if result.Stalemate {
			s.stalemates++
		}
		s.tally.Add(game.Tally)
		lengths, total, steps = append(lengths, game.Length), total+game.Length, steps+game.Steps
	}
	slices.Sort(lengths)
	s.median, s.longest, s.stepEvery = lengths[games/2], lengths[games-1], total*rules.Colours/time.Duration(steps)
	t.Logf("wins %v, draws %d, stalemates %d, median %v, longest %v, a step every %v",
		s.wins, s.draws, s.stalemates, s.median.Round(time.Second), s.longest.Round(time.Second), s.stepEvery.Round(time.Second))
	return s
}

func TestDefaultMatchesAreFairAndFillAnEvening(t *testing.T) {
	t.Parallel()
	s := play(t, 1000, rules.DefaultConfig(), allOf(bots.Normal))
	if s.draws > 0 {
		t.Errorf("%d matches had no winner", s.draws)
	}
	for team, wins := range s.wins {
		if wins < 200 || wins > 300 {
			t.Errorf("%s won %d of 1000", rules.Colour(team), wins)
		}
	}
	if s.median < 20*time.Minute || s.median > 35*time.Minute {
		t.Errorf("the median match took %v", s.median)
	}
	if s.stepEvery < 5*time.Second {
		t.Errorf("a bot steps every %v", s.stepEvery)
	}
	if share := s.tally.DiceShare(); share < 0.45 || share > 0.58 {
		t.Errorf("the dice paid %.2f of all resources", share)
	}
	for r := range rules.Resource(rules.Resources) {
		if share := s.tally.SoldShare(r); share > 0.38 {
			t.Errorf("%.2f of all that was sold was %v", share, r.Refined())
		}
	}
	if s.tally.Trades < 1000 {
		t.Errorf("bots traded %d times in 1000 matches", s.tally.Trades)
	}
}

func TestTheBestCornersBeatAverageOnesTwoTimesInThree(t *testing.T) {
	t.Parallel()
	const games = 400
	setup, won := setupOf(rules.DefaultConfig(), allOf(bots.Normal)), 0
	for seed := range games {
		if setup.BestCornersWin(seeded(seed)) {
			won++
		}
	}
	if 3*won < 2*games {
		t.Errorf("they won %d of %d", won, games)
	}
}

func TestMatchesToFourteenPointsAllEnd(t *testing.T) {
	t.Parallel()
	config := rules.DefaultConfig()
	config.PointsToWin = 14
	if s := play(t, 1000, config, allOf(bots.Normal)); s.stalemates == 0 || s.stalemates == 1000 {
		t.Errorf("%d of 1000 ended in stalemate, so one of the two endings went untried", s.stalemates)
	}
}

// A match is ended early on the word of the ceilings, so none may ever turn out too low.
func TestNoTeamEverPassesAnEarlierCeiling(t *testing.T) {
	t.Parallel()
	config := rules.DefaultConfig()
	config.PointsToWin = 14
	for seed := range 60 {
		random := seeded(seed)
		m := rules.NewMatch(config, rules.Deal(random))
		var all []*bots.Bot
		for team := range rules.Colour(rules.Colours) {
			b, err := bots.Join(m, team.String(), team, bots.Easy, config.Scale().Wreck(team))
			if err != nil {
				t.Fatal(err)
			}
			all = append(all, b)
		}
		lowest := m.Ceilings()
		for now := time.Duration(0); m.Result == nil && now < bots.TimeLimit; now += 30 * time.Second {
			for _, b := range all {
				b.Step(bots.Surroundings{}, m, now, random)
			}
			for team, ceiling := range m.Ceilings() {
				if lowest[team] = min(lowest[team], ceiling); m.Points(rules.Colour(team)) > lowest[team] {
					t.Fatalf("seed %d: %s has passed its ceiling of %d", seed, rules.Colour(team), lowest[team])
				}
			}
		}
	}
}

func TestOtherConfigsGiveSaneMatches(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct {
		name        string
		change      func(*rules.Config)
		least, most time.Duration
	}{
		{"the smallest island", func(c *rules.Config) { c.HexRadius = 16 }, 10, 40},
		{"the largest island", func(c *rules.Config) { c.HexRadius = 100 }, 25, 90},
		{"numbers off", func(c *rules.Config) { c.TileNumbers = false }, 20, 60},
		{"a full wreck", func(c *rules.Config) { c.StartingResources, c.SevenLossShare = 1000, 0 }, 2, 30},
		{"the original's odds", func(c *rules.Config) { c.RefineAmount, c.Difficulty = 6, [...]int{94, 90, 70, 99, 98} }, 25, 60},
		{"the most points", func(c *rules.Config) { c.PointsToWin = rules.MaxPoints }, 5, 120},
		{"no dice and the dearest refining", func(c *rules.Config) { c.ResourceTimer, c.RefineAmount = 86400, 24 }, 60, 600},
		{"hands full of finds", func(c *rules.Config) { c.ToolDropChance, c.RareDropChance = 100, 100 }, 15, 90},
	} {
		t.Run(tc.name, func(t *testing.T) {
			t.Parallel()
			config := rules.DefaultConfig()
			tc.change(&config)
			if s := play(t, 40, config, allOf(bots.Normal)); s.median < tc.least*time.Minute || s.median > tc.most*time.Minute {
				t.Errorf("the median match took %v", s.median)
			}
		})
	}
}

func TestStrongerBotsWinMore(t *testing.T) {
	t.Parallel()
	for _, pair := range [][2]bots.Strength{{bots.Easy, bots.Normal}, {bots.Normal, bots.Hard}} {
		weak, strong := pair[0], pair[1]
		s := play(t, 100, rules.DefaultConfig(), lineUp{weak, strong, weak, strong})
		if wins := s.wins[rules.Red] + s.wins[rules.White]; wins < 70 {
			t.Errorf("two %s bots beat two %s ones in only %d of 100", strong, weak, wins)
		}
	}
}

func TestBotsPlayEveryCardAndUseEveryRecipe(t *testing.T) {
	t.Parallel()
	var cards rules.Items
	var recipes [rules.Recipes]int
	setup := setupOf(rules.DefaultConfig(), allOf(bots.Normal))
	setup.Watch = func(news rules.News) {
		switch n := news.(type) {
		case rules.Played:
			cards[n.Card]++
		case rules.Crafted:
			recipes[n.Recipe]++
		}
	}
	for seed := range 30 {
		setup.Play(seeded(seed))
	}
	if slices.Contains(cards[rules.Knight:rules.VictoryPoint+1], 0) || slices.Contains(recipes[:], 0) {
		t.Errorf("they played %v, and used the recipes %v times", cards, recipes)
	}
}

func BenchmarkDefaultMatch(b *testing.B) {
	for seed := 0; b.Loop(); seed++ {
		setupOf(rules.DefaultConfig(), allOf(bots.Normal)).Play(seeded(seed))
	}
}
