package standings

import "github.com/parlormc/parlor/pkg/game"

const leaderboardLength = 10

// Leaderboard returns the Run of a command that lists the first ten of a ranking.
// line words one player, whose place counts from 1, and empty is the answer while nobody is ranked.
func (t Topic[R]) Leaderboard(by Ranking, empty game.Text, line func(place int, r Record) game.Text) func(game.Call) error {
	return func(call game.Call) error {
		ranked := t.In(call).Top(by, 0, leaderboardLength)
		if len(ranked) == 0 {
			call.Reply(empty)
		}
		for i, r := range ranked {
			call.Reply(line(i+1, r))
		}
		return nil
	}
}
