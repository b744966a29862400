package computer

import (
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/phrase"
)

// Judgement says how bad a move was. A worse one is greater.
type Judgement int

// The judgements. The zero value, Sound, is for a move that needs no mark.
const (
	Sound Judgement = iota
	Inaccuracy
	Mistake
	Blunder
)

// Phrase returns the judgement's name in lower case, such as "blunder".
func (j Judgement) Phrase() *phrase.Phrase {
	switch j {
	case Inaccuracy:
		return phrase.New("inaccuracy")
	case Mistake:
		return phrase.New("mistake")
	case Blunder:
		return phrase.New("blunder")
	default:
		return phrase.New("sound move")
	}
}

func (j Judgement) String() string { return j.Phrase().String() }

// These are in winning chances.
const inaccuracyLoss, mistakeLoss, blunderLoss = 0.1, 0.2, 0.3

// shortMate is the most moves in a mate that a player can be expected to see.
// Whether an engine finds a longer one in a won position is partly luck, so that
// counts only as a sure win.
const shortMate = 3

// Judge marks the move that mover played between two positions, by the winning
// chances that it lost. The engine's own choice is never marked, nor is a
// slower mate, nor any move of a player who was already being mated.
func Judge(before, after Evaluation, played rules.Move, mover rules.Colour) Judgement {
	was, is := before.Score.For(mover), after.Score.For(mover)
	switch lost := was.Chances() - is.Chances(); {
	case played == before.Best || is.Mated() || is.Mate > 0 || was.Mate < 0:
		return Sound
	case was.Mate > 0 && was.Mate <= shortMate:
		return judgeMate(is.Centipawns)
	case is.Mate < 0 && -is.Mate <= shortMate:
		return judgeMate(-was.Centipawns)
	case lost >= blunderLoss:
		return Blunder
	case lost >= mistakeLoss:
		return Mistake
	case lost >= inaccuracyLoss:
		return Inaccuracy
	}
	return Sound
}

// judgeMate is for a move that missed a short mate or allowed one. That matters less
// the greater the lead which the side with the mate has without it.
func judgeMate(lead int) Judgement {
	switch {
	case lead >= 1000:
		return Inaccuracy
	case lead > 700:
		return Mistake
	}
	return Blunder
}
