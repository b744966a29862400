package rules_test

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

// pressed returns a clock that started at second 100, and the time of its last press.
func pressed(t *testing.T, text string, first rules.Colour, seconds ...int) (*rules.Clock, time.Duration) {
	t.Helper()
	clock, now := rules.NewClock(control(t, text), first), 100*time.Second
	clock.Start(now)
	for _, took := range seconds {
		if now += time.Duration(took) * time.Second; !clock.Press(now) {
			t.Fatalf("a flag fell at %s", now)
		}
	}
	return &clock, now
}

func wantSeconds(t *testing.T, clock *rules.Clock, now time.Duration, white, black float64) {
	t.Helper()
	if w, b := clock.Remaining(rules.White, now).Seconds(), clock.Remaining(rules.Black, now).Seconds(); w != white || b != black {
		t.Errorf("White has %gs and Black %gs, want %g and %g", w, b, white, black)
	}
}

func TestClocks(t *testing.T) {
	for _, c := range []struct {
		name, control string
		first         rules.Colour
		moves         []int
		white, black  float64 // one second into the next move
	}{
		{"sudden death", "1", rules.White, []int{10, 20, 5}, 45, 39},
		{"increment", "1+3", rules.White, []int{10, 20, 1}, 55, 42},
		{"Black first", "1+3", rules.Black, []int{10}, 59, 53},
		{"per move carries nothing over", "M/30", rules.White, []int{1, 29, 2}, 30, 29},
		{"a phase ends for each side apart", "2/1;G/5", rules.White, []int{10, 10, 10}, 340, 49},
		{"each phase has its own increment", "1/1+5;G/1+2", rules.White, []int{10, 10, 10}, 107, 114},
		{"a last phase that counts moves repeats", "1/2;1/1", rules.White, []int{10, 10, 10, 10, 10}, 270, 219},
	} {
		t.Run(c.name, func(t *testing.T) {
			clock, now := pressed(t, c.control, c.first, c.moves...)
			wantSeconds(t, clock, now+time.Second, c.white, c.black)
		})
	}
}

func TestUntimedClockNeverFlags(t *testing.T) {
	clock, now := pressed(t, "none", rules.White, 1e6, 1e6)
	if _, timed := clock.UntilFlag(now); timed || clock.Flagged(now+time.Hour) {
		t.Error("it has a flag")
	}
}

func TestFlagFallsAtZero(t *testing.T) {
	for _, text := range []string{"1", "1+30", "M/60", "1/1;G/30"} {
		clock, now := pressed(t, text, rules.White, 10)
		if left, timed := clock.UntilFlag(now + time.Second); left != 59*time.Second || !timed {
			t.Errorf("%s: the flag is due in %s, %t", text, left, timed)
		}
		now += time.Minute
		if clock.Flagged(now-1) || !clock.Flagged(now) {
			t.Errorf("%s: the flag did not fall on the minute", text)
		}
		if clock.Press(now) || clock.Turn() != rules.Black || clock.Remaining(rules.Black, now+time.Hour) != 0 {
			t.Errorf("%s: a late move saved Black", text)
		}
	}
}

func TestPausedClockSurvivesSaving(t *testing.T) {
	clock, now := pressed(t, "1+2", rules.White, 10)
	clock.Start(now + 3*time.Second) // already running
	clock.Stop(now + 5*time.Second)
	var loaded rules.Clock
	if err := json.Unmarshal([]byte(save(t, clock)), &loaded); err != nil {
		t.Fatal(err)
	}
	now += time.Hour
	wantSeconds(t, &loaded, now, 52, 55)
	if _, running := loaded.UntilFlag(now); running {
		t.Error("a stopped clock has a flag due")
	}
	loaded.Start(now)
	wantSeconds(t, &loaded, now-time.Second, 52, 55) // a stopwatch set back by a crash
	loaded.Press(now + time.Second)
	wantSeconds(t, &loaded, now+3*time.Second, 50, 56)
}

func TestTakebackRestoresTheTimes(t *testing.T) {
	clock, now := pressed(t, "2/1+2;G/5", rules.White, 10, 20, 5, 5)
	original := *clock
	now += 7 * time.Second
	clock.Undo(2, now)
	wantSeconds(t, clock, now, 52, 42)
	clock.Press(now + time.Second)
	wantSeconds(t, clock, now+time.Second, 353, 42)
	wantSeconds(t, &original, now, 342, 339)
}
