package match

import (
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// workTowards returns the next step to a goal: making it, or else getting the first resource that it lacks. What
// the team has already is used before anybody is sent to harvest.
func (a adviser) workTowards(goal rules.Recipe) step {
	held, stock := &a.settler.Hands, a.stock()
	missing, unowned := held.Lacks(goal.Cost), stock.Lacks(goal.Cost)
	switch {
	case missing.Total() == 0 && goal.Workbench:
		return step{game.T("You can craft a <0> at the <gold>workbench</gold> in your hut", goal.ID), a.nearest(a.workbenches(false))}
	case missing.Total() == 0:
		return step{text: game.T("You can craft a <0>: right-click with your <gold>book</gold>", goal.ID)}
	case unowned.Total() == 0:
		if next, found := a.fetch(missing); found {
			return next
		}
	}
	var lacking []rules.Resource
	for r := range rules.Resource(rules.Resources) {
		if unowned[r.Refined()] > 0 {
			lacking = append(lacking, r)
		}
	}
	for _, r := range lacking {
		if next, found := a.convert(goal, r); found {
			return next
		}
	}
	if a.settler.Room() == 0 || len(lacking) == 0 {
		return step{text: game.T("Your hands are full: store something in a <gold>chest</gold>")}
	}
	return a.gather(goal, lacking[0])
}

// convert gets a resource from what the team has: by refining, by buying, or by selling what it can spare.
func (a adviser) convert(goal rules.Recipe, wanted rules.Resource) (step, bool) {
	stock, bench := a.stock(), a.nearest(a.workbenches(false))
	// after returns a step once the settler holds what it costs, and until then the way to that.
	after := func(item rules.Item, n int, next step) (step, bool) {
		var cost rules.Items
		if cost[item] = n - a.settler.Hands[item]; cost[item] <= 0 {
			return next, true
		}
		return a.fetch(cost)
	}
	if n := a.match.Config.RefineAmount; stock[wanted.Raw()] >= n && bench != nil {
		return after(wanted.Raw(), n, step{game.T("Refine <0> at the <gold>workbench</gold> in your hut", wanted.Raw().Count(n)), bench})
	}
	if stock[rules.Rupee] >= rules.RupeePrice {
		return after(rules.Rupee, rules.RupeePrice,
			step{text: game.T("Buy <0> with your <green>rupees</green>: right-click with your <gold>book</gold>", wanted.Refined().Count(1))})
	}
	for spare := range rules.Resource(rules.Resources) {
		rate := a.match.Rate(a.settler.Team, spare)
		if stock[spare.Refined()]-goal.Cost[spare.Refined()] < rate {
			continue
		}
		sell := game.T("Sell <0> for <green>rupees</green> in your <gold>book</gold>. A hut at a port needs fewer", spare.Refined().Count(rate))
		if rate < usualRate {
			sell = game.T("Sell <0> for <green>rupees</green> in your <gold>book</gold>, at your port's rate", spare.Refined().Count(rate))
		}
		return after(spare.Refined(), rate, step{text: sell})
	}
	return step{}, false
}

// usualRate is what a team with no port pays for rupees.
const usualRate = 4

// gather sends the settler for a resource, with the tool for it. A team that has none is told to trade.
func (a adviser) gather(goal rules.Recipe, wanted rules.Resource) step {
	terrain, stock := wanted.Terrain(), a.stock()
	var tool rules.Items
	if best := stock.BestTool(terrain); best != rules.NoItem && a.settler.Hands.BestTool(terrain) == rules.NoItem {
		tool[best] = 1
	}
	if next, found := a.fetch(tool); found {
		return next
	}
	var hexes []voxel.Pos
	for h, tile := range a.match.Layout.Tiles {
		if tile.Terrain == terrain {
			hexes = append(hexes, a.island.Centre(rules.Hex(h)))
		}
	}
	needed := wanted.Raw().Count(max(a.match.Config.RefineAmount-stock[wanted.Raw()], 1))
	_, possible := a.match.Config.HarvestTime(wanted, rules.NoItem)
	switch {
	case stock.BestTool(terrain) != rules.NoItem:
		return step{game.T("For a <0>, harvest <1> in the <2>", goal.ID, needed, terrain), a.nearest(hexes)}
	case possible && wanted != rules.Wool:
		return step{game.T("For a <0>, get <1> by <gold>/set.trade</gold>, or harvest <2> by hand", goal.ID, wanted.Refined().Count(1), needed), a.nearest(hexes)}
	}
	return step{text: game.T("For a <0>, get <1> by <gold>/set.trade</gold>, or sell what you can harvest and buy it", goal.ID, wanted.Refined().Count(1))}
}
