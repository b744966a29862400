package match

import (
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

const (
	flagTimer = "flag"
	// A crash puts the room's clock back to its last write, so a running chess clock
	// forces one this often. It is the most that a player can gain.
	checkpointTime  = 5 * time.Second
	checkpointTimer = "checkpoint"
)

// runClock starts or stops the clock, as things now stand. The computer's never
// runs, so that waiting for a core or for an engine that hangs decides no game. Nor does
// a player's before their first move.
func (m *Match) runClock(tx game.Tx) {
	if m.IsOn() && !m.Seats[m.Game.Turn()].IsComputer() && !m.isPaused() && !m.isFirstMove() {
		m.Clock.Start(tx.Clock())
	} else {
		m.Clock.Stop(tx.Clock())
	}
	left, running := m.Clock.UntilFlag(tx.Clock())
	if !running {
		m.FlagAt = 0
		tx.Cancel(flagTimer)
		tx.Cancel(checkpointTimer)
		return
	}
	m.FlagAt = tx.Now().Add(left).UnixMilli()
	tx.After(flagTimer, left)
	tx.After(checkpointTimer, checkpointTime)
}

func (m *Match) flag(tx game.Tx) error {
	side := m.Game.Turn()
	return m.forfeit(tx, blame(side, game.T("<0> has run out of time.", side), game.T("You have run out of time.")), m.Game.Flag)
}

// ClockLine shows a side's time after a label, counting down while it runs.
func ClockLine(m *Match, side rules.Colour, label game.Text) game.Line {
	switch s := m.Seats[side]; {
	case !m.Clock.Control.Timed() || s != nil && s.IsComputer():
		return game.Line{Text: game.T("<0> -:--", label)}
	case m.FlagAt != 0 && side == m.Game.Turn():
		return game.Line{Text: label, Until: m.FlagAt}
	}
	return game.Line{Text: game.T("<0> <1>", label, chat.Countdown(m.Clock.Remaining(side, m.Clock.Since)))}
}

// describeClocks shows both times to players who are too far from any sign to read it.
func describeClocks(m *Match, scene game.Scene) {
	if !m.IsOn() || !m.Clock.Control.Timed() {
		return
	}
	sidebar := game.Sidebar{Players: m.Audience(), Title: game.T("<gold>Chess <0>", m.Clock.Control)}
	for side, s := range m.Seats {
		label := game.T("<gray>□ <0>", s)
		if rules.Colour(side) == rules.White {
			label = game.T("<white>■ <0>", s)
		}
		sidebar.Lines = append(sidebar.Lines, ClockLine(m, rules.Colour(side), label))
	}
	scene.Put("clocks", sidebar)
}
