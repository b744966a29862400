package bots_test

import (
	"reflect"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/catan/bots"
	"github.com/parlormc/parlor/pkg/catan/rules"
)

func TestABotKnowsOnlyWhatItHasSeen(t *testing.T) {
	// A first run finds out what the bot sees. The second is on an island that differs everywhere else.
	for _, steps := range []int{3, 8, 40} {
		known, other := newDuel(t), newDuel(t)
		for range steps {
			known.step()
		}
		unseen := 0
		for h, seen := range known.bot.Seen {
			if !seen {
				other.m.Layout.Tiles[h] = rules.Tile{Terrain: rules.Terrain(h % rules.Resources), Number: 6}
				unseen++
			}
		}
		for range steps {
			other.step()
		}
		if unseen == 0 || !reflect.DeepEqual(known.bot, other.bot) {
			t.Errorf("after %d steps with %d hexes unseen, it is\n%+v, or\n%+v", steps, unseen, known.bot, other.bot)
		}
	}
}

func TestMobsCostABotTime(t *testing.T) {
	mined := func(mobs int, sword rules.Item) int {
		d := newDuel(t)
		hands := &d.m.Settler("bot").Hands
		hands[rules.IronPickaxe], hands[sword] = 1, 1
		d.bot.Errand = bots.Errand{Task: bots.Harvesting, Hex: d.m.Robber, Resource: rules.Ore, Wanted: 25}
		d.bot.Step(bots.Surroundings{Mobs: mobs}, d.m, 25*time.Second, d.random)
		return hands[rules.RawOre]
	}
	if free, armed, unarmed := mined(0, rules.Rupee), mined(4, rules.WoodenSword), mined(4, rules.Rupee); free <= armed || armed <= unarmed {
		t.Errorf("it mined %d in peace, %d with a sword and %d without", free, armed, unarmed)
	}
}

func TestABotFollowsItsRouteAndPaysForHillsAndMobs(t *testing.T) {
	arrival := func(climb, mobs int) time.Duration {
		d := newDuel(t)
		robber := d.m.Config.Scale().Hex(d.m.Robber)
		around := bots.Surroundings{Mobs: mobs, Route: func(_, to rules.Point) []rules.Stretch {
			return []rules.Stretch{{To: robber, Climb: climb}, {To: to}}
		}}
		turn := d.bot.Step(around, d.m, 0, d.random)
		first := d.bot.Walk
		d.bot.Step(around, d.m, turn, d.random)
		if second := d.bot.Walk; first.To != robber || turn != first.Arrive || second.From != robber || second.Start != turn {
			t.Fatalf("it walked %+v, and at %v %+v", first, turn, second)
		}
		return d.bot.Walk.Arrive
	}
	if level, hilly, haunted := arrival(0, 0), arrival(13, 0), arrival(0, 4); hilly < level+3*time.Second || haunted < level+5*time.Second {
		t.Errorf("it took %v on the level, %v over a hill and %v past mobs", level, hilly, haunted)
	}
}

func TestBotsCanTakeTurnsWithATeamAtAnyMoment(t *testing.T) {
	d := newDuel(t)
	for steps := 1; d.m.Result == nil && d.now < 6*time.Hour; steps++ {
		for range steps {
			d.step()
		}
		before, seen := d.m.Stock(rules.Red), d.bot.Seen
		d.must(d.m.Leave("bot"))
		if after := d.m.Stock(rules.Red); after != before || len(d.m.OpenOffers) > 0 {
			t.Fatalf("the team had %v, and has %v with %d offers open", before, after, len(d.m.OpenOffers))
		}
		if next, err := bots.Join(d.m, "bot", rules.Red, bots.Hard, d.bot.Wreck); err == nil {
			d.bot, next.Seen = next, seen
		}
	}
	if d.m.Points(rules.Red) < 10 {
		t.Errorf("they scored %d", d.m.Points(rules.Red))
	}
}

// newTrader has a bot that is saving for a city, with planks to spare, and Ann with two ingots.
func newTrader(t *testing.T) *duel {
	d := newDuel(t, "ann")
	d.bot.Goal, d.bot.Due = bots.Goal{Aim: "city"}, time.Hour
	d.m.Settler("bot").Hands = rules.Items{rules.Plank: 3, rules.SpunWool: 1, rules.Bread: 2, rules.Knight: 1}
	d.m.Settler("ann").Hands = rules.Items{rules.Ingot: 2}
	return d
}

func TestABotGivesWhatIsAskedOnlyIfThatIsFair(t *testing.T) {
	for want, reply := range map[rules.Items]bots.Reply{
		{rules.SpunWool: 1}: bots.Countered, {rules.Plank: 2}: bots.AsksMore, {rules.Bread: 1}: bots.CannotSpare, {rules.Knight: 1}: bots.CannotSpare,
	} {
		ingot, fair := rules.Items{rules.Ingot: 1}, reply == bots.Countered
		d := newTrader(t)
		d.must(d.m.Propose("ann", "bot"))
		d.must(d.m.Offer("ann", ingot, 0))
		d.must(d.m.Ask("ann", want))
		got, _ := d.bot.Answer(d.m, 0)
		if own, _ := d.m.TradeOf("bot"); got != reply || fair != (own.Offer == want) {
			t.Errorf("asked for %v, it said %q and offered %v", want, got, own.Offer)
		}

		d = newTrader(t)
		d.must(d.m.PostOffer("ann", ingot, want, 0))
		if d.step(); len(d.m.OpenOffers) == 0 || d.now > 10*time.Second {
			t.Fatalf("it took the offer at once, or will not look until %v", d.now)
		}
		if d.step(); fair != (len(d.m.OpenOffers) == 0) {
			t.Errorf("after an open offer for %v, Ann has %v", want, d.m.Settler("ann").Hands)
		}
	}
}
