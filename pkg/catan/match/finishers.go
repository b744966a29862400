package match

import (
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// enoughActions is how many actions are a real part in any match. Fewer do, down to one, if they are a
// tenth of the busiest settler's.
const enoughActions = 10

// shortAbsence is how long anybody may have been away. Beyond it, they must have been there for half of their match.
const shortAbsence = 2 * time.Minute

// leaver is somebody who has left a match that went on. An operator can still send them back.
type leaver struct {
	game.Player
	attendance
	Tally Tally `json:"tally,omitzero"`
}

func (t matchTx) noteLeaver(p *person) {
	if !t.tracksPlayers() {
		t.tx.Tell(p.ID, game.T("You have left the match."))
		return
	}
	l := leaver{p.Player, p.attendance, p.Tally}
	if l.Idle = false; l.present() {
		l.AwaySince = new(t.now)
	}
	t.Leavers = append(t.Leavers, l)
	t.tx.Tell(p.ID, game.T("You have left the match before its end, so it counts as a loss."))
}

// startAttendance is for somebody who becomes a player. One who had left goes on from what they had done.
func (t matchTx) startAttendance(p *person) {
	p.attendance = attendance{Joined: t.now}
	if i := slices.IndexFunc(t.Leavers, func(l leaver) bool { return l.ID == p.ID }); i >= 0 {
		p.attendance, p.Tally = t.Leavers[i].attendance, t.Leavers[i].Tally
		t.Leavers = slices.Delete(t.Leavers, i, i+1)
	}
}

// finishers returns everybody who has played: those on a team, and then those who left.
func (t matchTx) finishers() (all []Finisher) {
	needed := t.actionsNeeded()
	judge := func(player game.Player, team rules.Colour, a attendance, tally Tally) Finisher {
		tookPart := tally.Actions >= needed && a.missed(t.now) <= max(shortAbsence, (t.now-a.Joined)/2)
		return Finisher{Player: player, Team: team, Inactive: t.tracksPlayers() && !tookPart, Tally: tally}
	}
	for team := range rules.Colour(rules.Colours) {
		for _, p := range t.peopleOf(team) {
			f := judge(p.Player, team, p.attendance, p.Tally)
			// Staying away is leaving too, unless they had done their part.
			f.Left = f.Inactive && p.awayFor(0, t.now)
			all = append(all, f)
		}
	}
	for _, l := range t.Leavers {
		f := judge(l.Player, t.Former[l.ID], l.attendance, l.Tally)
		f.Left = true
		all = append(all, f)
	}
	return all
}

func (r *Room) actionsNeeded() int {
	busiest := 0
	for _, p := range r.People {
		busiest = max(busiest, p.Tally.Actions)
	}
	for _, tally := range r.Journal.Bots {
		busiest = max(busiest, tally.Actions)
	}
	return min(max(1, busiest/10), enoughActions)
}

// recordLeavers counts the losses in a match that ends with no result: of those who left it, and if it is
// abandoned also of those who walked away from it.
func (t matchTx) recordLeavers(abandoned bool) {
	if !t.tracksPlayers() || t.Game.Result != nil {
		return
	}
	result := t.result()
	result.Unfinished = true
	for i, f := range result.Players {
		p := t.person(f.ID)
		result.Players[i].Left = p == nil || p.Spectator || abandoned && t.walkedAway(p, f.Team)
	}
	if slices.ContainsFunc(result.Players, func(f Finisher) bool { return f.Left }) {
		Results().Record(t.tx, result)
	}
}

// walkedAway reports whether the match went on without a player for as long as brings in a bot, or they
// stopped it by going offline while their team was losing. Nobody has done so whom a restart threw out.
func (t matchTx) walkedAway(p *person, team rules.Colour) bool {
	losing := t.isHalfWon() && t.Game.Points(team) < t.bestScore()
	return p.awayFor(t.options().Teams.StandInAfter, t.now) || losing && p.awayFor(0, t.now)
}
