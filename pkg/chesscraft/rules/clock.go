package rules

import (
	"slices"
	"time"
)

// Clock is a chess clock. It reads no time itself: each now is a reading of the
// caller's own stopwatch, from any origin. To pause the clock, pause that
// stopwatch or call Stop.
//
// The zero value is an untimed clock, which never flags. A copy goes on
// independently of its original. The fields are exported for JSON: change them
// only through the methods.
type Clock struct {
	Control TimeControl `json:"control"`
	First   Colour      `json:"first"`
	// Took holds the milliseconds of each ply, so that any can be taken back.
	Took []int64 `json:"took,omitempty"`
	// Used is what the side to move had spent when the clock last stopped.
	Used    time.Duration `json:"used,omitempty"`
	Running bool          `json:"running,omitempty"`
	Since   time.Duration `json:"since,omitempty"`
}

// NewClock returns a stopped clock for a game in which first is to move.
func NewClock(control TimeControl, first Colour) Clock {
	return Clock{Control: control, First: first}
}

// Turn returns the side whose time runs.
func (c *Clock) Turn() Colour {
	if len(c.Took)%2 == 1 {
		return c.First.Other()
	}
	return c.First
}

// Start runs the clock of the side to move, unless it is running already.
func (c *Clock) Start(now time.Duration) {
	if !c.Running {
		c.Running, c.Since = true, now
	}
}

// Stop holds both times where they are, for a pause or at the end of the game.
func (c *Clock) Stop(now time.Duration) {
	c.Used, c.Running, c.Since = c.thought(now), false, 0
}

// Press ends the move of the side to move, which gains any increment or new
// phase, and starts the opponent's unless the clock is stopped. If the mover's
// flag has fallen, it changes nothing and reports false.
func (c *Clock) Press(now time.Duration) bool {
	if c.Flagged(now) {
		return false
	}
	c.Took = append(slices.Clip(c.Took), c.thought(now).Milliseconds())
	c.beginMove(now)
	return true
}

// Undo goes with [Game.Undo]. It puts both times back to what they were when
// the earliest of those plies began.
func (c *Clock) Undo(plies int, now time.Duration) {
	if plies > 0 {
		c.Took = c.Took[:max(len(c.Took)-plies, 0)]
		c.beginMove(now)
	}
}

// Remaining returns side's time, which is never negative. It is zero on an
// untimed clock.
func (c *Clock) Remaining(side Colour, now time.Duration) time.Duration {
	var moves []time.Duration
	for ply, took := range c.Took {
		if (ply%2 == 0) == (side == c.First) {
			moves = append(moves, time.Duration(took)*time.Millisecond)
		}
	}
	left := c.Control.allowance(moves)
	if side == c.Turn() {
		left -= c.thought(now)
	}
	return max(left, 0)
}

// UntilFlag returns how long from now the flag of the side to move will fall,
// for setting a timer. It reports false if the clock is untimed or stopped.
func (c *Clock) UntilFlag(now time.Duration) (time.Duration, bool) {
	return c.Remaining(c.Turn(), now), c.Control.Timed() && c.Running
}

// Flagged reports whether the side to move has run out of time. Ending the game
// is then up to the caller, with [Game.Flag].
func (c *Clock) Flagged(now time.Duration) bool {
	return c.Control.Timed() && c.Remaining(c.Turn(), now) == 0
}

// thought returns how long the current move has taken.
func (c *Clock) thought(now time.Duration) time.Duration {
	if !c.Running {
		return c.Used
	}
	return c.Used + max(now-c.Since, 0)
}

func (c *Clock) beginMove(now time.Duration) {
	c.Used = 0
	if c.Running {
		c.Since = now
	}
}
