package search

// The terms of the evaluation. Each is the index in weights of the first of its
// entries, whose number is added to give the next term. A rank is counted from
// its owner's home, and a distance in king's moves.
const (
	termMaterial     = 0                        // by kind
	termPlacement    = termMaterial + 8         // by kind and square, mirrored to put the owner's king on the right
	termMobility     = termPlacement + 6*64     // by officer and safe squares reached
	termNearOwnKing  = termMobility + 4*28      // by officer and distance
	termNearFoeKing  = termNearOwnKing + 4*8    // by officer and distance
	termPair         = termNearFoeKing + 4*8    // by officer
	termOutpost      = termPair + 4             // by minor piece and whether a pawn defends it
	termBehindPawn   = termOutpost + 2*2        // a minor piece
	termBishopPawns  = termBehindPawn + 1       // own pawns on its shade, then those that are blocked
	termRookFile     = termBishopPawns + 2      // open, then half open
	termQueenExposed = termRookFile + 2         // one piece stands between it and an enemy rook or bishop
	termCastling     = termQueenExposed + 1     // for each right
	termTempo        = termCastling + 1         // for the side to move
	termSpace        = termTempo + 1            // for each safe square behind a central pawn
	termRestricted   = termSpace + 1            // for each square that is attacked and poorly defended
	termThreat       = termRestricted + 1       // by whose turn it is, kind of threat and victim
	termDoubled      = termThreat + 2*threats*5 // the pawn behind
	termIsolated     = termDoubled + 1          // opposed, then on a half-open file
	termBackward     = termIsolated + 2         // likewise
	termSupported    = termBackward + 2         // by rank
	termPhalanx      = termSupported + 8        // by rank
	termBlocked      = termPhalanx + 8          // by rank, for a pawn that faces another
	termCandidate    = termBlocked + 8          // by rank, for a pawn that can become passed
	termPassed       = termCandidate + 8        // by rank, as are the next six
	termPassedEscort = termPassed + 8           // for each step between it and its king
	termPassedChase  = termPassedEscort + 8     // for each step between it and the other king
	termPassedHeld   = termPassedChase + 8      // a piece stands in front
	termPassedStep   = termPassedHeld + 8       // its next square is safe
	termPassedRun    = termPassedStep + 8       // its whole way is safe
	termPassedBacked = termPassedRun + 8        // its next square is defended
	termUnstoppable  = termPassedBacked + 8     // only a king could catch it, and is too far off
	termKingToPawns  = termUnstoppable + 1      // by distance to the nearest pawn
	termShelter      = termKingToPawns + 8      // by file from the edge and rank of the king's own pawn
	termStorm        = termShelter + 4*8        // by file from the edge and rank of the enemy's pawn
	termBlockedStorm = termStorm + 4*8          // by rank

	// These add up to how much more or less than in full the leader's lead counts.
	termScale         = termBlockedStorm + 8  // by the leader's pawns
	termScaleOpposite = termScale + 9         // for opposite bishops: alone, then with other officers
	termScaleFlanks   = termScaleOpposite + 2 // there are pawns on both
	termScalePassed   = termScaleFlanks + 1   // for each of the leader's passed pawns
	termScaleOfficers = termScalePassed + 1   // by the leader's officers, up to 3
	termScaleEven     = termScaleOfficers + 4 // by the leader's pawns, up to 3, if it is not ahead in officers
	termScaleLocked   = termScaleEven + 4     // for each pair of pawns that face each other
	termScaleQueen    = termScaleLocked + 1   // the other side has one

	// The rest add up to the danger to the enemy king, which counts as its square.
	termDanger      = termScaleQueen + 1  // always
	termAttacker    = termDanger + 1      // by officer that bears on the king's zone
	termZoneAttack  = termAttacker + 4    // by officer, for each square of the zone
	termSafeCheck   = termZoneAttack + 4  // by officer
	termUnsafeCheck = termSafeCheck + 4   // for each square
	termWeakZone    = termUnsafeCheck + 1 // for each square
	termNoQueen     = termWeakZone + 1    // the attacker has none
	termOpenKing    = termNoQueen + 1     // for each square from which a queen would see the king, past all but its pawns
	termDefended    = termOpenKing + 1    // for each square of the zone that a minor piece defends
	termCount       = termDefended + 1
)

// The kinds of threat.
const (
	threatByPawn = iota
	threatByMinor
	threatByRook
	threatByPush
	threatUndefended
	threats
)

// tapered packs two values in centipawns, so that one addition adds both: one
// for all the pieces on the board, and one for none.
type tapered int64

func taper(middle, end int) tapered { return tapered(end)<<32 + tapered(middle) }

func (t tapered) middle() int { return int(int32(t)) }
func (t tapered) end() int    { return int((t + 1<<31) >> 32) }

// at blends the two values for a phase.
func (t tapered) at(phase int) int { return (t.middle()*phase + t.end()*(fullPhase-phase)) / fullPhase }

// termRoom is a power of two above termCount, so that a mask spares a bounds check.
const termRoom = 1024

var packedWeights = func() (packed [termRoom]tapered) {
	for term, w := range weights {
		packed[term] = taper(int(w[0]), int(w[1]))
	}
	return packed
}()
