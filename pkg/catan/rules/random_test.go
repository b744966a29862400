package rules_test

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/catan/rules"
)

// TestRandomPlayKeepsTheBooks plays sensible and senseless actions alike. After each, every item is
// accounted for by the news, no ceiling has risen or been passed, and a refusal has changed nothing.
func TestRandomPlayKeepsTheBooks(t *testing.T) {
	done := map[string]int{}
	for seed := range uint64(6) {
		g := newTable(t, toPoints(12), func(c *rules.Config) {
			c.StartingResources, c.ToolDropChance, c.RareDropChance, c.RefineAmount, c.SevenLossShare = 60, 20, 10, 2, 0.1
		})
		g.random = rand.New(rand.NewPCG(seed, 4))
		g.must(g.JoinBot("drifter", blue))
		books, ceilings := g.census(), g.Ceilings()
		for step := 0; step < 8000 && g.Result == nil; step++ {
			g.now += 100 * time.Millisecond * time.Duration(g.random.IntN(8))
			before := g.snapshot()
			action, err := g.actAtRandom()
			news := g.News()
			if err != nil {
				if len(news) > 0 || !before.equals(g.snapshot()) {
					t.Fatalf("seed %d: %s changed something, though refused with %q", seed, action, err)
				}
				continue
			}
			done[action]++
			for _, n := range news {
				g.enter(&books, n)
				done[reflect.TypeOf(n).Name()]++
			}
			if found := g.census(); found != books {
				t.Fatalf("seed %d: after %s there is %v too much and %v too little", seed, action, books.Lacks(found), found.Lacks(books))
			}
			for team, ceiling := range g.Ceilings() {
				if ceiling > ceilings[team] || g.Points(rules.Colour(team)) > ceiling {
					t.Fatalf("seed %d: after %s the ceiling of team %d went from %d to %d", seed, action, team, ceilings[team], ceiling)
				}
				ceilings[team] = ceiling
			}
		}
		var loaded rules.Match
		g.must(json.Unmarshal([]byte(g.saved()), &loaded))
		if !reflect.DeepEqual(&loaded, g.Match) || len(g.saved()) > 12000 {
			t.Fatalf("seed %d doesn't load as it was saved, or is large: %d bytes", seed, len(g.saved()))
		}
	}
	for _, what := range []string{
		"harvest", "take", "store", "drop", "die", "pick up", "upgrade", "settle", "road", "change team", "post", "take offer",
		"Crafted", "Played", "Traded", "TradeCancelled", "Found", "Rolled", "RolledSeven", "AwardPassed",
	} {
		if done[what] == 0 {
			t.Errorf("%s never happened", what)
		}
	}
}

func (g *table) actAtRandom() (string, error) {
	s := g.Settlers[g.random.IntN(len(g.Settlers))]
	// Each choice is now and then one past either end of what exists.
	among := func(n int) int { return g.random.IntN(n+2) - 1 }
	from := func(place *rules.Items) rules.Item {
		item := rules.Item(among(rules.ItemKinds))
		for tries := 0; tries < 40 && (item < 0 || item >= rules.ItemKinds || place[item] == 0); tries++ {
			item = rules.Item(among(rules.ItemKinds))
		}
		return item
	}
	chest := rules.Chest(among(rules.Corners + rules.Colours))
	if g.random.IntN(3) > 0 {
		chest = s.Team.Chest()
	}
	corner, held, n := rules.Corner(among(rules.Corners)), from(&s.Hands), among(3)
	switch g.random.IntN(32) {
	case 0:
		_, err := g.Harvest(s.ID, rules.Resource(among(rules.Resources)), held, g.now, g.random)
		return "harvest", err
	case 1, 2, 3, 4:
		contents, _ := g.Open(s.ID, chest)
		return "take", g.Take(s.ID, chest, from(&contents), n)
	case 5:
		return "store", g.Store(s.ID, chest, held, n)
	case 6:
		return "drop", g.Drop(s.ID, held, n, rules.Point{}, 64)
	case 7:
		if n > 2 {
			_, err := g.PickUp(s.ID, g.LastPile-among(4))
			return "pick up", err
		}
		_, err := g.Die(s.ID, rules.Point{}, 64)
		return "die", err
	case 8, 9, 10:
		_, err := g.Craft(s.ID, rules.RecipeID(among(rules.Recipes)), n > 0, g.random)
		return "craft", err
	case 11, 12:
		return "settle", g.Settle(s.ID, corner)
	case 13, 14, 15, 16:
		return "road", g.BuildRoad(s.ID, rules.Edge(among(rules.Edges)))
	case 17, 18:
		return "upgrade", g.Upgrade(s.ID, corner)
	case 19, 20:
		return "play", g.Play(s.ID, rules.Play{Card: held, Hex: rules.Hex(among(rules.Hexes)), Resource: rules.Resource(among(rules.Resources))}, g.now)
	case 21:
		return "propose", g.Propose(s.ID, g.Settlers[g.random.IntN(len(g.Settlers))].ID)
	case 22, 23:
		var offer rules.Items
		offer[min(max(held, 0), rules.ItemKinds-1)] = n
		return "offer", g.Offer(s.ID, offer, g.now)
	case 24, 25:
		return "accept", g.Accept(s.ID, g.now)
	case 26:
		if n > 0 {
			return "cancel", g.Cancel(s.ID)
		}
		return "change team", g.Join("drifter", rules.Colour(among(rules.Colours)))
	case 27:
		var give, want rules.Items
		give[min(max(held, 0), rules.ItemKinds-1)], want[rules.Plank+rules.Item(g.random.IntN(8))] = n, among(2)
		return "post", g.PostOffer(s.ID, give, want, g.now)
	case 28, 29:
		return "take offer", g.TakeOffer(s.ID, g.LastOffer-among(2))
	case 30:
		return "wield", g.Wield(s.ID, held, g.Robber+rules.Hex(among(1)))
	default:
		g.Roll(g.now, g.random)
		return "roll", nil
	}
}

