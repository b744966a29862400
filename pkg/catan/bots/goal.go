package bots

import (
	"github.com/parlormc/parlor/pkg/catan/rules"
)

// Goal is what a bot is saving up for. It is kept until it is met or becomes impossible.
type Goal struct {
	Aim    string       `json:"aim,omitempty"`
	Corner rules.Corner `json:"corner,omitempty"`
	// Edge is the next road towards the longest, and Roads how many that should take.
	Edge  rules.Edge `json:"edge,omitempty"`
	Roads int        `json:"roads,omitempty"`
}

const (
	aimSettlement = "settlement"
	aimCity       = "city"
	aimCard       = "card"
	aimRoad       = "road"
	aimScouting   = "scouting"
)

// roadsAtOnce bounds what a bot saves up for, so that its hands hold it.
const roadsAtOnce = 3

// reconsider chooses a new goal unless the present one is still possible.
func (t *botStep) reconsider() {
	if !t.isPossible(t.Goal) {
		t.Goal = t.choose()
	}
}

func (t *botStep) isPossible(g Goal) bool {
	switch team := t.me.Team; g.Aim {
	case aimSettlement:
		pieces := t.m.Pieces(team)
		return t.m.IsOpen(g.Corner) && pieces.Settlements < rules.MaxSettlements && t.roadsTo(g.Corner) <= rules.MaxRoads-pieces.Roads
	case aimCity:
		return t.m.CanUpgrade(team, g.Corner) == nil
	case aimCard:
		return t.m.Deck.Cards() > 0
	case aimRoad:
		return t.m.CanBuildRoad(team, g.Edge) == nil
	}
	return false
}

// choose returns the goal that brings the most for its time. Anything that can still
// be built or bought is worth something, so that a match always runs to its end.
func (t *botStep) choose() (best Goal) {
	stock, pieces, most := t.stock(), t.m.Pieces(t.me.Team), 0.0
	cost := func(recipe rules.RecipeID, n int) float64 { return t.effort(recipe, n, &stock) }
	// Every goal takes some walking beyond what is reckoned here.
	errands := 3 * t.m.Config.Scale().Pitch() / 2 / rules.SprintSpeed
	consider := func(g Goal, points, seconds float64) {
		if rate := t.estimate(points / (seconds + errands)); rate > most {
			best, most = g, rate
		}
	}
	// Income is worth less as the end nears.
	ahead := 1 - float64(t.m.Points(t.me.Team))/float64(t.m.Config.PointsToWin)
	opening := t.m.Teams[t.me.Team].Founded < rules.OpeningPieces
	if opening && t.hexesSeen() < t.skill.curiosity {
		return Goal{Aim: aimScouting}
	}
	settlement, city := cost(rules.MakeSettlement, 1), cost(rules.MakeCity, 1)
	for c := range rules.Corner(rules.Corners) {
		switch roads := t.roadsTo(c); {
		case !t.knows(c, opening):
		case t.m.IsOpen(c) && opening:
			consider(Goal{Aim: aimSettlement, Corner: c}, t.siteWorth(c, &stock), t.secondsTo(t.placeOf(c.Chest()))/4)
		case t.m.IsOpen(c) && pieces.Settlements < rules.MaxSettlements && roads <= rules.MaxRoads-pieces.Roads:
			consider(Goal{Aim: aimSettlement, Corner: c}, 1+ahead*t.siteWorth(c, &stock),
				settlement+cost(rules.MakeRoad, roads)+float64(roads)*errands/2+t.secondsTo(t.placeOf(c.Chest())))
		case t.m.CanUpgrade(t.me.Team, c) == nil:
			consider(Goal{Aim: aimCity, Corner: c}, 1+ahead*(t.income(c)+t.toolWorth(c, rules.Iron, &stock)), city)
		}
	}
	if opening && best.Aim == aimSettlement {
		return best
	}
	if opening && t.hexesSeen() < rules.Hexes {
		return Goal{Aim: aimScouting}
	}
	if t.m.Deck.Cards() > 0 {
		consider(Goal{Aim: aimCard}, t.cardWorth(), cost(rules.MakeCard, 1))
	}
	roads, points := t.roadRace(pieces)
	rate := t.estimate(points / (cost(rules.MakeRoad, roads) + float64(roads+1)*errands/2))
	if rate > most {
		if e, longer, ok := t.bestRoad(); ok && (longer || best.Aim == "") {
			return Goal{Aim: aimRoad, Edge: e, Roads: min(roads, roadsAtOnce)}
		}
	}
	return best
}

// roadsTo returns how many roads the team must build before it may settle at a corner.
func (t *botStep) roadsTo(c rules.Corner) int {
	if t.m.Teams[t.me.Team].Founded < rules.OpeningPieces {
		return 0
	}
	return t.routes[c].Roads
}

func (t *botStep) roadsWanted() int {
	if t.Goal.Aim == aimSettlement {
		return min(t.roadsTo(t.Goal.Corner), roadsAtOnce)
	}
	return t.Goal.Roads
}

// needs returns the pieces that the goal calls for and the bot does not carry, and all that they cost.
func (t *botStep) needs() rules.Items { return t.Goal.needs(t.m, t.me, t.roadsWanted()) }

func (g Goal) needs(m *rules.Match, me *rules.Settler, roads int) (needs rules.Items) {
	add := func(id rules.RecipeID, n int) {
		recipe := m.Recipe(me.Team, id)
		if recipe.Product != rules.NoItem {
			n = max(0, n-me.Hands[recipe.Product])
			needs[recipe.Product] = n
		}
		for r := range rules.Resource(rules.Resources) {
			needs[r.Refined()] += n * recipe.Cost[r.Refined()]
		}
	}
	if roads > 0 {
		add(rules.MakeRoad, roads)
	}
	if id, ok := g.recipe(); ok {
		add(id, 1)
	}
	return needs
}

// recipe returns what the goal calls for apart from roads.
func (g Goal) recipe() (rules.RecipeID, bool) {
	switch g.Aim {
	case aimSettlement:
		return rules.MakeSettlement, true
	case aimCity:
		return rules.MakeCity, true
	case aimCard:
		return rules.MakeCard, true
	}
	return 0, false
}

// stock returns all that the bot carries or could fetch.
func (t *botStep) stock() rules.Items {
	stock := t.me.Hands
	for _, chest := range t.m.ChestsOf(t.me.Team) {
		for item, n := range chest {
			stock[item] += n
		}
	}
	return stock
}

// effort returns the seconds of harvesting that n of a recipe would still take.
func (t *botStep) effort(id rules.RecipeID, n int, stock *rules.Items) (seconds float64) {
	if n == 0 {
		return 0
	}
	recipe := t.m.Recipe(t.me.Team, id)
	n -= stock[recipe.Product]
	for r := range rules.Resource(rules.Resources) {
		// What is in stock is not free: it could have gone to something else.
		wanted := max(0, n) * recipe.Cost[r.Refined()]
		seconds += t.prices[r].seconds * (float64(wanted) - 0.7*float64(min(wanted, stock[r.Refined()])))
	}
	return seconds
}
