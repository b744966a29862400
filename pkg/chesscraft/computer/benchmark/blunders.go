package main

import (
	"context"
	_ "embed" // for the recorded games
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/computer/internal/search"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

const (
	// wantedAgreement is in per cent.
	wantedAgreement = 85
	// longestGame is in plies.
	longestGame = 120
	// A game is resigned once one side has been more than a rook ahead for so many plies.
	hopelessPlies, rookWorth = 8, 5
)

// compareBlunders has the built-in engine at its default effort, and Stockfish,
// judge every move of the same games.
func compareBlunders(s settings, games int) error {
	pool, err := computer.Config{}.New(nil)
	if err != nil {
		return err
	}
	stockfish, err := newReference(s)
	if err != nil {
		return err
	}
	defer stockfish.pool.Close()
	var t tally
	var took time.Duration
	for number := range games {
		game, err := gameToJudge(s.seed, number)
		if err != nil {
			return err
		}
		began := time.Now()
		ours, err := pool.Analyse(context.Background(), game)
		if err != nil {
			return err
		}
		took += time.Since(began)
		theirs, err := stockfish.analyse(game)
		if err != nil {
			return err
		}
		t.add(game, ours, theirs)
		fmt.Printf("%3d. %d moves so far: found %s, confirmed %s\n", number+1, t.moves, t.found, t.confirmed)
	}
	fmt.Printf("Stockfish's blunders that the built-in engine marks as blunders: %s\n", t.found)
	fmt.Printf("Its own blunders that are at least mistakes to Stockfish: %s\n", t.confirmed)
	fmt.Printf("A game took it %.1f s on average\n", took.Seconds()/float64(games))
	if !t.found.enough() || !t.confirmed.enough() {
		return fmt.Errorf("they agree on less than %d%%", wantedAgreement)
	}
	return nil
}

// recordedGames has one on each line. An earlier engine played them, as
// imperfectGame does, and they stay so that figures can be compared across changes.
//
//go:embed games.txt
var recordedGames string

// gameToJudge gives a recorded game if seed is zero.
func gameToJudge(seed, number int) (rules.Game, error) {
	if seed != 0 {
		return imperfectGame(seed, number)
	}
	lines := slices.Collect(strings.Lines(recordedGames))
	if number >= len(lines) {
		return rules.Game{}, fmt.Errorf("only %d games are recorded: give -seed for others", len(lines))
	}
	return rules.ReadPGN(lines[number])
}

// imperfectGame is between two players of about the same skill, from novice to
// strong. It depends only on its arguments and on the engine's code.
func imperfectGame(seed, number int) (game rules.Game, err error) {
	skills := []search.Skill{
		{Depth: 2, Noise: 60, Oversight: 0.1},
		{Depth: 3, Noise: 40, Oversight: 0.04},
		{Depth: 4, Noise: 30, Oversight: 0.02},
		{Depth: 6, Noise: 20, Oversight: 0.02},
	}
	random := rand.New(rand.NewPCG(uint64(number), uint64(seed)))
	for lopsided := 0; err == nil && lopsided < hopelessPlies && len(game.Legal()) > 0 && game.Plies() < longestGame && game.ClaimDraw() != nil; {
		_, err = game.Play(search.Best(context.Background(), game, skills[number%len(skills)], time.Hour, random))
		if lopsided++; materialGap(game) <= rookWorth {
			lopsided = 0
		}
	}
	return game, err
}

// materialGap is in pawns.
func materialGap(game rules.Game) int {
	worth := map[rules.Kind]int{rules.Pawn: 1, rules.Knight: 3, rules.Bishop: 3, rules.Rook: rookWorth, rules.Queen: 9}
	var material [2]int
	for square := range rules.Square(64) {
		piece, _ := game.At(square)
		material[piece.Colour] += worth[piece.Kind]
	}
	return max(material[0]-material[1], material[1]-material[0])
}

// tally counts how often two engines agree about blunders.
type tally struct {
	moves            int
	found, confirmed share
}

func (t *tally) add(game rules.Game, ours, theirs computer.Analysis) {
	for ply, m := range game.Moves() {
		mover := rules.Colour(ply % 2)
		we, they := computer.Judge(ours[ply], ours[ply+1], m, mover), computer.Judge(theirs[ply], theirs[ply+1], m, mover)
		t.moves++
		if they == computer.Blunder {
			t.found.add(we == computer.Blunder)
		}
		if we == computer.Blunder {
			t.confirmed.add(they >= computer.Mistake)
		}
	}
}

type share struct{ part, whole int }

func (s *share) add(counts bool) {
	if s.whole++; counts {
		s.part++
	}
}

func (s share) enough() bool { return 100*s.part >= wantedAgreement*s.whole }

func (s share) String() string {
	return fmt.Sprintf("%d of %d (%.1f%%)", s.part, s.whole, 100*float64(s.part)/float64(max(s.whole, 1)))
}
