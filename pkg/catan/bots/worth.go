package bots

import "github.com/parlormc/parlor/pkg/catan/rules"

// Worth is in victory points throughout, as if the whole match lay ahead.

// never is the price, in seconds, of what a bot has no way to get.
const never = 3600

// price is the quickest way to one refined resource by the bot's own labour.
type price struct {
	seconds float64
	// Amount of source must be refined for it: one of itself, or enough of another to sell.
	source rules.Resource
	amount int
}

type prices [rules.Resources]price

func pricesFor(m *rules.Match, me *rules.Settler) (p prices) {
	for r := range rules.Resource(rules.Resources) {
		p[r] = price{labour(m, r, me.Hands.BestTool(r.Terrain())), r, 1}
	}
	bought := price{seconds: never}
	for r := range rules.Resource(rules.Resources) {
		// Every rate is at least 2, which spares looking most of them up.
		if 2*p[r].seconds < bought.seconds {
			if rate := m.Rate(me.Team, r); float64(rate)*p[r].seconds < bought.seconds {
				bought = price{float64(rate) * p[r].seconds, r, rate}
			}
		}
	}
	for r := range p {
		// Buying means more to carry, and more trips to the workbench.
		if 1.3*bought.seconds < p[r].seconds || p[r].seconds == never && bought.seconds < never {
			p[r] = bought
		}
	}
	return p
}

// labour returns the seconds of harvesting in one refined resource.
func labour(m *rules.Match, r rules.Resource, tool rules.Item) float64 {
	each, possible := m.Config.HarvestTime(r, tool)
	if !possible {
		return never
	}
	return min(never-1, each.Seconds()*float64(m.Config.RefineAmount))
}

// meanWays is the [rules.Match.Ways] of the average hex.
const meanWays = 58.0 / rules.Hexes

// CornerWays returns how many resources 36 rolls pay a settlement at a corner, on average.
func CornerWays(m *rules.Match, c rules.Corner) (ways float64) {
	for _, h := range c.Hexes() {
		ways += m.Ways(h)
	}
	return ways
}

// income returns the worth of what the dice pay one settlement at a corner.
func (t *botStep) income(c rules.Corner) float64 {
	ways := 0.0
	for _, h := range c.Hexes() {
		if t.Seen[h] {
			ways += t.m.Ways(h)
		} else {
			ways += meanWays
		}
	}
	return ways / 10
}

// toolWorth returns the worth of the tools of a tier that building at a corner would bring.
func (t *botStep) toolWorth(c rules.Corner, tier rules.Tier, stock *rules.Items) (worth float64) {
	var seen [rules.Resources]bool
	for _, h := range c.Hexes() {
		terrain := t.m.Layout.Tiles[h].Terrain
		if r, yields := terrain.Yields(); t.Seen[h] && yields && !seen[r] {
			seen[r] = true
			if _, have := stock.BestTool(terrain).Tool(); have < tier {
				worth += [...]float64{rules.Lumber: 0.3, rules.Brick: 0.2, rules.Ore: 0.3, rules.Grain: 0.15, rules.Wool: 0.3}[r]
			}
		}
	}
	return worth
}

func (t *botStep) siteWorth(c rules.Corner, stock *rules.Items) float64 {
	worth := 0.01 + t.income(c) + t.toolWorth(c, rules.Wooden, stock)
	for _, port := range &t.m.Layout.Ports {
		if ends := port.Edge.Ends(); (ends[0] == c || ends[1] == c) && t.knows(ends[0], false) && t.knows(ends[1], false) {
			worth += 0.15
		}
	}
	return worth
}

// cardWorth returns the worth of an unknown card, which is more when the largest army is within reach.
func (t *botStep) cardWorth() float64 {
	const plain, knightShare = 0.35, 0.56
	if holds(t.m.LargestArmy, t.me.Team) {
		return plain
	}
	beat := rules.MinLargestArmy - 1
	if t.m.LargestArmy != nil {
		beat = t.m.Teams[*t.m.LargestArmy].Knights
	}
	short := max(1, beat+1-t.m.Teams[t.me.Team].Knights-t.me.Hands[rules.Knight])
	return plain + knightShare*rules.AwardPoints/float64(short)
}

func holds(holder *rules.Colour, team rules.Colour) bool { return holder != nil && *holder == team }
