package rules

// Outcome is how a game ended. Winner means nothing in a draw.
type Outcome struct {
	Ending Ending
	Winner Colour
}

// Drawn reports whether the game ended with no winner.
func (o Outcome) Drawn() bool { return o.Ending != noEnding && o.Ending != Checkmate }

// Ending is a way in which a game ends with no claim or agreement.
type Ending int

// The endings. When a move brings about several, the first listed counts.
const (
	Checkmate Ending = iota + 1
	Stalemate
	// DeadMaterial means that the pieces left could not mate wherever they
	// stood. A position that is dead only by locked pawns is not detected.
	DeadMaterial
	FivefoldRepetition
	// SeventyFiveMoves counts moves by each side with no capture or pawn move.
	SeventyFiveMoves
)

const noEnding Ending = 0

// String returns a phrase that can follow "won by" or "drawn by".
func (e Ending) String() string {
	switch e {
	case Checkmate:
		return "checkmate"
	case Stalemate:
		return "stalemate"
	case DeadMaterial:
		return "insufficient material"
	case FivefoldRepetition:
		return "fivefold repetition"
	case SeventyFiveMoves:
		return "the 75-move rule"
	default:
		return "none"
	}
}

func (p *position) over() bool { return p.outcome.Ending != noEnding }

func (p *position) judge() Outcome {
	switch {
	case len(p.legal) == 0 && p.inCheck():
		return Outcome{Ending: Checkmate, Winner: p.turn.Other()}
	case len(p.legal) == 0:
		return Outcome{Ending: Stalemate}
	case p.board.deadMaterial():
		return Outcome{Ending: DeadMaterial}
	case p.occurrences() >= 5:
		return Outcome{Ending: FivefoldRepetition}
	case p.quietPlies >= 2*75:
		return Outcome{Ending: SeventyFiveMoves}
	}
	return Outcome{}
}

func (p *position) occurrences() int {
	count := 0
	for _, identity := range p.identities {
		if identity == p.identities[len(p.identities)-1] {
			count++
		}
	}
	return count
}

// deadMaterial holds when the kings have only one knight for company, or only
// bishops of one shade. With any more, a careless defender can be mated.
func (b *board) deadMaterial() bool {
	var knights, darkBishops, lightBishops int
	for s := range squareCount {
		switch kind := b[s].Kind; {
		case kind == Pawn, kind == Rook, kind == Queen:
			return false
		case kind == Knight:
			knights++
		case kind == Bishop && (s.File()+s.Rank())%2 == 0:
			darkBishops++
		case kind == Bishop:
			lightBishops++
		}
	}
	if knights > 0 {
		return knights+darkBishops+lightBishops == 1
	}
	return darkBishops == 0 || lightBishops == 0
}
