package engine

import (
	"testing"
	"time"
)

type handClock struct {
	SystemClock
	now time.Time
}

func (c *handClock) Now() time.Time { return c.now }

func TestPlaytimeRunsOnlyOnCredit(t *testing.T) {
	clock := &handClock{now: time.Unix(1, 0)}
	p := &playtime{clock: clock}
	p.extend(time.Second)
	p.run(true)
	for _, step := range []struct {
		silence, want time.Duration
		halted        bool
	}{
		{400 * time.Millisecond, 400 * time.Millisecond, false},
		{time.Hour, 1400 * time.Millisecond, true},
		{time.Second, 2400 * time.Millisecond, false},
	} {
		clock.now = clock.now.Add(step.silence)
		elapsed, running := p.read()
		if halted := p.extend(time.Second); elapsed != step.want || halted != step.halted || running == halted {
			t.Errorf("after %v of silence: %v, running %v, halted %v", step.silence, elapsed, running, halted)
		}
	}

	clock.now = clock.now.Add(time.Minute)
	p.run(false)
	halted := p.extend(time.Second)
	clock.now = clock.now.Add(time.Minute)
	if elapsed, _ := p.read(); elapsed != 3400*time.Millisecond || halted {
		t.Errorf("after a pause that came late: %v, halted %v", elapsed, halted)
	}
}
