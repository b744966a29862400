package puzzle

import (
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/phrase"
)

// theme is an idea that a solution may show.
type theme struct {
	// key is lichess's name for it.
	key  string
	name *phrase.Phrase
	// shown reports whether the solver's move at a ply shows it.
	shown func(l Line, ply int) bool
}

// themes returns all that are known, the most telling first.
func themes() []theme {
	return []theme{
		{"smotheredMate", phrase.New("smothered mate"), Line.smothers},
		{"backRankMate", phrase.New("back-rank mate"), Line.matesOnBackRank},
		{"sacrifice", phrase.New("sacrifice"), Line.sacrifices},
		{"fork", phrase.New("fork"), Line.forks},
		{"skewer", phrase.New("skewer"), Line.skewers},
		{"pin", phrase.New("pin"), Line.pins},
		{"discoveredAttack", phrase.New("discovered attack"), Line.discovers},
		{"promotion", phrase.New("promotion"), func(l Line, ply int) bool { return l.Moves[ply].Promotion != 0 }},
		{"hangingPiece", phrase.New("hanging piece"), Line.takesHangingPiece},
		{"quietMove", phrase.New("quiet move"), Line.isQuiet},
		{"mate", phrase.New("mating attack"), func(l Line, _ int) bool { return l.Mates() }},
	}
}

// Theme returns the name of the puzzle's most telling theme, if it has one.
func (p Puzzle) Theme() (*phrase.Phrase, bool) {
	keys := strings.Fields(p.Themes)
	for _, t := range themes() {
		if slices.Contains(keys, t.key) {
			return t.name, true
		}
	}
	return nil, false
}

// knownThemes drops from a list the themes that have no name here.
func knownThemes(list string) string {
	var keys []string
	words := strings.Fields(list)
	for _, t := range themes() {
		if slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(word, t.key) }) {
			keys = append(keys, t.key)
		}
	}
	return strings.Join(keys, " ")
}

func (l Line) themes() string {
	var keys []string
	for _, t := range themes() {
		if l.count(t.shown) > 0 {
			keys = append(keys, t.key)
		}
	}
	return strings.Join(keys, " ")
}

// count returns how many of the solver's moves pass a test.
func (l Line) count(test func(l Line, ply int) bool) (n int) {
	for ply := 1; ply < len(l.Moves); ply += 2 {
		if test(l, ply) {
			n++
		}
	}
	return n
}

func (l Line) captures(ply int) bool { return kindAt(l.Positions[ply], l.Moves[ply].To) != 0 }

func (l Line) isQuiet(ply int) bool {
	return !l.captures(ply) && !l.Positions[ply+1].InCheck() && l.Moves[ply].Promotion == 0
}

// sacrifices reports whether the move gives material up, other than in an exchange on one square.
func (l Line) sacrifices(ply int) bool {
	if ply+2 >= len(l.Moves) || l.Moves[ply+2].To == l.Moves[ply+1].To && !l.Mates() {
		return false
	}
	return lead(l.Positions[ply+2], l.Solver()) <= lead(l.Positions[1], l.Solver())-worthwhile
}

func (l Line) takesHangingPiece(ply int) bool {
	to := l.Moves[ply].To
	return ply == 1 && kindAt(l.Positions[ply], to) > rules.Pawn && len(attackers(l.Positions[ply+1], l.Solver().Other(), to)) == 0
}

// collects returns the solver's next move, if the piece that moves at ply makes it and captures.
func (l Line) collects(ply int) (rules.Move, bool) {
	if next := ply + 2; next < len(l.Moves) && l.Moves[next].From == l.Moves[ply].To && l.captures(next) {
		return l.Moves[next], true
	}
	return rules.Move{}, false
}

// targets returns the enemy pieces, other than pawns, that the piece which moves at ply then attacks.
func (l Line) targets(ply int) (squares []rules.Square) {
	after := l.Positions[ply+1]
	for s := range rules.Square(64) {
		if piece, _ := after.At(s); piece.Kind > rules.Pawn && piece.Colour != l.Solver() && attacks(after, rules.Move{From: l.Moves[ply].To, To: s}) {
			squares = append(squares, s)
		}
	}
	return squares
}

func (l Line) forks(ply int) bool {
	next, ok := l.collects(ply)
	return ok && len(l.targets(ply)) > 1 && slices.Contains(l.targets(ply), next.To)
}

// behind returns the enemy piece that the one on front shields from the piece which moves at ply.
func (l Line) behind(ply int, front rules.Square) (rules.Square, bool) {
	after, from := l.Positions[ply+1], l.Moves[ply].To
	if kind := kindAt(after, from); kind < rules.Bishop || kind > rules.Queen || !slices.Contains(l.targets(ply), front) {
		return 0, false
	}
	back, found := firstPiece(after, front, rules.Move{From: from, To: front})
	piece, _ := after.At(back)
	return back, found && piece.Colour != l.Solver()
}

func (l Line) skewers(ply int) bool {
	next, ok := l.collects(ply)
	if !ok {
		return false
	}
	back, ok := l.behind(ply, l.Moves[ply+1].From)
	return ok && back == next.To
}

func (l Line) pins(ply int) bool {
	if ply+2 >= len(l.Moves) {
		return false
	}
	after, front := l.Positions[ply+1], l.Moves[ply+2].To
	back, ok := l.behind(ply, front)
	return ok && l.captures(ply+2) && value(kindAt(after, back)) > value(kindAt(after, front))
}

// discovers reports whether the move uncovers an attack on the king, or on what is captured next.
func (l Line) discovers(ply int) bool {
	before, after := l.Positions[ply], l.Positions[ply+1]
	uncovered := func(m rules.Move) bool { return m.From != l.Moves[ply].To && attacks(after, m) && !attacks(before, m) }
	king := kingOf(after, l.Solver().Other())
	return slices.ContainsFunc(attackers(after, l.Solver(), king), func(from rules.Square) bool { return uncovered(rules.Move{From: from, To: king}) }) ||
		ply+2 < len(l.Moves) && kindAt(after, l.Moves[ply+2].To) != 0 && uncovered(l.Moves[ply+2])
}

// hemmedIn reports whether the move at ply mates a king whose own pieces fill the squares
// beside it that pass a test.
func (l Line) hemmedIn(ply int, counts func(king, beside rules.Square) bool) bool {
	after := l.Positions[ply+1]
	king := kingOf(after, after.Turn())
	for s := range rules.Square(64) {
		if piece, ok := after.At(s); distance(king, s) == 1 && counts(king, s) && (!ok || piece.Colour != after.Turn()) {
			return false
		}
	}
	return mated(after)
}

func (l Line) smothers(ply int) bool {
	return l.hemmedIn(ply, func(_, _ rules.Square) bool { return true })
}

func (l Line) matesOnBackRank(ply int) bool {
	rank := l.Moves[ply].To.Rank()
	return rank%7 == 0 && kingOf(l.Positions[ply], l.Solver().Other()).Rank() == rank &&
		l.hemmedIn(ply, func(king, beside rules.Square) bool { return beside.Rank() != king.Rank() })
}
