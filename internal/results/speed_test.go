package results

import (
	"fmt"
	"log/slog"
	"math/rand/v2"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
)

// BenchmarkGameEnd is the index's share of the end of a game: counting it, and reading a leaderboard sign.
func BenchmarkGameEnd(b *testing.B) {
	for _, games := range []int{1000, 100_000} {
		b.Run(fmt.Sprint(games), func(b *testing.B) {
			x, next := history(b, games)
			for b.Loop() {
				if err := x.Add(next()); err != nil {
					b.Fatal(err)
				}
				x.Standings("duels").Top(standings.ByRating, 0, 3)
			}
		})
	}
}

// BenchmarkVoid voids the oldest games, which have the most history after them.
func BenchmarkVoid(b *testing.B) {
	for _, games := range []int{1000, 100_000} {
		b.Run(fmt.Sprint(games), func(b *testing.B) {
			x, _ := history(b, games)
			for number := 1; b.Loop(); number++ {
				if err := x.Add(rulingOf(number, standings.Ruling{Void: number})); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// history returns an index with a player for every fifty games, and a source of more games.
func history(b *testing.B, games int) (*Index, func() Result) {
	x, err := Config{Log: slog.New(slog.DiscardHandler)}.Open()
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(x.Close)
	random, people, id := rand.New(rand.NewPCG(1, 2)), games/50, 0
	person := func(n int) game.Player {
		return game.Player{ID: game.PlayerID(fmt.Sprint("id", n%people)), Name: fmt.Sprint("Name", n%people)}
	}
	next := func() Result {
		id++
		a := random.IntN(people)
		return resultOf("duels", id, duel(person(a), person(a+1+random.IntN(people-1))))
	}
	err = x.Score(append(duels(1), standings.Summaries("other").Untyped()))
	if err == nil {
		err = x.AddAll(func(visit func(Result) error) (err error) {
			for i := 0; i < games && err == nil; i++ {
				err = visit(next())
			}
			return err
		})
	}
	if err != nil {
		b.Fatal(err)
	}
	return x, next
}
