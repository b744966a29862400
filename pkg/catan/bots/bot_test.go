package bots_test

import (
	"encoding/json"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/catan/bots"
	"github.com/parlormc/parlor/pkg/catan/rules"
)

// duel is a red bot in a match, stepped as a room would.
type duel struct {
	t      *testing.T
	m      *rules.Match
	bot    *bots.Bot
	random *rand.Rand
	now    time.Duration
}

func newDuel(t *testing.T, people ...string) *duel {
	d := &duel{t: t, random: seeded(1)}
	d.m = rules.NewMatch(rules.DefaultConfig(), rules.Deal(d.random))
	for _, id := range people {
		d.must(d.m.Join(id, rules.Blue))
	}
	var err error
	d.bot, err = bots.Join(d.m, "bot", rules.Red, bots.Hard, d.m.Config.Scale().Wreck(rules.Red))
	d.must(err)
	return d
}

func (d *duel) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *duel) step() { d.now = d.bot.Step(bots.Surroundings{}, d.m, d.now, d.random) }

// firstSettlement returns when the bot's first settlement goes down.
func (d *duel) firstSettlement() (at time.Duration) {
	for d.m.Teams[rules.Red].Founded == 0 && d.now < time.Hour {
		at = d.now
		d.step()
	}
	return at
}

func TestABotLetsPeopleOpenButNotForEver(t *testing.T) {
	idle := newDuel(t, "ann")
	patience := bots.Patience(idle.m.Config.Scale())
	if at := idle.firstSettlement(); at < patience || at > patience+2*time.Minute {
		t.Errorf("beside an idle person it settled after %v", at)
	}
	d := newDuel(t, "ann")
	d.step()
	d.must(d.m.Take("ann", rules.Blue.Chest(), rules.Settlement, 2))
	d.must(d.m.Take("ann", rules.Blue.Chest(), rules.Road, 2))
	for _, c := range []rules.Corner{0, 53} {
		d.must(d.m.Settle("ann", c))
		d.must(d.m.BuildRoad("ann", c.Edges()[0]))
	}
	if at := d.firstSettlement(); at > 2*time.Minute {
		t.Errorf("after a quick person it settled after %v", at)
	}
}

func TestABotRunsToAllThatItDoes(t *testing.T) {
	d := newDuel(t)
	scale := d.m.Config.Scale()
	for d.m.Result == nil && d.now < bots.TimeLimit {
		was, errand, now := d.bot.Walk, d.bot.Errand, d.now
		d.step()
		walk := d.bot.Walk
		if walk != was && (walk.From != was.To || walk.Start < was.Arrive ||
			walk.From.Distance(walk.To) > rules.SprintSpeed*(walk.Arrive-walk.Start).Seconds()+1e-6) {
			t.Fatalf("it went from %+v to %+v", was, walk)
		}
		if d.now < now+2*time.Second {
			t.Fatalf("it asked for a step after %v", d.now-now)
		}
		for _, news := range d.m.News() {
			if built, ok := news.(rules.Built); ok {
				site := scale.Corner(built.Corner)
				if built.Piece == rules.Road {
					site = scale.Edge(built.Edge)
				}
				if was.At(now) != site {
					t.Fatalf("it built %+v from %v", built, was.At(now))
				}
			}
		}
		if r := errand.Resource; errand.Task == bots.Harvesting {
			if was.At(now).Distance(scale.Hex(errand.Hex)) > float64(scale)*0.8 || d.m.Layout.Tiles[errand.Hex].Terrain != r.Terrain() {
				t.Fatalf("it harvested %+v from %v", errand, was.At(now))
			}
		}
	}
	if d.m.Points(rules.Red) < 10 {
		t.Errorf("alone on the island it scored %d", d.m.Points(rules.Red))
	}
}

func TestABotMinesNoFasterThanAPerson(t *testing.T) {
	d := newDuel(t)
	d.m.Config.Difficulty[rules.Ore] = 0
	hands := &d.m.Settler("bot").Hands
	hands[rules.WoodenPickaxe] = 1
	d.bot.Errand, d.now = bots.Errand{Task: bots.Harvesting, Resource: rules.Ore, Wanted: 20}, 90*time.Second
	// A block takes 7.75 seconds, and the walk to the next one 0.45.
	if d.step(); hands[rules.RawOre] != 11 {
		t.Errorf("in 90 seconds it mined %d ore", hands[rules.RawOre])
	}
}

