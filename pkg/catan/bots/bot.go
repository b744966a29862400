package bots

import (
	"math/rand/v2"
	"time"

	"github.com/parlormc/parlor/pkg/catan/rules"
)

// Bot is the computer player of one settler. It survives encoding/json, and is saved beside its match.
// Its fields are for reading.
type Bot struct {
	// ID is its settler's.
	ID       string   `json:"id"`
	Strength Strength `json:"strength"`
	// Wreck is where its team's ship lies.
	Wreck rules.Point `json:"wreck"`
	// Walk is the latest, and Ahead those that follow it. After the last the bot stands at its end.
	Walk   Walk   `json:"walk"`
	Ahead  []Walk `json:"ahead,omitempty"`
	Errand Errand `json:"errand"`
	Goal   Goal   `json:"goal"`
	// Due is when it next gets on with its errand.
	Due time.Duration `json:"due"`
	// Seen is the hexes that its team has been to. It knows nothing of the others.
	Seen [rules.Hexes]bool `json:"seen,omitzero"`
	// NextOffer is the earliest that it puts another offer to everybody.
	NextOffer time.Duration `json:"next_offer,omitempty"`
}

// Walk is a straight run at an even speed.
type Walk struct {
	From   rules.Point   `json:"from"`
	To     rules.Point   `json:"to"`
	Start  time.Duration `json:"start"`
	Arrive time.Duration `json:"arrive"`
}

// At returns where the walker is at some time.
func (w Walk) At(now time.Duration) rules.Point {
	if now >= w.Arrive {
		return w.To
	}
	if now <= w.Start {
		return w.From
	}
	return between(w.From, w.To, float64(now-w.Start)/float64(w.Arrive-w.Start))
}

func between(a, b rules.Point, share float64) rules.Point {
	return rules.Point{X: a.X + (b.X-a.X)*share, Z: a.Z + (b.Z-a.Z)*share}
}

// Join adds a bot to a team of the match, standing at the team's wreck. Its first
// [Bot.Step] may come at any time.
func Join(m *rules.Match, id string, team rules.Colour, strength Strength, wreck rules.Point) (*Bot, error) {
	if err := m.JoinBot(id, team); err != nil {
		return nil, err
	}
	return &Bot{ID: id, Strength: strength, Wreck: wreck, Walk: Walk{From: wreck, To: wreck}}, nil
}

// Surroundings are what a bot meets on the island that the rules don't hold.
type Surroundings struct {
	// Route finds a way on foot. Without it every way is straight, and takes [rules.Detour] times as long.
	Route func(from, to rules.Point) []rules.Stretch
	// Mobs is how many haunt the robber's hex.
	Mobs int
}

// Step does what the bot has had the time for, sets it on its next errand, and
// returns when to call again. That is at least two seconds on, except in a trade and where
// its way turns. An early or a late call does no harm. What the bot did is in the match's news.
func (b *Bot) Step(around Surroundings, m *rules.Match, now time.Duration, random *rand.Rand) (next time.Duration) {
	me := m.Settler(b.ID)
	if me == nil || m.Result != nil {
		return now + time.Minute
	}
	t := botStep{Bot: b, around: around, m: m, me: me, now: now, random: random, skill: b.Strength.skill()}
	t.walkOn()
	t.takeOffers()
	if now >= b.Due {
		t.take()
	}
	_, next = b.Answer(m, now)
	return next
}

// NextStep returns when the bot next turns, weighs a person's open offer, or gets on with its errand.
func (b *Bot) NextStep(m *rules.Match, now time.Duration) time.Duration {
	next := b.Due
	if len(b.Ahead) > 0 {
		next = min(next, b.Ahead[0].Start)
	}
	for _, o := range m.OpenOffers {
		if at := o.Posted + offerDelay; at > now && !m.Settler(o.Settler).Bot {
			next = min(next, at)
		}
	}
	return next
}

// botStep is a bot at one moment of its match.
//
// The board can change while a bot walks, so the rules may refuse what it came to
// do. A refusal costs it only the walk: it plans again from what it then finds.
type botStep struct {
	*Bot
	around Surroundings
	m      *rules.Match
	me     *rules.Settler
	now    time.Duration
	random *rand.Rand
	skill  skill
	prices prices
	routes [rules.Corners]rules.Route
}

func (t *botStep) take() {
	if t.Errand.Task == Harvesting && t.harvest() {
		return
	}
	chest, atChest := t.arrive()
	t.playCards()
	t.prices, t.routes = pricesFor(t.m, t.me), t.m.Routes(t.me.Team)
	t.reconsider()
	if atChest {
		t.useChest(chest)
	}
	t.craft(false)
	t.reconsider()
	t.makeOffer()
	t.chooseErrand()
}

// waitsForPeople reports whether the bot is still leaving the opening to people.
func (t *botStep) waitsForPeople() bool {
	if t.now >= Patience(t.m.Config.Scale()) || t.m.Teams[t.me.Team].Founded > 0 {
		return false
	}
	for _, s := range t.m.Settlers {
		if !s.Bot && s.Team != t.me.Team && (t.m.Teams[s.Team].Founded < rules.OpeningPieces || t.m.Pieces(s.Team).Roads < rules.OpeningPieces) {
			return true
		}
	}
	return false
}

// Patience returns how long into a match bots wait for people to place their opening pieces.
func Patience(scale rules.Scale) time.Duration { return scale.OpeningTime() }

// estimate returns the worth of a choice as this bot sees it.
func (t *botStep) estimate(worth float64) float64 {
	return worth * (1 + t.skill.error*(2*t.random.Float64()-1))
}

// secondsTo returns about how long the bot would run to a place.
func (t *botStep) secondsTo(p rules.Point) float64 {
	return rules.Detour * t.Walk.To.Distance(p) / t.speed()
}

// speed returns the paces that the bot runs in a second, with what it carries.
func (t *botStep) speed() float64 { return rules.SprintSpeed * t.m.Config.Pace(&t.me.Hands) }

func duration(seconds float64) time.Duration { return time.Duration(seconds * float64(time.Second)) }
