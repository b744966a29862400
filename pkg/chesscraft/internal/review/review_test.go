package review_test

import (
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game/gametest"
)

func TestTheButtonsStepThroughAGameBeforeItIsAnalysed(t *testing.T) {
	c := newClub(t)
	c.finish(scholars)
	want(t, do(c.bob, "chess review"), "You are reviewing game 1: Ann - Bob, 1-0.", "analysing")
	want(t, c.sidebar(c.bob), "Analysing")
	want(t, c.bar(c.bob), "about level")
	for _, step := range []struct {
		button string
		plies  int
		told   string
	}{
		{"[Back]", 0, "This is the start"}, {"[Next]", 1, "1. e4"}, {"[Next]", 2, "1... e5"}, {"[Back]", 1, "1. e4"},
		{"[Next mistake]", 1, "not ready"}, {"[End]", 7, "4. Qxf7# is the best move."}, {"[Next]", 7, "This is the end"},
		{"[Back]", 6, "3... Nf6 is a blunder."}, {"[Start]", 0, "The game starts here."},
	} {
		want(t, do(c.bob, c.bob.Link(step.button)), step.told)
		c.wantPosition(c.bob, firstPlies(scholars, step.plies))
	}
	c.bob.Run("chess review goto 2")
	c.wantPosition(c.bob, "e4 e5 Qh5")
	c.bob.Run("chess review goto 2 black")
	c.wantPosition(c.bob, "e4 e5 Qh5 Nc6")
	wantRefusal(t, c.bob, "chess review goto 4 black", "Black has no move 4")
	wantRefusal(t, c.bob, "chess review goto 5", "Its first is 1, and its last is 4")
}

func TestClicksOnEmptySquaresStepToThePlayersRightAndLeft(t *testing.T) {
	c := newClub(t)
	c.finish(scholars)
	for p, squares := range map[*gametest.Player][2]string{c.ann: {"a4", "h4"}, c.bob: {"h4", "a4"}} {
		left, right := floor(squares[0]), floor(squares[1])
		p.Run("chess review 1 park")
		p.Click(right)
		p.Click(right)
		c.wantPosition(p, "e4 e5")
		p.Click(left)
		c.wantPosition(p, "e4")
		want(t, c.bar(p), "|||")
		p.Run("chess leave")
	}
}

func TestMistakesAreMarkedForThePlayerAndSpectators(t *testing.T) {
	c := newClub(t)
	c.finish(scholars)
	c.ann.Run("chess review")
	want(t, do(c.cat, "chess watch Ann"), "Ann is reviewing game 1.")
	c.Advance(analysisTime)
	want(t, c.ann.Heard(), "White: inaccuracies ", "Black: inaccuracies ", "blunders 1.", "[3... Nf6??]")
	want(t, c.cat.Heard(), "blunders 1.", " 3... Nf6??")

	want(t, do(c.ann, c.ann.Link("Nf6??")), "3... Nf6 is a blunder.", "was better.")
	for _, screen := range []string{c.sidebar(c.ann), c.sidebar(c.cat)} {
		want(t, screen, "» 3... Nf6??", "4. Qxf7#", "was better.")
		wantNo(t, screen, "Analysing")
	}
	want(t, c.bar(c.cat), "White mates in 1")
	c.wantRings(2)
	want(t, do(c.ann, "chess review mistake"), "No later move is marked.")
	do(c.ann, "chess review goto 3", "chess review mistake")
	c.wantPosition(c.ann, firstPlies(scholars, 6))
	c.ann.Run("chess review end")
	want(t, c.bar(c.cat), "White wins by checkmate")
	wantRefusal(t, c.ann, "chess hint", "no move to make")
	wantRefusal(t, c.cat, "chess review next", "Only Ann")

	c.ann.Run("chess leave")
	if left := c.bar(c.ann) + c.sidebar(c.ann) + c.bar(c.cat) + c.sidebar(c.cat); left != "" {
		t.Errorf("%q is still on their screens", left)
	}
}

