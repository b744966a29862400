package main

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/computer/internal/uci"
	"github.com/parlormc/parlor/pkg/chesscraft/puzzle"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

const (
	gamePlies, openingPlies = 120, 16
	// A player notices a share of the legal moves. The one who is ahead is hasty, so that games stay level and grow wild.
	careful, hasty = 0.8, 0.15
	// hastyTries is how many hasty moves are tried in each position.
	hastyTries = 3
	// restPlies pass after a puzzle before the same game may give another.
	restPlies = 12
	// A game is given up once one side has these chances.
	hopeless = 0.97
	// Endings have few tactics, so only this share of the games goes on once a queen is gone.
	endings = 0.2
	// slack lets a kind run ahead of its share while few puzzles have been found.
	slack = 20
)

// miner plays games and finds the puzzles in them.
type miner struct {
	random *rand.Rand
	// Each stage after the player searches deeper than the one before, and sees far fewer positions.
	player, scout, drafter, checker stockfish

	// simple is the greatest share of the puzzles that may be won by one move which does not mate.
	simple float64
	seen   map[puzzle.ID]bool
	kinds  map[kind]int
}

// newMiner needs three processes. The player has its own, or it would remember what the others have seen.
func newMiner(seed uint64, simple float64, player, quick, deep *uci.Engine) *miner {
	return &miner{
		random:  rand.New(rand.NewPCG(seed, 0)),
		player:  stockfish{Engine: player, nodes: 40},
		scout:   stockfish{quick, 1_000, 0.33},
		drafter: stockfish{deep, 8_000, 0.4},
		checker: stockfish{deep, 80_000, 0.4},
		simple:  simple,
		seen:    map[puzzle.ID]bool{},
		kinds:   map[kind]int{},
	}
}

// kind groups puzzles, so that the commonest can't crowd out the rest.
type kind struct {
	length int
	mates  bool
}

// wanted reports whether the line's kind is still within its share of the puzzles found.
func (m *miner) wanted(line puzzle.Line) bool {
	k := kind{line.Length(), line.Mates()}
	share, limited := map[kind]float64{{1, true}: 0.25, {1, false}: m.simple, {2, false}: 0.55}[k]
	return !m.seen[line.ID()] && (!limited || float64(m.kinds[k]) <= share*float64(len(m.seen)+slack))
}

// play plays one game between weak players, and returns the puzzles that their hasty moves would have given.
func (m *miner) play(ctx context.Context) (found []puzzle.Line, err error) {
	var position rules.Game
	toTheEnd := m.random.Float64() < endings
	for ply, rest := 0, openingPlies; ply < gamePlies; ply, rest = ply+1, rest-1 {
		now, err := m.scout.Evaluate(ctx, position)
		if err != nil || math.Abs(now.Score.Chances()) > hopeless {
			return found, err
		}
		if rest <= 0 && now.Score.For(position.Turn()).Chances() > -noWin {
			line, ok, err := m.tryHastyMoves(ctx, position, now.Best)
			if err != nil {
				return found, err
			}
			if ok {
				found, rest = append(found, line), restPlies
			}
		}
		share := careful
		if ply < openingPlies || now.Score.For(position.Turn()).Chances() > 0 {
			share = hasty
		}
		choice, err := m.choose(ctx, position, share)
		if err != nil {
			return found, err
		}
		_, _ = position.Play(choice)
		if _, over := position.Outcome(); over || !toTheEnd && !hasBothQueens(position) {
			break
		}
	}
	return found, nil
}

func hasBothQueens(position rules.Game) bool {
	placement, _, _ := strings.Cut(position.FEN(), " ")
	return strings.Contains(placement, "Q") && strings.Contains(placement, "q")
}

// choose returns the player's choice among the share of the legal moves that they notice.
func (m *miner) choose(ctx context.Context, position rules.Game, share float64) (rules.Move, error) {
	moves := position.Legal()
	m.random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	choice, err := m.player.among(ctx, position, moves[:int(math.Ceil(share*float64(len(moves))))])
	return choice.Best, err
}

// tryHastyMoves returns the first puzzle that a hasty move in place of the best one gives.
func (m *miner) tryHastyMoves(ctx context.Context, position rules.Game, best rules.Move) (puzzle.Line, bool, error) {
	tried := []rules.Move{best}
	for range hastyTries {
		move, err := m.choose(ctx, position, hasty)
		if err != nil {
			return puzzle.Line{}, false, err
		}
		if slices.Contains(tried, move) {
			continue
		}
		tried = append(tried, move)
		switch line, ok, err := puzzle.Refute(ctx, m.scout, position, move); {
		case ok && err == nil && m.wanted(line):
			return m.examine(ctx, position, move)
		case ok || err != nil:
			// Where one move has allowed a puzzle that is not wanted, most others allow the same.
			return line, false, err
		}
	}
	return puzzle.Line{}, false, nil
}

// examine drafts a puzzle, and checks it deeply only if it is still wanted.
func (m *miner) examine(ctx context.Context, before rules.Game, blunder rules.Move) (puzzle.Line, bool, error) {
	line, ok, err := puzzle.Refute(ctx, m.drafter, before, blunder)
	if !ok || err != nil || !m.wanted(line) {
		return line, false, err
	}
	if ok, err = m.checker.confirms(ctx, line); ok {
		m.seen[line.ID()] = true
		m.kinds[kind{line.Length(), line.Mates()}]++
	}
	return line, ok, err
}
