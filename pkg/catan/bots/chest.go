package bots

import "github.com/parlormc/parlor/pkg/catan/rules"

const (
	// cardsCarried and freeRoom leave space in a bot's hands for a harvest.
	cardsCarried = 3
	freeRoom     = 12
)

// fetch sets out for the chest that saves the most labour, if any is worth the walk.
func (t *botStep) fetch(needs *rules.Items) bool {
	best, most := rules.Chest(0), 0.0
	for chest, contents := range t.m.ChestsOf(t.me.Team) {
		saved := t.labourIn(contents, needs)
		if saved == 0 {
			continue
		}
		// There is usually a way back to walk as well.
		if saved -= 1.5*t.secondsTo(t.placeOf(chest)) + t.skill.hesitation.Seconds(); saved > most {
			best, most = chest, saved
		}
	}
	if most > 0 {
		t.walk(t.placeOf(best), Errand{Task: Fetching, Chest: best})
	}
	return most > 0
}

// labourIn returns the seconds that a chest's contents would save. It counts only
// what useChest is sure to take, or the bot would keep coming back.
func (t *botStep) labourIn(chest, needs *rules.Items) (seconds float64) {
	hands := &t.me.Hands
	for piece := rules.Road; piece <= rules.City; piece++ {
		if needs[piece] > 0 && chest[piece] > 0 {
			seconds += never
		}
	}
	if hands.Cards() == 0 && chest.Cards() > 0 {
		seconds += never
	}
	dearest, purchases := 0.0, chest[rules.Rupee]/rules.RupeePrice
	for r := range rules.Resource(rules.Resources) {
		item := r.Refined()
		short := needs[item] - hands[item] - hands[r.Raw()]/t.m.Config.RefineAmount
		seconds += t.prices[r].seconds * float64(max(0, min(short, chest[item])))
		if short > chest[item] {
			dearest = max(dearest, t.prices[r].seconds)
		} else if spare := chest[item] + hands[item] - needs[item]; chest[item] > 0 && spare > 1 {
			purchases += spare / t.m.Rate(t.me.Team, r)
		}
		if tool, own := chest.BestTool(r.Terrain()), hands.BestTool(r.Terrain()); tool > own {
			const uses = 4
			seconds += uses * max(0, t.prices[r].seconds-labour(t.m, r, tool))
		}
	}
	if purchases > 0 {
		seconds += dearest
	}
	return seconds
}

// useChest empties the bot's hands into a chest, refines and crafts what it can
// there, and takes back what is worth carrying.
func (t *botStep) useChest(chest rules.Chest) {
	hands := &t.me.Hands
	for item, n := range hands.All() {
		_ = t.m.Store(t.ID, chest, item, n)
	}
	contents, err := t.m.Open(t.ID, chest)
	if err != nil {
		return
	}
	take := func(item rules.Item, n int) {
		if n = min(n, contents[item]); n > 0 && t.m.Take(t.ID, chest, item, min(n, t.me.Room())) == nil {
			contents, _ = t.m.Open(t.ID, chest)
		}
	}
	_, workbench := chest.Corner()
	for r := range rules.Resource(rules.Resources) {
		for workbench && contents[r.Raw()] >= t.m.Config.RefineAmount {
			take(r.Raw(), t.m.Config.RefineAmount)
			if _, err := t.m.Craft(t.ID, rules.Refine(r), true, t.random); err != nil {
				return
			}
			_ = t.m.Store(t.ID, chest, r.Refined(), 1)
			contents[r.Refined()]++
		}
	}

	take(rules.Road, roadsAtOnce)
	take(rules.Settlement, rules.OpeningPieces)
	take(rules.City, 1)
	for card := rules.VictoryPoint; card >= rules.Knight; card-- {
		take(card, cardsCarried-hands.Cards())
	}
	for r := range rules.Resource(rules.Resources) {
		take(contents.BestTool(r.Terrain()), 1)
	}
	t.prices = pricesFor(t.m, t.me)

	needs := t.needs()
	for r := range rules.Resource(rules.Resources) {
		take(r.Refined(), needs[r.Refined()])
	}
	t.barter(&needs, func(item rules.Item, n int) {
		if contents[item] >= n {
			take(item, n)
		}
	})
	t.craft(workbench)

	// A roll of 7 takes from chests, but not from a settler who carries little.
	take(rules.Rupee, min(2*rules.RupeePrice, t.me.Room()-freeRoom))
	for r := range rules.Resource(rules.Resources) {
		take(r.Raw(), t.me.Room()-freeRoom)
	}
	for r := range rules.Resource(rules.Resources) {
		// Part of a sale must be carried, for the rest to be added to it.
		take(r.Refined(), min(3, t.me.Room()-freeRoom))
	}
}
