package computer

import "time"

// clock is the computer's own, which runs while it queues and while it thinks.
type clock struct {
	flag time.Time // when it falls; zero in an untimed game
}

func startClock(left time.Duration) clock {
	if left == 0 {
		return clock{}
	}
	return clock{flag: time.Now().Add(left)}
}

func (c clock) timed() bool         { return !c.flag.IsZero() }
func (c clock) left() time.Duration { return max(time.Until(c.flag), 0) }

// share returns one of so many parts of the time left, and at most limit.
func (c clock) share(parts int, limit time.Duration) time.Duration {
	if !c.timed() {
		return limit
	}
	return min(c.left()/time.Duration(parts), limit)
}
