package rules_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/catan/rules"
)

const (
	blue, red, brown, white = rules.Blue, rules.Red, rules.Brown, rules.White
	// The corners of the middle hex are, clockwise, 18, 24, 30, 35, 29 and 23.
	middle rules.Hex = 9
)

// table is a match with a settler on each team, whose id is the team's name.
type table struct {
	*rules.Match
	t      *testing.T
	random *rand.Rand
	now    time.Duration
}

func newTable(t *testing.T, changes ...func(*rules.Config)) *table {
	config := rules.DefaultConfig()
	for _, change := range changes {
		change(&config)
	}
	random := rand.New(rand.NewPCG(1, 2))
	g := &table{Match: rules.NewMatch(config, rules.Deal(random)), t: t, random: random}
	for team := range rules.Colour(rules.Colours) {
		g.must(g.Join(team.String(), team))
	}
	return g
}

func toPoints(n int) func(*rules.Config) { return func(c *rules.Config) { c.PointsToWin = n } }

func (g *table) must(err error) {
	g.t.Helper()
	if err != nil {
		g.t.Fatal(err)
	}
}

func (g *table) refuses(err error, because string) {
	g.t.Helper()
	if err == nil || !strings.Contains(err.Error(), because) {
		g.t.Fatalf("got %v, want a refusal with %q", err, because)
	}
}

func (g *table) hands(team rules.Colour) *rules.Items { return &g.Settler(team.String()).Hands }

func (g *table) holds(place *rules.Items, want rules.Items) {
	g.t.Helper()
	if *place != want {
		g.t.Fatalf("found %v, want %v", place, want)
	}
}

func (g *table) trySettle(team rules.Colour, c rules.Corner) error {
	g.hands(team)[rules.Settlement] = 1
	return g.Settle(team.String(), c)
}

func (g *table) settle(team rules.Colour, corners ...rules.Corner) {
	g.t.Helper()
	for _, c := range corners {
		g.must(g.trySettle(team, c))
	}
}

func (g *table) tryUpgrade(team rules.Colour, c rules.Corner) error {
	g.hands(team)[rules.City] = 1
	return g.Upgrade(team.String(), c)
}

func edge(a, b rules.Corner) rules.Edge { return a.Edges()[slices.Index(a.Neighbours(), b)] }

func (g *table) tryRoad(team rules.Colour, a, b rules.Corner) error {
	g.hands(team)[rules.Road] = 1
	return g.BuildRoad(team.String(), edge(a, b))
}

// pave builds roads along paths of corners.
func (g *table) pave(team rules.Colour, paths ...[]rules.Corner) {
	g.t.Helper()
	for _, p := range paths {
		for i := range len(p) - 1 {
			g.must(g.tryRoad(team, p[i], p[i+1]))
		}
	}
}

type path = []rules.Corner

// play hands a team a card from the deck, and plays it once the cooldown is over.
func (g *table) play(team rules.Colour, play rules.Play) {
	g.t.Helper()
	g.Deck[play.Card]--
	g.hands(team)[play.Card]++
	g.now += time.Minute
	g.must(g.Play(team.String(), play, g.now))
}

func (g *table) knights(team rules.Colour, n int) {
	g.t.Helper()
	for range n {
		g.play(team, rules.Play{Card: rules.Knight, Hex: (g.Robber + 1) % rules.Hexes})
	}
}

// roll rolls a chosen total, by finding dice that would.
func (g *table) roll(total int) {
	for seed := uint64(0); ; seed++ {
		trial := rules.NewMatch(g.Config, g.Layout)
		if trial.Roll(0, rand.New(rand.NewPCG(seed, 0))); trial.LastRoll == total {
			g.Roll(g.now, rand.New(rand.NewPCG(seed, 0)))
			return
		}
	}
}

func (g *table) saved() string {
	data, err := json.Marshal(g.Match)
	g.must(err)
	return string(data)
}

// heard drains the news, and returns that of one kind.
func heard[N rules.News](g *table) (news []N) {
	for _, each := range g.News() {
		if n, ok := each.(N); ok {
			news = append(news, n)
		}
	}
	return news
}

func name(team *rules.Colour) string {
	if team == nil {
		return "nobody"
	}
	return team.String()
}
