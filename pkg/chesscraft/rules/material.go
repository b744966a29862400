package rules

// material counts one side's pieces, its king apart.
type material struct{ pawns, knights, darkBishops, lightBishops, rooks, queens int }

func (b *board) material(side Colour) material {
	var m material
	for s := range squareCount {
		switch kind := b[s].Kind; {
		case b[s].Colour != side:
		case kind == Pawn:
			m.pawns++
		case kind == Knight:
			m.knights++
		case kind == Bishop && (s.File()+s.Rank())%2 == 0:
			m.darkBishops++
		case kind == Bishop:
			m.lightBishops++
		case kind == Rook:
			m.rooks++
		case kind == Queen:
			m.queens++
		}
	}
	return m
}

// canMate reports whether side has the pieces to mate a careless defender. A
// lone knight, or bishops of one shade, can only where the defender's own men
// hem in their king and cannot parry the check.
func (b *board) canMate(side Colour) bool {
	own, other := b.material(side), b.material(side.Other())
	bishops := own.darkBishops + own.lightBishops
	switch {
	case own.pawns+own.rooks+own.queens > 0:
		return true
	case own.knights > 0:
		return own.knights+bishops > 1 || other != material{queens: other.queens}
	case bishops > 0:
		bothShades := own.darkBishops+other.darkBishops > 0 && own.lightBishops+other.lightBishops > 0
		return bothShades || other.pawns+other.knights > 0
	}
	return false
}
