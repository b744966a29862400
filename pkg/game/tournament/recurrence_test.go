package tournament_test

import (
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/parlormc/parlor/pkg/game/tournament"
)

func TestTheNextOccurrence(t *testing.T) {
	berlin, err := time.LoadLocation("Europe/Berlin")
	if err != nil {
		t.Fatal(err)
	}
	// The times are UTC. 1 January 2030 is a Tuesday, and Berlin's clocks change on 31 March and 27 October.
	for _, each := range []struct{ days, at, after, want string }{
		{"daily", "20:00", "2030-01-01 18:59:59", "2030-01-01 19:00:00"},
		{"daily", "20:00", "2030-01-01 19:00:00", "2030-01-02 19:00:00"},
		{"tue", "20:00", "2030-01-01 19:00:00", "2030-01-08 19:00:00"},
		{"Mon,friday", "0:30", "2030-01-01 12:00:00", "2030-01-03 23:30:00"},
		{"daily", "20:00", "2030-03-30 19:00:00", "2030-03-31 18:00:00"},
		{"daily", "2:30", "2030-03-30 12:00:00", "2030-03-31 01:30:00"},
		{"daily", "2:30", "2030-10-27 01:30:00", "2030-10-28 01:30:00"},
	} {
		r, err := tournament.ParseRecurrence(each.days, each.at)
		after, _ := time.Parse(time.DateTime, each.after)
		if got := r.Next(after, berlin).UTC().Format(time.DateTime); err != nil || got != each.want {
			t.Errorf("%+v: got %s, %v", each, got, err)
		}
	}
	for _, bad := range [][2]string{{"someday", "20:00"}, {"fri,", "20:00"}, {"daily", "24:00"}, {"daily", "8pm"}} {
		if _, err := tournament.ParseRecurrence(bad[0], bad[1]); err == nil {
			t.Errorf("%q was read", bad)
		}
	}
}
