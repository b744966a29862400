package match

import (
	"github.com/parlormc/parlor/pkg/catan/island"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// offing is how far beyond the shore somebody may swim or fly before they are fetched back.
const offing = 96

func (v view) describePeople() {
	everybody := game.Sidebar{Title: game.T("<gold>Settlers"), Lines: v.scoreLines()}
	for _, p := range v.People {
		everybody.Players = append(everybody.Players, p.ID)
		if s := v.Game.Settler(p.settler()); s != nil {
			v.describePlayer(p, s)
			continue
		}
		above := game.StandingIn(v.world, voxel.Pos{Y: island.Ground + 40}, voxel.North)
		visit := v.visit(p, above)
		visit.Spectate, visit.Shield = true, true
		v.scene.Put("visit/"+string(p.ID), visit)
		v.scene.Put("banner/"+string(p.ID), game.Banner{Player: p.ID, Text: game.T("You are watching. /set.leave takes you back")})
	}
	if len(everybody.Players) > 0 {
		v.scene.Put("sidebar", everybody)
	}
	for team := range rules.Colour(rules.Colours) {
		v.describeMap(team)
	}
}

func (v view) describePlayer(p *person, s *rules.Settler) {
	id := string(p.ID)
	visit := v.visit(p, landing(v.world, v.island, s.Team))
	visit.Team, visit.Shield = s.Team.String(), v.Game.Result != nil
	v.scene.Put("visit/"+id, visit)
	v.scene.Put("hands/"+id, hands(p, s))
	v.scene.Put("pace/"+id, game.Pace{Player: p.ID, Speed: v.speed(p, s)})
	v.scene.Put("banner/"+id, game.Banner{Player: p.ID, Text: v.advice(s)})
	if p.Window != nil {
		v.scene.Put("menu/"+id, v.page(p, s).Menu)
	}
}

func (v view) visit(p *person, entrance game.Location) game.Visit {
	site := v.island.Bounds()
	for team := range rules.Colour(rules.Colours) {
		feet, _ := v.island.Landing(team)
		site = cover(site, feet)
	}
	return game.Visit{
		Player: p.ID, Since: p.Since, World: v.world, Site: site, Range: offing,
		Entrance: &entrance, Stash: true, Exit: v.Exit,
	}
}

func landing(world string, on *island.Island, team rules.Colour) game.Location {
	feet, facing := on.Landing(team)
	return game.StandingIn(world, feet, facing)
}

func (v view) scoreLines() (lines []game.Line) {
	add := func(text game.Text) { lines = append(lines, game.Line{Text: text}) }
	for team := range rules.Colour(rules.Colours) {
		if v.Game.Teams[team].Playing {
			add(game.T("<0>: <1><gray>/<2>", teamName(team), v.Game.Points(team), v.Game.Config.PointsToWin))
		}
	}
	if holder := v.Game.LongestRoad; holder != nil {
		add(game.T("<gray>Longest road: <0>", teamName(*holder)))
	}
	if holder := v.Game.LargestArmy; holder != nil {
		add(game.T("<gray>Largest army: <0>", teamName(*holder)))
	}
	if v.Game.LastRoll == 0 {
		add(game.T("<gray>Last roll: none yet"))
	} else {
		add(game.T("<gray>Last roll: <white><0>", v.Game.LastRoll))
	}
	if v.Game.Result == nil && v.Clock.PausedAt == nil {
		lines = append(lines, game.Line{Text: game.T("<gray>Next roll in"), Until: v.Clock.unixMilli(v.Game.NextRoll)})
	}
	return lines
}

func (v view) describeMap(team rules.Colour) {
	picture := game.Map{Area: v.island.MapArea()}
	for _, p := range v.peopleOf(team) {
		picture.Players = append(picture.Players, p.ID)
	}
	if len(picture.Players) == 0 {
		return
	}
	picture.Pixels = v.site.chart(team, v.mapView(team))
	v.scene.Put("map/"+team.String(), picture)
}

func (v view) mapView(team rules.Colour) island.View {
	shown := island.View{
		Explored:    v.Explored[team],
		Robber:      v.Game.Robber,
		Roads:       map[rules.Edge]rules.Colour{},
		Settlements: map[rules.Corner]rules.Colour{},
		Cities:      map[rules.Corner]rules.Colour{},
	}
	for e, owner := range v.Game.Roads {
		if owner != nil {
			shown.Roads[rules.Edge(e)] = *owner
		}
	}
	for c, b := range v.Game.Buildings {
		if b != nil && b.City {
			shown.Cities[rules.Corner(c)] = b.Team
		} else if b != nil {
			shown.Settlements[rules.Corner(c)] = b.Team
		}
	}
	return shown
}
