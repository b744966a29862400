package chesscraft

import (
	"fmt"
	"time"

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
// runs, so that waiting for a core or for an engine that hangs decides no game.
func (m *match) runClock(tx game.Tx) {
	if m.isOn() && !m.Seats[m.Game.Turn()].isComputer() && !m.isAdjourned() {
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

func (m *match) flag(tx game.Tx) error { return m.endBy(tx, m.Game.Flag(m.Game.Turn())) }

// clockLine shows a side's time after a label, counting down while it runs.
func (m *match) clockLine(side rules.Colour, label game.Text) game.Line {
	switch s := m.Seats[side]; {
	case !m.Clock.Control.Timed() || s != nil && s.isComputer():
		return game.Line{Text: game.T("<0> -:--", label)}
	case m.FlagAt != 0 && side == m.Game.Turn():
		return game.Line{Text: label, Until: m.FlagAt}
	}
	return game.Line{Text: game.T("<0> <1>", label, onClock(m.Clock.Remaining(side, m.Clock.Since)))}
}

// describeClocks shows both times to players who are too far from any sign to read it.
func (m *match) describeClocks(scene game.Scene) {
	if !m.isOn() || !m.Clock.Control.Timed() {
		return
	}
	sidebar := game.Sidebar{Players: m.audience(), Title: game.T("<gold>Chess <0>", m.Clock.Control)}
	for side, s := range m.Seats {
		label := game.T("<gray>□ <0>", s)
		if rules.Colour(side) == rules.White {
			label = game.T("<white>■ <0>", s)
		}
		sidebar.Lines = append(sidebar.Lines, m.clockLine(rules.Colour(side), label))
	}
	scene.Put("clocks", sidebar)
}

// onClock writes a time as a countdown does, rounded up: 4:07.
func onClock(d time.Duration) string {
	s := (d + time.Second - 1) / time.Second
	return fmt.Sprintf("%d:%02d", s/60, s%60)
}

func describeControl(control rules.TimeControl) game.Text {
	switch {
	case !control.Timed():
		return game.T("There is no clock.")
	case control.PerMove > 0:
		return game.T("Each move may take <0>.", onClock(control.PerMove))
	}
	switch first := control.Phases[0]; {
	case first.Moves > 0:
		return game.T("The clock is <0>, which starts with <1> each for <2> moves.", control, onClock(first.Time), first.Moves)
	case first.Increment > 0:
		return game.T("Each side has <0>, and gains <1> a move.", onClock(first.Time), onClock(first.Increment))
	default:
		return game.T("Each side has <0>.", onClock(first.Time))
	}
}
