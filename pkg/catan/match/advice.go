package match

import (
	"cmp"
	"slices"

	"github.com/parlormc/parlor/pkg/catan/island"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// step is the next thing for a settler to do, and where, if it has a place.
type step struct {
	text  game.Text
	place *voxel.Pos
}

// adviser works out a settler's best next step, so that nobody needs the manual. All that it reads must be in a
// [playerBasis].
type adviser struct {
	match   *rules.Match
	island  *island.Island
	settler *rules.Settler
	at      voxel.Pos
}

func (a adviser) advise() step {
	if a.match.Result != nil {
		return step{text: game.T("The match is over")}
	}
	if next, found := a.placeSomething(); found {
		return next
	}
	return a.workTowards(a.goal())
}

// placeSomething is for what the team has made already.
func (a adviser) placeSomething() (step, bool) {
	team, held := a.settler.Team, &a.settler.Hands
	opening := a.match.Teams[team].Founded < rules.OpeningPieces
	site, lane, hut := a.nearest(a.sites()), a.nearest(a.lanes()), a.nearest(a.workbenches(true))
	switch {
	case opening && held[rules.Settlement] > 0:
		return step{game.T("Find a corner with good numbers, and use your settlement on its <aqua>diamond block</aqua>"), site}, true
	case opening && a.match.Teams[team].Wreck[rules.Settlement] > 0:
		return step{game.T("Open the <gold>chest</gold> at your wreck, and take the settlements and roads"), new(a.island.WreckChest(team))}, true
	case a.match.Teams[team].Founded == 0 && a.match.CanPartWith(team, rules.Settlement) != nil:
		// The opening pieces can't leave the team, and nothing can be refined before it has a hut.
		return step{text: game.T("A teammate has your first settlements: help to find a corner with good numbers")}, true
	case held[rules.City] > 0 && hut != nil:
		return step{game.T("Right-click the <gold>workbench</gold> in a hut of yours with your city"), hut}, true
	case held[rules.Settlement] > 0 && site != nil:
		return step{game.T("Right-click a <aqua>diamond block</aqua> on your road with your settlement"), site}, true
	case held[rules.Road] > 0 && lane != nil:
		return step{game.T("Right-click an <green>emerald block</green> beside your hut or road with your road"), lane}, true
	case held[rules.VictoryPoint] > 0:
		return step{text: game.T("Right-click with your <gold>victory point card</gold> to score it")}, true
	}
	var placeable rules.Items
	for piece, place := range map[rules.Item]*voxel.Pos{rules.Settlement: site, rules.Road: lane, rules.City: hut} {
		if place != nil {
			placeable[piece] = 1
		}
	}
	placeable[rules.VictoryPoint] = 1
	return a.fetch(placeable)
}

// goal returns the useful piece that the team is closest to, or a card if no piece is of use.
func (a adviser) goal() rules.Recipe {
	var useful []rules.RecipeID
	hasSite, stock := len(a.sites()) > 0, a.stock()
	if hasSite && stock[rules.Settlement] == 0 {
		useful = append(useful, rules.MakeSettlement)
	}
	if len(a.workbenches(true)) > 0 {
		useful = append(useful, rules.MakeCity)
	}
	if !hasSite && len(a.lanes()) > 0 && a.hasOpenCorner() {
		useful = append(useful, rules.MakeRoad)
	}
	switch {
	case len(useful) > 0:
	case a.match.Deck.Cards() > 0:
		useful = append(useful, rules.MakeCard)
	default:
		useful = append(useful, rules.MakeRoad)
	}
	lacking := func(id rules.RecipeID) int {
		missing := stock.Lacks(a.match.Recipe(a.settler.Team, id).Cost)
		return missing.Total()
	}
	return a.match.Recipe(a.settler.Team, slices.MinFunc(useful, func(x, y rules.RecipeID) int { return lacking(x) - lacking(y) }))
}

// fetch points to the nearest chest that has any of some items.
func (a adviser) fetch(wanted rules.Items) (next step, found bool) {
	for chest, contents := range a.match.ChestsOf(a.settler.Team) {
		var there rules.Items
		for item, n := range wanted.All() {
			there[item] = min(n, contents[item])
		}
		if there.Total() == 0 || a.settler.Room() == 0 {
			continue
		}
		this := step{game.T("Take <0> from the <gold>chest</gold> at your wreck", there), new(a.island.WreckChest(a.settler.Team))}
		if corner, inHut := chest.Corner(); inHut {
			this = step{game.T("Take <0> from the <gold>chest</gold> in your hut", there), new(a.building(corner).Chest)}
		}
		if !found || a.distance(*this.place) < a.distance(*next.place) {
			next, found = this, true
		}
	}
	return next, found
}

// stock is what the settler carries, with what is in the team's chests.
func (a adviser) stock() rules.Items {
	stock := a.settler.Hands
	for _, contents := range a.match.ChestsOf(a.settler.Team) {
		for item, n := range contents.All() {
			stock[item] += n
		}
	}
	return stock
}

func (a adviser) building(c rules.Corner) island.Building {
	return drawBuilding(a.island, c, a.match.Buildings[c])
}

func (a adviser) sites() (markers []voxel.Pos) {
	for c := range rules.Corner(rules.Corners) {
		if a.match.CanSettle(a.settler.Team, c) == nil {
			markers = append(markers, a.island.Corner(c))
		}
	}
	return markers
}

func (a adviser) hasOpenCorner() bool {
	for c := range rules.Corner(rules.Corners) {
		if a.match.Buildings[c] == nil && a.match.IsOpen(c) {
			return true
		}
	}
	return false
}

// lanes returns where the team may build a road. If any of those leads to a free corner, it leaves out the rest.
func (a adviser) lanes() []voxel.Pos {
	var all, promising []voxel.Pos
	for e := range rules.Edge(rules.Edges) {
		if a.match.CanBuildRoad(a.settler.Team, e) != nil {
			continue
		}
		all = append(all, a.island.Edge(e))
		if ends := e.Ends(); slices.ContainsFunc(ends[:], func(c rules.Corner) bool { return a.match.Buildings[c] == nil && a.match.IsOpen(c) }) {
			promising = append(promising, a.island.Edge(e))
		}
	}
	if len(promising) > 0 {
		return promising
	}
	return all
}

// workbenches returns the team's, or only those that a city could be built on.
func (a adviser) workbenches(forCity bool) (benches []voxel.Pos) {
	for c := range a.match.BuildingsOf(a.settler.Team) {
		if !forCity || a.match.CanUpgrade(a.settler.Team, c) == nil {
			benches = append(benches, a.building(c).Workbench)
		}
	}
	return benches
}

func (a adviser) distance(to voxel.Pos) float64 { return pointOf(a.at).Distance(pointOf(to)) }

// nearest returns the closest of some places, or nil if there are none.
func (a adviser) nearest(places []voxel.Pos) *voxel.Pos {
	if len(places) == 0 {
		return nil
	}
	return new(slices.MinFunc(places, func(p, q voxel.Pos) int { return cmp.Compare(a.distance(p), a.distance(q)) }))
}
