package match

import (
	"slices"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// advice returns the next thing for a settler to do, so that nobody needs the manual. All that it
// reads must be in a [playerBasis].
func (r *Room) advice(s *rules.Settler) game.Text {
	team, held := &r.Game.Teams[s.Team], &s.Hands
	opening := team.Founded < rules.OpeningPieces
	switch {
	case r.Game.Result != nil:
		return game.T("The match is over")
	case opening && held[rules.Settlement] > 0:
		return game.T("Run inland, and right-click a <aqua>diamond block</aqua> with your settlement")
	case opening && team.Wreck[rules.Settlement] > 0:
		return game.T("Open the <gold>chest</gold> at your wreck, and take the settlements and roads")
	case held[rules.Road] > 0 && r.canBuildRoad(s.Team):
		return game.T("Right-click an <green>emerald block</green> beside your hut or road with your road")
	case held[rules.City] > 0:
		return game.T("Right-click the <gold>workbench</gold> in a hut of yours with your city")
	case held[rules.Settlement] > 0 && r.canSettle(s.Team):
		return game.T("Right-click a <aqua>diamond block</aqua> on your road with your settlement")
	case held[rules.Settlement] > 0:
		return game.T("Build roads to a free <aqua>diamond block</aqua> for your settlement")
	case held[rules.VictoryPoint] > 0:
		return game.T("Right-click with your <gold>victory point card</gold> to score it")
	case s.Room() == 0:
		return game.T("Your hands are full: craft something, or store it in a <gold>chest</gold>")
	case r.canCraft(s, rules.MakeCity):
		return game.T("You can craft a city at the <gold>workbench</gold> in your hut")
	case r.canCraft(s, rules.MakeSettlement, rules.MakeRoad, rules.MakeCard):
		return game.T("You can craft something: right-click with your <gold>book</gold>")
	case r.canCraft(s, refinings()...):
		return game.T("Refine what you harvested at the <gold>workbench</gold> in your hut")
	case !hasTool(held) && r.chestsHold(s.Team, hasTool):
		return game.T("Take a tool from the <gold>chest</gold> in your hut. Click the door to go in")
	case r.chestsHold(s.Team, hasResources):
		return game.T("Resources are waiting in your team's <gold>chests</gold>")
	}
	return game.T("Harvest logs, clay, iron ore, wheat or sheep: <0> of a kind refine into one", r.Game.Config.RefineAmount)
}

func refinings() (ids []rules.RecipeID) {
	for resource := range rules.Resource(rules.Resources) {
		ids = append(ids, rules.Refine(resource))
	}
	return ids
}

func (r *Room) canCraft(s *rules.Settler, recipes ...rules.RecipeID) bool {
	return slices.ContainsFunc(recipes, func(id rules.RecipeID) bool { return r.Game.CanCraft(s.ID, id, true) == nil })
}

func (r *Room) canBuildRoad(team rules.Colour) bool {
	for e := range rules.Edge(rules.Edges) {
		if r.Game.CanBuildRoad(team, e) == nil {
			return true
		}
	}
	return false
}

func (r *Room) canSettle(team rules.Colour) bool {
	for c := range rules.Corner(rules.Corners) {
		if r.Game.CanSettle(team, c) == nil {
			return true
		}
	}
	return false
}

func (r *Room) chestsHold(team rules.Colour, wanted func(*rules.Items) bool) bool {
	for _, contents := range r.Game.ChestsOf(team) {
		if wanted(contents) {
			return true
		}
	}
	return false
}

func hasResources(items *rules.Items) bool { return items.Refined() > 0 }

func hasTool(items *rules.Items) bool {
	for resource := range rules.Resource(rules.Resources) {
		if items.BestTool(resource.Terrain()) != rules.NoItem {
			return true
		}
	}
	return false
}
