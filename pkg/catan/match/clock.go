package match

import (
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/game"
)

const (
	playTimer    = "play"
	abandonTimer = "abandon"
	closeTimer   = "close"
	// victoryTime is how long everybody stays on the island after the result.
	victoryTime = 5 * time.Second
)

// clock is the match's own time: the room's, less the pauses in which nobody was online.
type clock struct {
	Idle time.Duration `json:"idle,omitempty"`
	// PausedAt is the match's time, for as long as it stands still.
	PausedAt *time.Duration `json:"paused_at,omitempty"`
	// Epoch is the time of day, in Unix milliseconds, at which the match would have
	// begun had it never stopped. The server runs countdowns and walks by it.
	Epoch int64 `json:"epoch"`
}

func (c *clock) now(view game.RoomView) time.Duration {
	if c.PausedAt != nil {
		return *c.PausedAt
	}
	return view.Clock() - c.Idle
}

func (c *clock) setEpoch(tx game.Tx) { c.Epoch = tx.Now().Add(-c.now(tx)).UnixMilli() }

func (c *clock) unixMilli(at time.Duration) int64 { return c.Epoch + at.Milliseconds() }

// schedule pauses or resumes the match by who is online, and sets the timer for whatever is due next.
func (t matchTx) schedule() {
	if t.Game.Result != nil {
		t.tx.Cancel(playTimer)
		t.tx.Cancel(abandonTimer)
		return
	}
	players := slices.DeleteFunc(slices.Clone(t.People), func(p *person) bool { return p.Spectator })
	attended := slices.ContainsFunc(players, func(p *person) bool { return t.tx.Online(p.ID) })
	switch {
	case len(players) == 0:
		t.recordLeavers(false)
		t.close(game.T("<yellow>Everybody has left, so the match is over."))
	case attended && allAwayFor(players, t.options().Teams.AbandonIdleAfter, t.now):
		t.abandon(game.T("<yellow>Nobody is playing, so the match is abandoned."))
	case !attended && t.Clock.PausedAt == nil:
		t.Clock.PausedAt = &t.now
		t.tx.Cancel(playTimer)
		t.tx.After(abandonTimer, t.options().AbandonAfter)
	case attended:
		if t.Clock.PausedAt != nil {
			t.Clock.Idle, t.Clock.PausedAt = t.tx.Clock()-t.now, nil
			t.Clock.setEpoch(t.tx)
			t.tx.Cancel(abandonTimer)
		}
		due := t.nextAbsenceDeadline(t.Land.nextRegrowth(t.Game.NextRoll))
		for _, b := range t.Bots {
			due = min(due, b.Next)
		}
		t.tx.After(playTimer, due-t.now)
	}
}

func (t matchTx) onTimer(timer string) {
	switch timer {
	case playTimer:
		t.Land.regrow(t.now)
		if t.now >= t.Game.NextRoll {
			t.Game.Roll(t.now, t.tx.Rand())
			t.Charted = t.exploredByAll()
			t.Land.respawnMobs(t.options().RobberMobs)
		}
		t.stepBots()
	case abandonTimer:
		t.abandon(game.T("<yellow>Nobody came back, so the match is abandoned."))
	case closeTimer:
		// The button comes only now, since nobody can queue while the match has them.
		again := game.Link(game.T("<aqua>[Play again]"), "set.q "+t.modeName())
		t.close(game.T("<gray>Thanks for playing. /set.q queues for another match.</gray> <0>", again))
	}
}

func (t matchTx) abandon(why game.Text) {
	t.recordLeavers(true)
	t.tellAbsentPlayers(t.tx, game.T("Nobody came back to your match of Settlers, so it was abandoned."))
	t.close(why)
}

// Stop ends the match at once, with no result but the losses of those who had left it.
func (r *Room) Stop(tx game.Tx, by string) {
	r.begin(tx).recordLeavers(false)
	r.tellAbsentPlayers(tx, game.T("<0> stopped your match of Settlers.", by))
	r.close(tx, game.T("<yellow><0> stopped the match.", by))
}

// tellAbsentPlayers says why a match ended, unless they have been told its result.
func (r *Room) tellAbsentPlayers(tx game.Tx, why game.Text) {
	for _, p := range r.People {
		if !p.Spectator && r.Game.Result == nil {
			tellIfAway(tx, p.ID, why)
		}
	}
}

func (t matchTx) close(why game.Text) { t.Room.close(t.tx, why) }

// close takes the whole scene away, which sends everybody back and deletes the world.
func (r *Room) close(tx game.Tx, why game.Text) {
	for _, p := range r.People {
		tx.Tell(p.ID, why)
	}
	tx.Send(r.Lobby, ClosedTopic, nil)
	tx.Close()
}
