package match

import (
	"strings"
	"unique"

	"github.com/parlormc/parlor/pkg/catan/island"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// strayRange is how far beyond the shore somebody may swim or fly before they are fetched back.
const strayRange = 96

// teamBasis is all that a team's recipes depend on. It is part of a [playerBasis].
type teamBasis struct {
	colour         rules.Colour
	team           rules.Team
	pieces         unique.Handle[pieces]
	over, hasCards bool
}

// playerBasis is the basis of a player's group in the scene: all that their own parts depend on, apart
// from a trade.
type playerBasis struct {
	teamBasis    unique.Handle[teamBasis]
	hands, chest unique.Handle[rules.Items]
	window       unique.Handle[window]
	since        int64
	speed        float64
	noMap        bool
	safe         bool
}

func (v sceneBuilder) describePeople() {
	var teamBases [rules.Colours]unique.Handle[teamBasis]
	var teams [rules.Colours][]game.PlayerID
	for team := range rules.Colour(rules.Colours) {
		teamBases[team] = unique.Make(teamBasis{
			team, v.Game.Teams[team], v.pieces, v.Game.Result != nil, v.Game.Deck.Cards() > 0,
		})
	}
	everybody := game.Sidebar{Title: game.T("<gold>Settlers"), Lines: v.scoreLines()}
	colors := map[string]string{}
	for _, p := range v.People {
		everybody.Players = append(everybody.Players, p.ID)
		if s := v.Game.Settler(p.settler()); s != nil {
			teams[s.Team] = append(teams[s.Team], p.ID)
			colors[p.Name] = nameColour(s.Team)
			v.describePlayer(p, s, teamBases[s.Team])
			continue
		}
		above := game.StandingIn(v.world, voxel.Pos{Y: island.Ground + 40}, voxel.North)
		visit := v.visit(above)
		visit.Spectate, visit.Shield = true, true
		p.Describe(v.scene, visit)
		v.scene.Put("banner/"+string(p.ID), game.Banner{Player: p.ID, Text: game.T("You are watching, and players can't see or hear you. /set.leave takes you back")})
	}
	if len(everybody.Players) > 0 {
		v.scene.Put("sidebar", everybody)
		v.scene.Put("names", game.NameColors{Players: everybody.Players, Colors: colors})
	}
	v.describeCamps()
	for team := range rules.Colour(rules.Colours) {
		v.describeMap(team, teams[team])
	}
}

func (v sceneBuilder) describePlayer(p *person, s *rules.Settler, team unique.Handle[teamBasis]) {
	id, speed := string(p.ID), v.speed(p, s)
	now := playerBasis{teamBasis: team, hands: unique.Make(s.Hands), since: p.Since, speed: speed, noMap: p.NoMap}
	now.safe = v.isSafe(p.ID)
	var open windowKind
	if p.Window != nil {
		open, now.window = p.Window.Kind, unique.Make(*p.Window)
	}
	if open == chest {
		contents, _ := v.Game.Open(s.ID, p.Window.Chest)
		now.chest = unique.Make(contents)
	}
	v.scene.Group(id, now, func() {
		visit := v.visit(landing(v.world, v.island, s.Team))
		visit.Team, visit.Shield = s.Team.String(), v.Game.Result != nil || now.safe
		p.Describe(v.scene, visit)
		v.scene.Put("hands/"+id, hands(p, s))
		v.scene.Put("pace/"+id, game.Pace{Player: p.ID, Speed: speed})
		if p.Window != nil && p.Window.Kind != trading {
			v.describeMenu(p, s)
		}
	})
	if after := v.idleAfter(); after > 0 {
		v.scene.Put("idle/"+id, game.IdleWatch{Player: p.ID, Seconds: int(after.Seconds())})
	}
	if open == trading {
		v.describeMenu(p, s)
	}
}

func (v sceneBuilder) describeMenu(p *person, s *rules.Settler) {
	v.scene.Put("menu/"+string(p.ID), v.menuOf(p, s).For(p.ID))
}

func (v sceneBuilder) visit(entrance game.Location) game.Visit {
	site := v.island.Bounds()
	for team := range rules.Colour(rules.Colours) {
		feet, _ := v.island.Landing(team)
		site = cover(site, feet)
	}
	return game.Visit{World: v.world, Site: site, Range: strayRange, Entrance: &entrance, Stash: true, Exit: v.Exit}
}

func landing(world string, on *island.Island, team rules.Colour) game.Location {
	feet, facing := on.Landing(team)
	return game.StandingIn(world, feet, facing)
}

func (v sceneBuilder) scoreLines() (lines []game.Line) {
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

func (v sceneBuilder) describeMap(team rules.Colour, players []game.PlayerID) {
	if len(players) == 0 {
		return
	}
	var who strings.Builder
	who.Grow(len(players) * len(players[0]))
	for _, id := range players {
		who.WriteString(string(id))
	}
	key := "map/" + team.String()
	v.scene.Group(key, [3]any{v.pieces, v.Explored[team], who.String()}, func() {
		v.scene.Put(key, game.Map{Players: players, Area: v.island.MapArea(), Pixels: v.site.teamMap(team, v.mapView(team)), ShowOthers: true})
	})
}

func (v sceneBuilder) mapView(team rules.Colour) island.View {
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
