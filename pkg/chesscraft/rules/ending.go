package rules

import (
	"github.com/parlormc/parlor/pkg/phrase"
)

// Resign ends the game with a loss for side, on either side's turn.
func (g *Game) Resign(side Colour) error {
	return g.end(Outcome{Ending: Resignation, Winner: side.Other()})
}

// Abandon ends the game with a loss for side, whose player has gone.
func (g *Game) Abandon(side Colour) error {
	return g.end(Outcome{Ending: Abandonment, Winner: side.Other()})
}

// AgreeDraw ends the game in a draw. The offer is the caller's to keep.
func (g *Game) AgreeDraw() error { return g.end(Outcome{Ending: Agreement}) }

// Lapse ends in a draw an adjourned game that neither player resumed.
func (g *Game) Lapse() error { return g.end(Outcome{Ending: Lapsed}) }

// Flag ends the game because side has run out of time. It loses, unless the
// opponent can't mate by any series of moves, which is a draw: for want of pieces,
// behind locked pawns, or after moves that are forced.
func (g *Game) Flag(side Colour) error {
	switch p := g.position(); {
	case !p.board.canMate(side.Other()):
		return g.end(Outcome{Ending: FlagFallDraw})
	case !p.mayMate(side.Other()):
		return g.end(Outcome{Ending: FlagFallNoMate})
	}
	return g.end(Outcome{Ending: FlagFall, Winner: side.Other()})
}

// Claimable returns the draw that either player may claim in this position:
// [ThreefoldRepetition] or [FiftyMoves]. The claim lapses with the position.
func (g *Game) Claimable() (Ending, bool) {
	switch p := g.position(); {
	case p.over():
	case p.occurrences() >= 3:
		return ThreefoldRepetition, true
	case p.quietPlies >= 2*50:
		return FiftyMoves, true
	}
	return noEnding, false
}

// ClaimDraw ends the game in the draw that [Game.Claimable] returns, or says
// how far the game is from one.
func (g *Game) ClaimDraw() error {
	p := g.position()
	ending, stands := g.Claimable()
	if !stands && !p.over() {
		return phrase.New("there is no draw to claim: this position has <0> of the 3 occurrences needed, "+
			"and <1> of 50 moves have passed with no capture or pawn move", p.occurrences(), p.quietPlies/2)
	}
	return g.end(Outcome{Ending: ending})
}

func (g *Game) end(outcome Outcome) error {
	ended := *g.position()
	if err := ended.overRefusal(); err != nil {
		return err
	}
	ended.outcome = outcome
	g.now = &ended
	return nil
}

// endAgain brings about a saved outcome in the way that it first came.
func (g *Game) endAgain(saved Outcome) error {
	var err error
	switch loser := saved.Winner.Other(); saved.Ending {
	case Resignation:
		err = g.Resign(loser)
	case Abandonment:
		err = g.Abandon(loser)
	case Agreement:
		err = g.AgreeDraw()
	case Lapsed:
		err = g.Lapse()
	case FlagFall:
		// A win that 0.1.0 gave in a locked position stands, so only the material is asked.
		if g.position().board.canMate(saved.Winner) {
			err = g.end(saved)
		}
	case FlagFallDraw:
		// A draw does not record whose flag fell.
		if loser = White; g.position().board.canMate(Black) {
			loser = Black
		}
		err = g.Flag(loser)
	case FlagFallNoMate:
		if p := g.position(); !p.mayMate(White) || !p.mayMate(Black) {
			err = g.end(Outcome{Ending: FlagFallNoMate})
		}
	case ThreefoldRepetition, FiftyMoves:
		err = g.ClaimDraw()
	default:
	}
	if err == nil && g.position().outcome != saved {
		return phrase.New("this position cannot give <0> by <1>", saved.Result(), saved.Ending)
	}
	return err
}
