package main

import (
	"fmt"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

type player struct {
	name   string
	choose func(rules.Game) (rules.Move, error)

	wins, moves int
	thought     time.Duration
}

func match(ours, theirs *player, games int) error {
	for i := range games {
		seats := [2]*player{ours, theirs}
		if i%2 == 1 {
			seats = [2]*player{theirs, ours}
		}
		game, err := play(seats)
		if err != nil {
			return fmt.Errorf("game %d: %w", i+1, err)
		}
		outcome, _ := game.Outcome()
		if !outcome.Drawn() {
			seats[outcome.Winner].wins++
		}
		fmt.Printf("%3d. %s against %s: %s by %s after %d moves\n",
			i+1, seats[rules.White].name, seats[rules.Black].name, outcome.Result(), outcome.Ending, (game.Plies()+1)/2)
	}
	draws := games - ours.wins - theirs.wins
	fmt.Printf("%s scored %g of %d: %d won, %d drawn, %d lost\n",
		ours.name, float64(ours.wins)+float64(draws)/2, games, ours.wins, draws, theirs.wins)
	for _, p := range []*player{ours, theirs} {
		fmt.Printf("%s took %s a move on average\n", p.name, (p.thought / time.Duration(p.moves)).Round(100*time.Microsecond))
	}
	if ours.wins < theirs.wins {
		return fmt.Errorf("%s scored less than half", ours.name)
	}
	return nil
}

// play claims a draw as soon as there is one, and adjudicates nothing else.
func play(seats [2]*player) (game rules.Game, err error) {
	for len(game.Legal()) > 0 {
		if _, drawn := game.Claimable(); drawn {
			err = game.ClaimDraw()
			return game, err
		}
		p, began := seats[game.Turn()], time.Now()
		m, err := p.choose(game)
		p.thought += time.Since(began)
		p.moves++
		if err == nil {
			_, err = game.Play(m)
		}
		if err != nil {
			return game, fmt.Errorf("%s: %w", p.name, err)
		}
	}
	return game, nil
}
