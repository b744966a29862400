package match

import (
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// Progress is how a match stands that is still being played. It has no hands, chests, harvests, trades or
// whereabouts, but its replay has the whole island, of which only the Charted hexes may be shown.
type Progress struct {
	// Result has no winner or time.
	Result
	// Playing is the teams that take part, and HasBot those that a bot plays for just now.
	Playing, HasBot [rules.Colours]bool
	// Charted is the hexes that are on the map of every team with people.
	Charted [rules.Hexes]bool
	// Untimed is a match that began before there were logs. Its replay has only the pieces as they stand.
	Untimed bool
}

// Progress returns what the match has made public. It shares nothing that the room will change.
func (r *Room) Progress() Progress {
	p := Progress{Result: Result{Mode: r.Mode, Replay: r.replay()}, Untimed: !r.tracksPlayers()}
	built := func(t Tally) Tally { return Tally{Roads: t.Roads, Settlements: t.Settlements, Cities: t.Cities} }
	for team := range rules.Colour(rules.Colours) {
		p.Points[team], p.Playing[team], p.HasBot[team] = r.Game.Points(team), r.Game.Teams[team].Playing, r.hasBot(team)
		p.Replay.Bots[team] = built(p.Replay.Bots[team])
		for _, each := range r.peopleOf(team) {
			p.Players = append(p.Players, Finisher{Player: each.Player, Team: team, Tally: built(each.Tally)})
		}
	}
	for _, l := range r.Leavers {
		p.Players = append(p.Players, Finisher{Player: l.Player, Team: r.Former[l.ID], Left: true, Tally: built(l.Tally)})
	}
	p.Replay.Actors = append([]game.PlayerID(nil), p.Replay.Actors...)
	// A hex waits for the next roll, or its appearing would say where somebody is standing.
	charted := r.Charted & r.exploredByAll()
	for h := range p.Charted {
		p.Charted[h] = charted&(1<<h) != 0
	}
	if p.Untimed {
		p.Replay.Log = r.piecesAsLog()
	}
	return p
}

// exploredByAll passes over a team that only a bot plays, since bots don't read the website.
func (r *Room) exploredByAll() uint32 {
	hexes, counted := uint32(1<<rules.Hexes-1), false
	for team := range rules.Colour(rules.Colours) {
		if !r.Game.Teams[team].Playing || r.isLeftToBot(team) {
			continue
		}
		counted = true
		for h, seen := range r.Explored[team] {
			if !seen {
				hexes &^= 1 << h
			}
		}
	}
	if !counted {
		return 0
	}
	return hexes
}

func (r *Room) isLeftToBot(team rules.Colour) bool {
	return r.hasBot(team) && len(r.peopleOf(team)) == 0
}

// shareCharted comes before somebody joins a team. If they take it over from a bot, they may have read the website,
// so its hexes go on their map whether they did or not.
func (r *Room) shareCharted(team rules.Colour) {
	for h := range r.Explored[team] {
		if r.Charted&(1<<h) != 0 && r.isLeftToBot(team) {
			r.Explored[team][h] = true
		}
	}
}

func (r *Room) piecesAsLog() (log Log) {
	for e, team := range &r.Game.Roads {
		if team != nil {
			log.add(Event{Kind: RoadBuilt, Team: *team, Value: e})
		}
	}
	for c, b := range &r.Game.Buildings {
		if b != nil && b.City {
			log.add(Event{Kind: CityBuilt, Team: b.Team, Value: c})
		} else if b != nil {
			log.add(Event{Kind: SettlementBuilt, Team: b.Team, Value: c})
		}
	}
	return log
}

// BotName returns what chat calls a team's bot.
func BotName(team rules.Colour) string { return botID(team) }
