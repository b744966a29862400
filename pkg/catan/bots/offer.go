package bots

import (
	"time"

	"github.com/parlormc/parlor/pkg/catan/rules"
)

const (
	// offerDelay gives people the time to read an open offer before a bot takes it.
	offerDelay = 8 * time.Second
	// offerRest is the time between one bot's offers, each of which is a line in everybody's chat.
	offerRest = 3 * time.Minute
)

// makeOffer offers everybody a resource that the bot can spare for the dearest that its goal lacks.
func (t *botStep) makeOffer() {
	needs := t.needs()
	if own := t.m.OfferOf(t.ID); own != nil && !t.isFair(&own.Want, &own.Give, &needs) {
		t.m.WithdrawOffer(t.ID)
	}
	if t.now < t.NextOffer {
		return
	}
	var want rules.Items
	stock, dearest := t.stock(), 0.0
	for r := range rules.Resource(rules.Resources) {
		item := r.Refined()
		if needs[item] > stock[item]+stock[r.Raw()]/t.m.Config.RefineAmount && t.prices[r].seconds > dearest {
			want, dearest = rules.Items{}, t.prices[r].seconds
			want[item] = 1
		}
	}
	give := t.spare(1, &needs, &want)
	if dearest > 0 && give.Total() > 0 && t.m.PostOffer(t.ID, give, want, t.now) == nil {
		t.NextOffer = t.now + offerRest
	}
}

// takeOffers takes the first open offer that is fair to the bot.
func (t *botStep) takeOffers() {
	if len(t.m.OpenOffers) == 0 {
		return
	}
	t.routes = t.m.Routes(t.me.Team)
	needs := t.needs()
	for _, o := range t.m.OpenOffers {
		if o.Settler != t.ID && t.now >= o.Posted+offerDelay && t.isFair(&o.Give, &o.Want, &needs) &&
			!isAboutToBeat(t.m, t.m.Settler(o.Settler), t.me) && t.m.TakeOffer(t.ID, o.ID) == nil {
			return
		}
	}
}

func (t *botStep) isFair(gets, gives, needs *rules.Items) bool {
	return t.canSpare(gives, needs) && t.worthOf(gets, needs) >= costOf(gives)
}
