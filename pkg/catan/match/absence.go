package match

import (
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
)

const (
	// restartGrace is how long those whom a restart threw out still count as present, once the match goes on.
	restartGrace = 5 * time.Minute
	// shutdownTime is how long before an outage a server that is stopping may have thrown its players out.
	shutdownTime = 10 * time.Second
)

// TeamOptions are the settings for absence, for latecomers and for rewards. Every time is in seconds.
type TeamOptions struct {
	// IdleAfter is how long a player may do nothing before they count as away, or 0 for no limit.
	IdleAfter int
	// AbsenceGrace is how long a player who is away keeps what they carry.
	AbsenceGrace int
	// StandInAfter is how long a whole team is away before a bot plays for it.
	StandInAfter int
	// AbandonIdleAfter is how long a match goes on while all who are online are idle.
	AbandonIdleAfter int
	// JoinWindow is how long a match takes latecomers.
	JoinWindow int
	// BotRewards is how many rewards a player gets in a day for wins over no other person, or 0 for no limit.
	BotRewards int
}

// DefaultTeamOptions returns them as they are when an owner changes nothing.
func DefaultTeamOptions() TeamOptions {
	return TeamOptions{IdleAfter: 120, AbsenceGrace: 60, StandInAfter: 120, AbandonIdleAfter: 600, JoinWindow: 300, BotRewards: 3}
}

// attendance is when a player has been there. Its times are the match's, which stand still in an outage.
type attendance struct {
	Joined time.Duration `json:"joined,omitempty"`
	// AwaySince is nil while they are online and not idle. After a restart it lies ahead.
	AwaySince *time.Duration `json:"away_since,omitempty"`
	// Missed is the length of their earlier absences.
	Missed time.Duration `json:"missed,omitempty"`
	Idle   bool          `json:"idle,omitempty"`
	// HandsReturned is whether what they carried went to the wreck during this absence.
	HandsReturned bool `json:"hands_returned,omitempty"`
}

func (a *attendance) present() bool { return a.AwaySince == nil }

// awayFor reports whether the present absence has lasted for some seconds.
func (a *attendance) awayFor(seconds int, now time.Duration) bool {
	return !a.present() && now >= a.after(seconds)
}

// after returns when the present absence will have lasted for some seconds.
func (a *attendance) after(seconds int) time.Duration {
	return *a.AwaySince + time.Duration(seconds)*time.Second
}

// missed returns the length of all their absences.
func (a *attendance) missed(now time.Duration) time.Duration {
	if a.present() {
		return a.Missed
	}
	return a.Missed + max(0, now-*a.AwaySince)
}

// tracksPlayers reports whether the match has the rules for absence, latecomers and fair results, and a
// journal. One that names no mode began without them.
func (r *Room) tracksPlayers() bool { return r.Mode != "" }

// idleAfter returns how long a player may do nothing before they count as idle, or 0 for no limit.
func (r *Room) idleAfter() time.Duration {
	if !r.tracksPlayers() {
		return 0
	}
	return time.Duration(r.options().Teams.IdleAfter) * time.Second
}

func (t matchTx) setIdle(id game.PlayerID, idle bool) {
	if p, _, err := t.player(id); err == nil {
		p.Idle = idle
	}
}

// excuseOutage gives those who went offline with the server the time to notice that it is back. Somebody for whom a
// bot already stands in went before that, and their team keeps its bot.
func (t matchTx) excuseOutage() {
	t.noteComingsAndGoings()
	for _, p := range t.People {
		if s := t.Game.Settler(p.settler()); s != nil && t.hasBot(s.Team) {
			continue
		}
		if !p.present() && !t.tx.Online(p.ID) && t.now-*p.AwaySince <= shutdownTime {
			p.AwaySince = new(t.now + restartGrace)
		}
	}
}

// updateAbsence does whatever has become due because players are away, or are back.
func (t matchTx) updateAbsence() {
	if !t.tracksPlayers() || t.Game.Result != nil {
		return
	}
	t.noteComingsAndGoings()
	if !slices.ContainsFunc(t.People, func(p *person) bool { return !p.present() }) {
		return
	}
	t.updateStandIns()
	for _, p := range t.People {
		if p.awayFor(t.options().Teams.AbsenceGrace, t.now) {
			t.returnHands(p)
		}
	}
}

func (t matchTx) noteComingsAndGoings() {
	if !t.tracksPlayers() || t.Game.Result != nil {
		return
	}
	for _, p := range t.People {
		if p.Spectator {
			continue
		}
		online := t.tx.Online(p.ID)
		p.Idle = p.Idle && online && t.idleAfter() > 0
		switch here := online && !p.Idle; {
		case here == p.present():
		case here:
			t.cameBack(p)
		case online:
			p.AwaySince = new(t.now)
			t.tx.Tell(p.ID, game.T("<yellow>You seem to be away. Move, or what you carry will go to your team."))
			t.tellTeammates(p, game.T("<0> <gray>is idle.", t.nameOf(p.settler())))
		default:
			p.AwaySince = new(t.now)
			t.tellTeammates(p, game.T("<0> <gray>has gone offline.", t.nameOf(p.settler())))
		}
	}
}

func (t matchTx) cameBack(p *person) {
	if p.HandsReturned {
		t.tx.Tell(p.ID, game.T("<yellow>While you were away, what you carried went to your wreck's chest."))
	}
	p.Missed, p.AwaySince, p.HandsReturned = p.missed(t.now), nil, false
	t.tellTeammates(p, game.T("<0> <gray>is back.", t.nameOf(p.settler())))
	t.updateStandIns()
}

// returnHands leaves a player what they carry for as long as nobody is there who could use it.
func (t matchTx) returnHands(p *person) {
	s := t.Game.Settler(p.settler())
	if s.Hands.Total() == 0 || !t.hasBot(s.Team) && countPresent(t.peopleOf(s.Team)) == 0 {
		return
	}
	p.HandsReturned = true
	t.tellTeammates(p, game.T("<0> <yellow>is away, so what they carried is in your wreck's chest: <1>.", t.nameOf(s.ID), t.Game.ReturnHands(s.ID)))
}

func (t matchTx) tellTeammates(p *person, text game.Text) {
	t.tellEach(without(t.peopleOf(t.Game.Settler(p.settler()).Team), p.settler()), text)
}

func countPresent(people []*person) (n int) {
	for _, p := range people {
		if !p.Spectator && p.present() {
			n++
		}
	}
	return n
}

// allAwayFor reports whether every player among some people has been away for some seconds.
func allAwayFor(people []*person, seconds int, now time.Duration) bool {
	return !slices.ContainsFunc(people, func(p *person) bool { return !p.Spectator && !p.awayFor(seconds, now) })
}

// nextAbsenceDeadline returns the sooner of due and the next time at which an absence can lead to something.
func (t matchTx) nextAbsenceDeadline(due time.Duration) time.Duration {
	options := t.options().Teams
	for _, p := range t.People {
		for _, seconds := range [...]int{options.AbsenceGrace, options.StandInAfter, options.AbandonIdleAfter} {
			if !p.present() && p.after(seconds) > t.now {
				due = min(due, p.after(seconds))
			}
		}
	}
	return due
}

func (r *Room) hasBot(team rules.Colour) bool { return r.Game.Settler(botID(team)) != nil }