func TestAPositionCanBeTriedAgain(t *testing.T) {
	c := newClub(t)
	c.analysed(scholars)
	before := firstPlies(scholars, 5)
	want(t, do(c.ann, "chess review goto 3 black", "chess review try"), "Find the best move for Black.")
	c.wantPosition(c.ann, before)
	wantNo(t, c.sidebar(c.ann), "better", "Nf6")
	c.wantRings(0)

	want(t, do(c.ann, "chess move a6"), "3... a6 is a blunder. [Try again] [Return to the game]")
	wantNo(t, c.sidebar(c.ann), "better")
	want(t, do(c.ann, "chess move Qxf7"), "4. Qxf7# is the best move.")
	c.ann.Run("chess review back")
	c.wantPosition(c.ann, before+" a6")

	do(c.ann, c.ann.Link("Try again"))
	c.ann.Click(floor("g7"))
	c.ann.Click(floor("g6"))
	c.wantPosition(c.ann, before+" g6")
	told := c.ann.Heard()
	want(t, told, "3... g6 ")
	wantNo(t, told, "blunder", "mistake")

	want(t, do(c.ann, "chess review try", "chess hint"), "The best move here is")
	wantNo(t, do(c.ann, c.ann.Link("Play it")), "blunder", "mistake")
	want(t, do(c.ann, c.ann.Link("Return to the game")), "3... Nf6 is a blunder.")
	c.ann.Run("chess move Qxf7")
	want(t, c.sidebar(c.ann), "White wins by checkmate")
	wantNo(t, c.sidebar(c.ann), "Trying")
}

func TestOnlySoManyMovesCanBeTried(t *testing.T) {
	c := newClub(t)
	c.analysed(scholars)
	for _, file := range "abcde" {
		for _, move := range []string{"F3", "F6", "Nf3", "Nf6", "Ng1", "Ng8", "F4", "F5"} {
			if file == 'e' && move == "F4" {
				move = "h3"
			}
			c.ann.Run("chess move " + strings.Replace(move, "F", string(file), 1))
		}
	}
	wantRefusal(t, c.ann, "chess move g3", "at most 20 moves for each side")
	c.ann.Run("chess review return")
	c.wantPosition(c.ann, "")
}

func TestAGamePlaysItselfUpToABlunder(t *testing.T) {
	c := newClub(t)
	c.analysed(scholars)
	c.ann.Run("chess review play")
	c.Advance(2 * time.Second)
	want(t, do(c.ann, "chess review play"), "Paused.")
	c.Advance(10 * time.Second)
	c.wantPosition(c.ann, "e4 e5")
	do(c.ann, "chess review goto 2", "chess review play")
	c.Advance(20 * time.Second)
	c.wantPosition(c.ann, firstPlies(scholars, 6))
}

func TestAGameFromASetPositionKeepsItsMoveNumbers(t *testing.T) {
	c := newClub(t)
	c.ann.Run("chess setup r5k1/5ppp/8/8/8/8/1P3PPP/3R2K1 b - - 0 30")
	c.bob.Run("chess play park")
	c.bob.Run(c.bob.Link("Accept"))
	for i, move := range strings.Fields("Ra1 Rxa1 Kh8 Ra8#") {
		[]*gametest.Player{c.bob, c.ann}[i%2].Run("chess move " + move)
	}
	c.ann.Run("chess review")
	want(t, do(c.ann, "chess review goto 30"), "30... Ra1 is a blunder.")
	wantRefusal(t, c.ann, "chess review goto 30 white", "White has no move 30")
	wantRefusal(t, c.ann, "chess review goto 1", "Its first is 30")
}

func TestWhichGameIsReviewedAndWhere(t *testing.T) {
	c := newClub(t)
	wantRefusal(t, c.ann, "chess review", "You have not finished a game yet")
	wantRefusal(t, c.ann, "chess review next", "You are not reviewing")
	c.finish(scholars)
	c.finish("d4 d5 c4 e6")
	wantRefusal(t, c.cat, "chess review", "You have not finished a game yet")
	for _, number := range []string{"0", "-1", "3"} {
		wantRefusal(t, c.cat, "chess review "+number, "There is no game "+number)
	}
	wantRefusal(t, c.cat, "chess review <red>", "Nobody named <red>")
	want(t, do(c.cat, "chess review bob"), "game 2")
	want(t, do(c.cat, "chess review 1 yard"), "game 1")
	wantRefusal(t, c.dan, "chess review 1 yard", "in use")
	start(c.ann, c.bob, "park", "e4")
	wantRefusal(t, c.dan, "chess review 1", "Every board is in use")
	wantRefusal(t, c.ann, "chess review", "already in a game")
	wantRefusal(t, c.ann, "chess review next", "You are not reviewing")
	c.cat.Quit()
	want(t, do(c.dan, "chess review 1"), "game 1")
}

func TestAnIdleReviewGivesUpItsBoard(t *testing.T) {
	c := newClub(t)
	c.analysed(scholars)
	c.Advance(11 * time.Minute)
	wantRefusal(t, c.ann, "chess review next", "You are not reviewing")
	writes := c.Writes()
	if c.Advance(time.Minute); c.Writes() != writes {
		t.Error("the review is still at work")
	}
}
