package web

import (
	"encoding/json"
	"strconv"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
)

// Results says how a game's finished games appear in the site's lists and leaderboards.
type Results[R any] struct {
	Topic   standings.Topic[R]
	Ranking standings.Ranking
	// Line, if set, words a game for a list. Take its players' latest names from its Entries.
	Line func(standings.Game[R]) Line
	// Private, if set, keeps a game off the site.
	Private func(R) bool
}

// Line is a finished game in a list.
type Line struct {
	// Title says who played, and Detail how it ended.
	Title, Detail game.Text
	// Ended is zero if it is not known.
	Ended time.Time
}

// AnyResults is a [Results] of any type of result.
type AnyResults interface {
	Untyped() Results[json.RawMessage]
}

// Untyped returns r as the sidecar holds it. Its Topic has only a name.
func (r Results[R]) Untyped() Results[json.RawMessage] {
	untyped := Results[json.RawMessage]{Topic: standings.Topic[json.RawMessage]{Name: r.Topic.Name}, Ranking: r.Ranking}
	// The site leaves out a result that can't be read before it asks either of these.
	decode := func(data json.RawMessage) (result R) {
		_ = json.Unmarshal(data, &result)
		return result
	}
	if r.Line != nil {
		untyped.Line = func(g standings.Game[json.RawMessage]) Line {
			return r.Line(standings.Game[R]{Number: g.Number, Result: decode(g.Result), Entries: g.Entries, Void: g.Void})
		}
	}
	if r.Private != nil {
		untyped.Private = func(data json.RawMessage) bool { return r.Private(decode(data)) }
	}
	return untyped
}

// Finished returns the game that the wildcard {number} names, or a [NotFound].
func Finished[R any](r Request, topic standings.Topic[R]) (standings.Game[R], error) {
	if number, err := strconv.Atoi(r.Param("number")); err == nil && number > 0 {
		if g, found := topic.In(r).Game(number); found {
			return g, nil
		}
	}
	return standings.Game[R]{}, NotFound{Reason: game.T("There is no game of that number, or it is not public.")}
}

// LastAt returns the last public game at a venue of this server, since another of a network may have one of the same name.
// serverOf returns the [game.Archive.ServerID] that a result was recorded under. An empty one is taken for this server's.
func LastAt[R any](r Request, topic standings.Topic[R], venue string, serverOf func(R) string) (standings.Game[R], bool) {
	// It is nearly always the very last, and the search must not grow with the results.
	for _, limit := range []int{1, 20} {
		for _, g := range topic.In(r).Latest(standings.Filter{Venue: venue}, limit) {
			if server := serverOf(g.Result); server == "" || server == r.ServerID() {
				return g, true
			}
		}
	}
	return standings.Game[R]{}, false
}

// ResultPath returns the path of a finished game's page.
func ResultPath(gameName string, number int) string {
	return "/" + gameName + "/games/" + strconv.Itoa(number)
}

// PlayerPath returns the path of a player's page.
func PlayerPath(player game.PlayerID) string { return "/players/" + string(player) }