// enter books what the rules may create or destroy.
func (g *table) enter(books *rules.Items, news rules.News) {
	book := func(sign int, places ...rules.Items) {
		for _, place := range places {
			for item, n := range place {
				books[item] += sign * n
			}
		}
	}
	switch n := news.(type) {
	case rules.Rolled:
		book(1, n.Paid[:]...)
	case rules.RolledSeven:
		book(-1, n.Chests[:]...)
		for _, loss := range n.Hands {
			book(-1, loss.Items)
		}
	case rules.Harvested:
		books[n.Resource.Raw()]++
	case rules.Wielded:
		books[n.Weapon]--
		books[rules.Rupee] += n.Rupees
	case rules.Found:
		books[n.Item]++
	case rules.Crafted:
		book(-1, g.Recipe(n.Team, n.Recipe).Cost)
		if n.Recipe != rules.MakeCard {
			books[n.Product] += n.Count
		}
	case rules.Played:
		books[n.Card]--
		if n.Card != rules.Monopoly && n.Card != rules.Knight {
			books[n.Gain] += n.Count
		}
	case rules.Built:
		books[n.Piece]--
		if tier, building := map[rules.Item]rules.Tier{rules.Settlement: rules.Wooden, rules.City: rules.Iron}[n.Piece]; building {
			for _, h := range n.Corner.Hexes() {
				books[g.Layout.Tiles[h].Terrain.Tool(tier)]++
			}
		}
		if n.Piece == rules.City {
			books[rules.WoodenSword]++
		}
	}
}

// census counts every item there is, the deck's cards included.
func (g *table) census() (all rules.Items) {
	g.t.Helper()
	places := []*rules.Items{&g.Deck}
	for _, s := range g.Settlers {
		if places = append(places, &s.Hands); s.Room() < 0 {
			g.t.Fatalf("%s carries %d items", s.ID, s.Hands.Total())
		}
	}
	for _, p := range g.Piles {
		places = append(places, &p.Items)
	}
	for team := range rules.Colour(rules.Colours) {
		for _, chest := range g.ChestsOf(team) {
			places = append(places, chest)
		}
	}
	for _, place := range places {
		for item, n := range place {
			if all[item] += n; n < 0 {
				g.t.Fatalf("somewhere there are %s", rules.Item(item).Count(n))
			}
		}
	}
	return all
}

// snapshot is a match by value, which is far quicker to take and compare than its JSON.
type snapshot []any

func (g *table) snapshot() snapshot {
	s := snapshot{g.Teams, g.Roads, g.Robber, g.Deck, g.LongestRoad, g.LargestArmy, g.LastRoll, g.NextRoll, g.LastPile, g.Result, g.LastOffer, g.Unguarded}
	s = values(s, g.OpenOffers)
	return values(values(values(values(s, g.Settlers), g.Buildings[:]), g.Piles), g.Trades)
}

func values[T any](s snapshot, pointers []*T) snapshot {
	for _, p := range pointers {
		if p != nil {
			s = append(s, *p)
		}
	}
	return s
}

func (s snapshot) equals(other snapshot) bool { return slices.Equal(s, other) }
