package gametest

import (
	"slices"
	"time"
)

// clock moves only when it is told to.
type clock struct {
	now    time.Time
	alarms []*alarm
}

type alarm struct {
	at   time.Time
	ring func()
}

func newClock() *clock { return &clock{now: time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)} }

func (c *clock) Now() time.Time { return c.now }

func (c *clock) AfterFunc(delay time.Duration, f func()) func() {
	a := &alarm{c.now.Add(max(delay, 0)), f}
	c.alarms = append(c.alarms, a)
	return func() { c.remove(a) }
}

func (c *clock) remove(a *alarm) {
	c.alarms = slices.DeleteFunc(c.alarms, func(each *alarm) bool { return each == a })
}

func (c *clock) advance(d time.Duration) {
	end := c.now.Add(d)
	for len(c.alarms) > 0 {
		next := slices.MinFunc(c.alarms, func(a, b *alarm) int { return a.at.Compare(b.at) })
		if next.at.After(end) {
			break
		}
		c.remove(next)
		c.now = next.at
		next.ring()
	}
	c.now = end
}
