package bots

import "github.com/parlormc/parlor/pkg/catan/rules"

// craft makes as much of the goal as the bot's hands can pay for.
func (t *botStep) craft(atWorkbench bool) {
	needs := t.needs()
	t.barter(&needs, func(rules.Item, int) {})
	for range needs[rules.Road] {
		t.make(rules.MakeRoad, atWorkbench)
	}
	id, ok := t.Goal.recipe()
	if ok && (id == rules.MakeCard || needs[rules.Settlement]+needs[rules.City] > 0) && t.make(id, atWorkbench) && id == rules.MakeCard {
		t.Goal = Goal{}
		t.playCards()
	}
}

func (t *botStep) make(id rules.RecipeID, atWorkbench bool) bool {
	// Checking first saves the rules from building an error message that nobody would read.
	recipe := t.m.Recipe(t.me.Team, id)
	if missing := recipe.Missing(t.me); missing.Total() > 0 {
		return false
	}
	_, err := t.m.Craft(t.ID, id, atWorkbench, t.random)
	return err == nil
}

// barter buys what the goal lacks, the dearest first, with rupees or by selling
// what the goal doesn't need. It calls draw for what it would like from a chest.
func (t *botStep) barter(needs *rules.Items, draw func(item rules.Item, n int)) {
	hands := &t.me.Hands
	for {
		wanted, dearest := rules.Resource(0), 0.0
		for r := range rules.Resource(rules.Resources) {
			if needs[r.Refined()] > hands[r.Refined()]+hands[r.Raw()]/t.m.Config.RefineAmount && t.prices[r].seconds > dearest {
				wanted, dearest = r, t.prices[r].seconds
			}
		}
		if dearest == 0 {
			return
		}
		draw(rules.Rupee, rules.RupeePrice-hands[rules.Rupee])
		for r := rules.Resource(0); r < rules.Resources && hands[rules.Rupee] < rules.RupeePrice; r++ {
			keep := needs[r.Refined()] + t.m.Rate(t.me.Team, r)
			draw(r.Refined(), keep-hands[r.Refined()])
			if hands[r.Refined()] >= keep {
				t.make(rules.Sell(r), false)
			}
		}
		if hands[rules.Rupee] < rules.RupeePrice || !t.make(rules.Buy(wanted), false) {
			return
		}
	}
}
