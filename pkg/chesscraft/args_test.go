package chesscraft_test

import "testing"

func TestTermsThatConflictAreRefused(t *testing.T) {
	p := emptyPark(t)
	p.console("chess board create yard 300 63 300 south")
	for line, words := range map[string]string{
		"challenge Bob white black": "You gave both white and black.",
		"invite 5+3 black 10":       "You gave both 5+3 and 10.",
		"ai beginner park yard":     "You gave both park and yard.",
	} {
		wantRefusal(t, p.ann.Try, "chess "+line, words)
	}
	wantEqual(t, "Ann has a seat", isVisiting(p.ann), false)
}

func TestABoardNamedLikeAClockIsTheBoard(t *testing.T) {
	p := emptyPark(t)
	p.console("chess board create 10 300 63 300 south")

	p.ann.Run("chess invite 10 5+3")

	wantWords(t, p.bob.Run("chess list"), "10: Ann wants an opponent. Each side has 5:00")
}
