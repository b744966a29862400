package tournaments

import (
	"strconv"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/tournament"
)

func wholeMinutes(d time.Duration) int { return int((d + time.Minute - 1) / time.Minute) }

func minutes(n int) game.Text {
	return game.TN(n, "one minute", "<0> minutes", n)
}

// span words a time to wait, in the unit that suits it.
func span(d time.Duration) game.Text {
	const day = 24 * time.Hour
	switch seconds := (d + time.Second - 1) / time.Second; {
	case seconds <= 1:
		return game.T("a moment")
	case seconds < 60:
		return game.TN(int(seconds), "one second", "<0> seconds", int(seconds))
	case d < 2*time.Hour:
		return minutes(wholeMinutes(d))
	case d < 2*day:
		hours := int(d.Round(time.Hour) / time.Hour)
		return game.TN(hours, "about an hour", "about <0> hours", hours)
	}
	days := int(d.Round(day) / day)
	return game.TN(days, "about a day", "about <0> days", days)
}

func points(format tournament.Format, n int) game.Text {
	score := format.Score(n)
	if whole, err := strconv.Atoi(score); err == nil {
		return game.TN(whole, "1 point", "<0> points", whole)
	}
	return game.TC("a score that ends in .5", "<0> points", score)
}

// moment writes a time of day with its zone, since players are in many.
func moment(at time.Time, zone *time.Location) string { return at.In(zone).Format("15:04 MST") }

func joinButton(name string) game.Text {
	return chat.Button(game.T("Join"), "tournament", "join", name)
}

func standingsButton(name string) game.Text {
	return chat.Button(game.T("Standings"), "tournament", "standings", name)
}
