package search

// The terms of the evaluation. Each is the index in the weights of the first of
// its entries, whose number is added to give the next term. A square is mirrored
// to put its owner's king on the right, a rank is counted from its owner's home,
// and a distance is in king's moves. A count stops at its last entry.
const (
	termOutput = 0 // is no term, but what the units are worth in the middlegame and the endgame

	termTempo     = termOutput + 2          // by whether it is the side's turn, and its rights to castle
	termArmy      = termTempo + 2*3         // by knights, bishops, rooks, queens and half the pawns
	termImbalance = termArmy + 3*3*3*2*5    // by the lead in minor pieces, rooks, queens and pawns
	termOpposite  = termImbalance + 5*5*3*7 // for opposite bishops, by the other officers

	termPlacement    = termOpposite + 4        // by officer, square and how the pawns stand to it
	termMobility     = termPlacement + 4*64*4  // by officer, and safe squares ahead and elsewhere
	termNearOwnKing  = termMobility + 4*8*8    // by kind and bearing
	termNearFoeKing  = termNearOwnKing + 5*120 // by kind and bearing
	termZoneAttack   = termNearFoeKing + 5*120 // by officer and squares attacked near the other king
	termBishopPawns  = termZoneAttack + 4*4    // by own pawns on its shade, and those that are blocked
	termBishopPrey   = termBishopPawns + 8*4   // by the other side's pawns on its shade
	termQueenExposed = termBishopPrey + 8      // one piece stands between it and an enemy rook or bishop
	termPin          = termQueenExposed + 1    // by the kind in the way to the other king, its side, and the line
	termThreat       = termPin + 8*2*2         // by turn, cheapest attacker, defence and victim
	termPushThreat   = termThreat + 2*6*3*5    // by turn
	termQueenThreat  = termPushThreat + 2      // by turn, and whether a knight or another piece can attack it
	termRestricted   = termQueenThreat + 2*4   // by squares that are attacked and poorly defended
	termSpace        = termRestricted + 16     // by safe squares behind the central pawns
	termBreaks       = termSpace + 12          // by pawns that can safely advance
	termWeakZone     = termBreaks + 9          // by turn, and weak squares near the other king
	termChecks       = termWeakZone + 2*8      // by turn, the officers with a safe check, and any unsafe one
	termOpenKing     = termChecks + 2*16*2     // by having a queen, and squares from which one would see the king
	termFlight       = termOpenKing + 2*16     // by the other king's safe moves, and its minor pieces' cover
	termFlank        = termFlight + 6*4        // by attacks on that king's side of the board, less defences
	termPassedWay    = termFlank + 16          // by turn, rank, what is in its way, and its support
	termUnstoppable  = termPassedWay + 2*8*4*3 // only a king could catch it, and is too far off
	termPawn         = termUnstoppable + 1     // by square, and whether the kings are on the same side
	termStructure    = termPawn + 64*2         // by rank, what is ahead, weakness, and neighbours
	termLever        = termStructure + 8*4*3*4 // by rank, for a pawn that attacks another
	termCandidate    = termLever + 8           // by rank, for a pawn that can become passed
	termPassed       = termCandidate + 8       // by rank, file from the edge, and having a neighbour
	termPassedEscort = termPassed + 8*4*2      // by rank and the distance to its king
	termPassedChase  = termPassedEscort + 8*8  // by rank and the distance to the other king
	termPawnCount    = termPassedChase + 8*8   // by pawns, and whether they are on both flanks
	termKing         = termPawnCount + 9*2     // by square
	termKingToPawns  = termKing + 64           // by distance to the nearest pawn
	termShelter      = termKingToPawns + 8     // by file from the edge, and the ranks of both sides' nearest pawns
	termCount        = termShelter + 4*5*6
)

// termList holds the terms that apply to one side. Fifteen officers have
// fewer than fill it.
type termList struct {
	terms [256 + 3]uint16
	count uint8
}

func (l *termList) add(term int) {
	l.terms[l.count] = uint16(term)
	l.count++
}

func (l *termList) addFour(a, b, c, d int) {
	at := int(l.count)
	l.terms[at], l.terms[at+1], l.terms[at+2], l.terms[at+3] = uint16(a), uint16(b), uint16(c), uint16(d)
	l.count += 4
}

// addIf has no branch to guess wrong.
func (l *termList) addIf(applies bool, term int) {
	l.terms[l.count] = uint16(term)
	l.count += uint8(flag(applies))
}

// bearings say, by side, where from a king's square each other one lies, with left
// and right alike. They are below 120.
var bearings = func() (table [2][64][64]uint8) {
	for side := range table {
		for king := range 64 {
			for square := range 64 {
				table[side][king][square] = uint8((relativeRank(side, square)-relativeRank(side, king)+7)*8 + abs(square%8-king%8))
			}
		}
	}
	return table
}()

// within counts from 0 for -most or less, up to twice most.
func within(n, most int) int { return min(max(n, -most), most) + most }