func TestARestartChangesNothing(t *testing.T) {
	steady, restarted := newDuel(t), newDuel(t)
	save := func(d *duel) []byte {
		data, err := json.Marshal([]any{d.m, d.bot})
		d.must(err)
		return data
	}
	for range 100 {
		steady.step()
		restarted.step()
		data := save(restarted)
		restarted.m, restarted.bot = new(rules.Match), new(bots.Bot)
		restarted.must(json.Unmarshal(data, &[]any{restarted.m, restarted.bot}))
	}
	if a, b := save(steady), save(restarted); string(a) != string(b) || steady.m.Points(rules.Red) < 3 {
		t.Errorf("without restarts:\n%s\nwith them:\n%s", a, b)
	}
}

func TestHowABotAnswersAnOffer(t *testing.T) {
	type items = rules.Items
	for _, tc := range []struct {
		name         string
		offer, price items
		first, last  bots.Reply
	}{
		{"what it needs", items{rules.Ingot: 2}, items{rules.Plank: 2}, bots.Countered, bots.Agreed},
		{"what it doesn't need", items{rules.SpunWool: 2}, items{rules.Plank: 1}, bots.Countered, bots.Agreed},
		{"more than it can pay for", items{rules.Rupee: 20}, items{rules.Plank: 3}, bots.Countered, bots.Agreed},
		{"only what it has to spare", items{rules.Plank: 2}, items{}, bots.NothingToSpare, bots.Agreed},
		{"a small gift", items{rules.Log: 1}, items{}, bots.WantsMore, bots.Agreed},
		{"junk", items{rules.WetFish: 1}, items{}, bots.WantsMore, bots.DeclinedOffer},
	} {
		t.Run(tc.name, func(t *testing.T) {
			d := newDuel(t, "ann")
			d.bot.Goal, d.bot.Due = bots.Goal{Aim: "city"}, time.Hour
			d.m.Settler("bot").Hands, d.m.Settler("ann").Hands = items{rules.Plank: 3, rules.Bread: 2}, tc.offer
			d.must(d.m.Propose("ann", "bot"))
			if reply, _ := d.bot.Answer(d.m, 0); reply != bots.Listening {
				t.Fatalf("to nothing it said %q", reply)
			}
			d.must(d.m.Offer("ann", tc.offer, 0))
			first, _ := d.bot.Answer(d.m, 0)
			d.must(d.m.Accept("ann", time.Second))
			last, _ := d.bot.Answer(d.m, time.Second)
			want := tc.price
			if tc.last != bots.Agreed {
				want = tc.offer
			}
			if got := d.m.Settler("ann").Hands; first != tc.first || last != tc.last || got != want || len(d.m.Trades) > 0 {
				t.Errorf("it said %q, then %q, and left her with %v", first, last, got)
			}
		})
	}
}

func TestABotWaitsOutThePauseAndThenAccepts(t *testing.T) {
	d := newDuel(t, "ann")
	d.bot.Due, d.m.Settler("ann").Hands = time.Hour, rules.Items{rules.Log: 1}
	d.must(d.m.Propose("ann", "bot"))
	d.must(d.m.Offer("ann", rules.Items{rules.Log: 1}, 0))
	d.must(d.m.Accept("ann", 0))
	_, d.now = d.bot.Answer(d.m, 0)
	if d.now != rules.TradePause {
		t.Fatalf("it asked to be called at %v", d.now)
	}
	if d.step(); d.m.Settler("bot").Hands[rules.Log] != 1 || d.now != time.Hour {
		t.Errorf("it holds %v, and is due at %v", d.m.Settler("bot").Hands, d.now)
	}
}

func TestABotWillNotHelpARivalToWin(t *testing.T) {
	d := newDuel(t, "ann")
	d.m.Teams[rules.Blue].PointCards = 9
	d.must(d.m.Propose("ann", "bot"))
	if reply, _ := d.bot.Answer(d.m, 0); reply != bots.DeclinedLeader || len(d.m.Trades) > 0 {
		t.Errorf("it said %q", reply)
	}
}
