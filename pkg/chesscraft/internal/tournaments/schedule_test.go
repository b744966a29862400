package tournaments_test

import (
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/tournaments"
)

func TestAScheduledTournamentOpensOnceADayInItsZone(t *testing.T) {
	c := newClub(t, 0, "Ann", map[string]any{
		"tournament_schedule": []string{"daily 14:00 arena lunch 3+2 20"}, "tournament_time_zone": "Europe/Berlin",
	})
	rooms := c.SavedRooms()
	wantWords(t, c.run("Ann", "tournaments"), "lunch: An arena of 20 minutes, with rated 3+2 games. It starts in 60 minutes, on 2030-01-01 at 14:00 CET")
	c.Advance(45 * time.Minute)
	c.wantHeard("Ann", "It starts in 15 minutes, at 14:00 CET.")
	c.players["Ann"].Run(c.players["Ann"].Link("Join"))
	c.Advance(25 * time.Minute)
	c.wantHeard("Ann", "It starts in 5 minutes", "It starts in one minute", "is called off in 10 minutes", "Fewer than two players came.")

	c.Crash(0)
	c.Advance(23 * time.Hour)
	wantRefusal(t, c.players["Ann"].Try, "join", "No tournament is open.")
	c.Advance(48 * time.Hour)

	if c.listen(); strings.Count(c.chats["Ann"], "It starts in 15 minutes") != 2 || c.SavedRooms() != rooms {
		t.Errorf("has %d rooms for %d, after:\n%s", c.SavedRooms(), rooms, c.chats["Ann"])
	}
}

func TestAStartThatTheServerMissedIsHeldIfUnderAnHourLate(t *testing.T) {
	for name, each := range map[string]struct {
		up, down time.Duration
		want     string
	}{
		"down before it opens":     {0, 90 * time.Minute, "It starts in 5 minutes, at 13:35 UTC."},
		"down after it opens":      {50 * time.Minute, 40 * time.Minute, "It starts in 5 minutes, at 13:35 UTC."},
		"too long before it opens": {0, 3 * time.Hour, "No tournament is open"},
		"too long after it opens":  {50 * time.Minute, 2 * time.Hour, "No tournament is open"},
	} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t, 0, "", map[string]any{"tournament_schedule": []string{"tue 13:00 swiss weekly"}})
			c.Advance(each.up)
			c.CrashServer(each.down)
			wantWords(t, c.console("chess tournament list"), each.want, "on 2030-01-08 at 13:00 UTC")
		})
	}
}

func TestBadSettingsSayWhatIsWrong(t *testing.T) {
	for line, want := range map[string]string{
		"daily 20:00 arena":             "write days, one time, a format and a name",
		"daily 20:00 arena a 21:00":     "write days, one time",
		"fridays 20:00 arena a":         `"fridays" is not a day`,
		"daily 8pm arena a":             `"8pm" is not a time of day`,
		"daily 20:00 swiss a 99":        "rounds from 1 to 15",
		"Daily 9:00 swiss Taken 10+0 3": "name of an earlier line",
	} {
		config := tournaments.Config{Schedule: []string{"daily 9:00 arena taken", line}}
		if err := config.CheckSchedule(); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), line) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
	if config := (tournaments.Config{TimeZone: "Mars/Olympus", Prizes: []string{"give"}}); config.CheckTimeZone() == nil || config.CheckPrizes() == nil {
		t.Errorf("%+v passed", config)
	}
}
