package tournaments

import (
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/tournament"
)

func wholeMinutes(d time.Duration) int { return int((d + time.Minute - 1) / time.Minute) }

func minutes(n int) game.Text {
	if n == 1 {
		return game.T("one minute")
	}
	return game.T("<0> minutes", n)
}

// span words a time to wait, in the unit that suits it.
func span(d time.Duration) game.Text {
	const day = 24 * time.Hour
	switch seconds := (d + time.Second - 1) / time.Second; {
	case seconds <= 1:
		return game.T("a moment")
	case seconds < 60:
		return game.T("<0> seconds", int(seconds))
	case d < 2*time.Hour:
		return minutes(wholeMinutes(d))
	case d < 2*day:
		return game.T("about <0> hours", int(d.Round(time.Hour)/time.Hour))
	}
	return game.T("about <0> days", int(d.Round(day)/day))
}

func points(format tournament.Format, n int) game.Text {
	if score := format.Score(n); score != "1" {
		return game.T("<0> points", score)
	}
	return game.T("1 point")
}

// moment writes a time of day with its zone, since players are in many.
func moment(at time.Time, zone *time.Location) string { return at.In(zone).Format("15:04 MST") }

func joinButton(name string) game.Text {
	return chat.Button(game.T("Join"), "tournament", "join", name)
}

func standingsButton(name string) game.Text {
	return chat.Button(game.T("Standings"), "tournament", "standings", name)
}
