package bots

import (
	"time"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/phrase"
)

// Reply is where a bot stands in a trade, in words that it could say.
type Reply = phrase.Word

// The replies. After one that declines, the bot has cancelled the trade.
const (
	NotTrading     Reply = ""
	Listening      Reply = "Show me what you have."
	Countered      Reply = "Here is what I would give for that."
	WantsMore      Reply = "That isn't enough for anything of mine."
	NothingToSpare Reply = "I have nothing to spare for that just now."
	CannotSpare    Reply = "I can't spare what you ask for just now."
	AsksMore       Reply = "I would want more for what you ask."
	Agreed         Reply = "It's a deal."
	DeclinedOffer  Reply = "No, thank you: I can't use that."
	DeclinedLeader Reply = "No, thank you: you are too close to winning."
)

// Answer is called whenever the bot's trade opens or changes. The bot puts up a fair
// price for the other side from what it can spare: one for one if it needs what is
// offered, and one for two if not. It is what the other side asks for, if that is fair. It accepts once the other side has.
//
// It returns when [Bot.Step] is next due, which is sooner than before if the bot
// must wait out [rules.TradePause].
func (b *Bot) Answer(m *rules.Match, now time.Duration) (reply Reply, next time.Duration) {
	own, other := m.TradeOf(b.ID)
	if next = b.NextStep(m, now); own == nil {
		return NotTrading, next
	}
	me, partner := m.Settler(b.ID), m.Settler(other.Settler)
	if isAboutToBeat(m, partner, me) {
		_ = m.Cancel(b.ID)
		return DeclinedLeader, next
	}
	t := botStep{Bot: b, m: m, me: me, routes: m.Routes(me.Team)}
	needs := t.needs()
	worth := t.worthOf(&other.Offer, &needs)
	price, asked := t.spare(int(worth), &needs, &other.Offer), other.Want.Total() > 0
	canSpare := t.canSpare(&other.Want, &needs)
	if asked && canSpare && worth >= costOf(&other.Want) {
		price = other.Want
	}
	_ = m.Offer(b.ID, price, now)
	switch {
	case asked && !canSpare && !other.Accepted:
		return CannotSpare, next
	case other.Offer.Total() == 0:
		return Listening, next
	case other.Accepted && now < other.Firm:
		return Countered, min(next, other.Firm)
	case other.Accepted && worth > 0 && m.Accept(b.ID, now) == nil:
		return Agreed, next
	case other.Accepted:
		_ = m.Cancel(b.ID)
		return DeclinedOffer, next
	case asked && price != other.Want:
		return AsksMore, next
	case price.Total() > 0:
		return Countered, next
	case worth < 1:
		return WantsMore, next
	default:
		return NothingToSpare, next
	}
}

func isAboutToBeat(m *rules.Match, partner, me *rules.Settler) bool {
	return partner.Team != me.Team && m.Points(partner.Team) >= m.Config.PointsToWin-1
}

// canSpare reports whether some items are all refined resources or rupees that the bot carries, and its goal doesn't need.
func (t *botStep) canSpare(items, needs *rules.Items) bool {
	for item, n := range items.All() {
		if !item.IsRefined() && item != rules.Rupee || t.me.Hands[item]-needs[item] < n {
			return false
		}
	}
	return true
}

// costOf returns what the bot wants for refined resources and rupees, in the unit of worthOf.
func costOf(items *rules.Items) float64 {
	return float64(items.Refined()) + float64(items[rules.Rupee])/rules.RupeePrice
}

// worthOf returns what an offer is worth to the bot, in refined resources.
func (t *botStep) worthOf(offer, needs *rules.Items) float64 {
	hands := &t.me.Hands
	worth := float64(offer[rules.Rupee])/rules.RupeePrice + 2*float64(offer.Cards())
	for r := range rules.Resource(rules.Resources) {
		refined := float64(offer[r.Refined()]) + float64(offer[r.Raw()])/float64(t.m.Config.RefineAmount)
		needed := min(refined, float64(max(0, needs[r.Refined()]-hands[r.Refined()])))
		worth += (refined + needed) / 2
		if offer.BestTool(r.Terrain()) > hands.BestTool(r.Terrain()) {
			worth++
		}
	}
	for _, id := range []rules.RecipeID{rules.MakeRoad, rules.MakeSettlement, rules.MakeCity} {
		recipe := t.m.Recipe(t.me.Team, id)
		n := offer[recipe.Product]
		worth += float64(recipe.Cost.Total()*(n+min(n, needs[recipe.Product]))) / 2
	}
	return worth
}

// spare returns up to n refined resources that the goal doesn't need, the most
// plentiful first, and none of a kind that is on offer.
func (t *botStep) spare(n int, needs, offer *rules.Items) (spare rules.Items) {
	for range n {
		best, most := rules.NoItem, 0
		for item := rules.Plank; item <= rules.SpunWool; item++ {
			if left := t.me.Hands[item] - needs[item] - spare[item]; left > most && offer[item] == 0 {
				best, most = item, left
			}
		}
		if most > 0 {
			spare[best]++
		}
	}
	return spare
}
