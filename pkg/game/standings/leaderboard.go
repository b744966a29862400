package standings

import "github.com/parlormc/parlor/pkg/game"

// LeaderboardLength is how many places a leaderboard shows.
const LeaderboardLength = 10

// Leaderboard is the standings by which a game is known: those of its first topic.
type Leaderboard struct {
	Game  string
	Title game.Text
	Topic string
	// Ranking is the usual order.
	Ranking Ranking
}

// LeaderboardsOf returns one for each game that has a topic.
func LeaderboardsOf(games []game.Game) (boards []Leaderboard) {
	for _, g := range games {
		if scorings := ScoringsOf([]game.Game{g}); len(scorings) > 0 {
			board := Leaderboard{g.Name, g.Title, scorings[0].Topic, scorings[0].Ranking}
			if board.Title.String() == "" {
				board.Title = game.Plain(g.Name)
			}
			boards = append(boards, board)
		}
	}
	return boards
}

// In returns the standings for a [game.Call] or a [game.Tx].
func (l Leaderboard) In(from game.Archive) Index { return from.Standings(l.Topic).(Index) }

// Leaderboard returns the Run of a command that lists the first ten of a ranking.
// line words one player, whose place counts from 1, and empty is the answer while nobody is ranked.
func (t Topic[R]) Leaderboard(by Ranking, empty game.Text, line func(place int, r Record) game.Text) func(game.Call) error {
	return func(call game.Call) error {
		ranked := t.In(call).Top(by, 0, LeaderboardLength)
		if len(ranked) == 0 {
			call.Reply(empty)
		}
		for i, r := range ranked {
			call.Reply(line(i+1, r))
		}
		return nil
	}
}
