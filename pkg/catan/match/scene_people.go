package match

import (
	"strings"
	"time"
	"unique"

	"github.com/parlormc/parlor/pkg/catan/island"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// strayRange is how far beyond the shore somebody may swim or fly before they are fetched back.
const strayRange = 96

// teamBasis is all that a team's recipes and advice depend on. It is part of a [playerBasis].
type teamBasis struct {
	colour         rules.Colour
	team           rules.Team
	pieces         unique.Handle[pieces]
	chests         [maxChests]rules.Items
	over, hasCards bool
}

// menuBasis is all that a player's menu depends on, unless it is for trading.
type menuBasis struct {
	team         unique.Handle[teamBasis]
	hands, chest unique.Handle[rules.Items]
	window       unique.Handle[window]
}

// playerBasis is all that a player's other parts depend on.
type playerBasis struct {
	team          unique.Handle[teamBasis]
	hands         unique.Handle[rules.Items]
	at            voxel.Pos
	since         int64
	speed         float64
	idleAfter     time.Duration
	noMap, shield bool
}

func (v *sceneBuilder) describePeople() {
	var teamBases [rules.Colours]unique.Handle[teamBasis]
	var teams [rules.Colours][]game.PlayerID
	for team := range rules.Colour(rules.Colours) {
		teamBases[team] = unique.Make(teamBasis{
			team, v.Game.Teams[team], v.pieces, v.chestsOf(team), v.Game.Result != nil, v.Game.Deck.Cards() > 0,
		})
	}
	players := make([]game.PlayerID, 0, len(v.People))
	var roll strings.Builder
	roll.Grow(64 * len(v.People))
	for i, p := range v.People {
		players = append(players, p.ID)
		roll.WriteString(string(p.ID))
		if s := v.settlers[i]; s.Settler != nil {
			teams[s.Team] = append(teams[s.Team], p.ID)
			roll.WriteByte(byte(s.Team))
			roll.WriteString(p.Name)
			v.describePlayer(p, s, teamBases[s.Team])
			continue
		}
		above := game.StandingIn(v.world, voxel.Pos{Y: island.Ground + 40}, voxel.North)
		visit := v.visit(above)
		visit.Spectate, visit.Shield = true, true
		p.Describe(v.scene, visit)
		v.scene.Put("banner/"+string(p.ID), game.Banner{Player: p.ID, Text: game.T("You are watching, and players can't see or hear you. /set.leave takes you back")})
	}
	if len(players) > 0 {
		v.scene.Put("sidebar", game.Sidebar{Title: game.T("<gold>Settlers"), Lines: v.scoreLines(), Players: players})
		v.scene.Group("names", roll.String(), func() { v.describeNames(players) })
	}
	v.describeCamps()
	for team := range rules.Colour(rules.Colours) {
		v.describeMap(team, teams[team])
	}
}

func (v *sceneBuilder) describeNames(players []game.PlayerID) {
	colors := map[string]string{}
	for i, p := range v.People {
		if s := v.settlers[i]; s.Settler != nil {
			colors[p.Name] = nameColour(s.Team)
		}
	}
	v.scene.Put("names", game.NameColors{Players: players, Colors: colors})
}

func (v *sceneBuilder) describePlayer(p *person, s describedSettler, team unique.Handle[teamBasis]) {
	id := string(p.ID)
	now := playerBasis{team, unique.Make(s.Hands), s.At, p.Since, v.speed(p, s.Settler), v.idleAfter(), p.NoMap, v.Game.Result != nil || v.isSafe(p.ID)}
	v.scene.Group(id, now, func() {
		visit := v.visit(landing(v.world, v.island, s.Team))
		visit.Team, visit.Shield = s.Team.String(), now.shield
		p.Describe(v.scene, visit)
		v.scene.Put("hands/"+id, hands(p, s.Settler))
		v.scene.Put("pace/"+id, game.Pace{Player: p.ID, Speed: now.speed})
		v.describeAdvice(p.ID, s.Settler, s.At)
		if now.idleAfter > 0 {
			v.scene.Put("idle/"+id, game.IdleWatch{Player: p.ID, Seconds: int(now.idleAfter.Seconds())})
		}
	})
	switch {
	case p.Window == nil:
	case p.Window.Kind == trading:
		v.describeMenu(p, s.Settler)
	default:
		basis := menuBasis{team: team, hands: now.hands, window: unique.Make(*p.Window)}
		if p.Window.Kind == chest {
			contents, _ := v.Game.Open(s.ID, p.Window.Chest)
			basis.chest = unique.Make(contents)
		}
		v.scene.Group("menu/"+id, basis, func() { v.describeMenu(p, s.Settler) })
	}
}

func (v *sceneBuilder) describeMenu(p *person, s *rules.Settler) {
	v.scene.Put("menu/"+string(p.ID), v.menuOf(p, s).For(p.ID))
}

func (v *sceneBuilder) visit(entrance game.Location) game.Visit {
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

func (v *sceneBuilder) scoreLines() (lines []game.Line) {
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

func (v *sceneBuilder) describeMap(team rules.Colour, players []game.PlayerID) {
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

func (v *sceneBuilder) mapView(team rules.Colour) island.View {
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
