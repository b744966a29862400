package review_test

import (
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game/gametest"
)

// wantNoHelp checks everything that a player can see or ask of the position on their board.
func (c *club) wantNoHelp(p *gametest.Player) {
	c.t.Helper()
	want(c.t, c.bar(p), withheld)
	told := do(p, "chess hint")
	c.wantRings(0)
	want(c.t, told, withheld)
	wantNo(c.t, told+c.sidebar(p), "best", "better", "??", "blunder")
}

func TestACopyOfAGameInProgressGetsNoHelpUntilThatEnds(t *testing.T) {
	c := newClub(t)
	live := firstPlies(italian, 19)
	start(c.cat, c.dan, "yard", live)
	told := c.analysed(italian)
	want(t, told, "Some moves are left out")
	wantNo(t, told, "Qxc6")
	for _, line := range []string{"chess review end", "chess review back", "chess review back", "chess review goto 7"} {
		want(t, do(c.ann, line), withheld)
		c.wantNoHelp(c.ann)
	}
	want(t, do(c.ann, "chess review mistake"), "No later move is marked.")
	wantNo(t, do(c.ann, "chess review goto 4")+c.bar(c.ann), withheld)

	do(c.cat, "chess adjourn")
	do(c.dan, "chess adjourn")
	c.Crash(0)
	c.ann.Run("chess review goto 10")
	c.wantNoHelp(c.ann)

	do(c.cat, "chess resume")
	do(c.dan, "chess accept", "chess resign confirm")
	c.Advance(analysisTime)
	want(t, c.sidebar(c.ann), "10. Qxc6 is a blunder.", "was better.")
}

func TestTriedMovesThatReachAGameInProgressGetNoHelp(t *testing.T) {
	c := newClub(t)
	c.analysed("d4 d5 c4 e6")
	start(c.cat, c.dan, "yard", firstPlies(scholars, 6))
	for move := range strings.FieldsSeq("e4 e5 Bc4 Nf6 Qh5 Nc6") {
		c.ann.Run("chess move " + move)
	}
	c.wantNoHelp(c.ann)
	for move := range strings.FieldsSeq("Qxe5+ Nxe5 a3") {
		want(t, do(c.ann, "chess move "+move), withheld)
		c.wantNoHelp(c.ann)
	}
}

func TestHelpIsWithdrawnWhenAGameReachesThePosition(t *testing.T) {
	c := newClub(t)
	c.analysed(scholars)
	c.ann.Run("chess review goto 3 black")
	want(t, c.bar(c.ann), "White mates in 1")
	start(c.cat, c.dan, "yard", firstPlies(scholars, 6))
	want(t, do(c.ann, "chess hint"), withheld)
	c.wantNoHelp(c.ann)
}

func TestAGameAgainstTheComputerGetsNoHelpEither(t *testing.T) {
	c := newClub(t)
	c.analysed(italian)
	do(c.cat, "chess play yard", "chess setup "+fenAfter(t, firstPlies(italian, 18)), "chess ai beginner white")
	c.ann.Run("chess review goto 9 black")
	c.wantNoHelp(c.ann)
}

func TestTheComputerDoesNotPlayACopyOfAGameInProgress(t *testing.T) {
	c := newClub(t)
	start(c.cat, c.dan, "yard", firstPlies(italian, 19))
	tryCopy := func() string {
		do(c.ann, "chess play park", "chess setup "+fenAfter(t, firstPlies(italian, 18)), "chess ai expert white", "chess move Qxc6")
		c.Advance(time.Second)
		return c.ann.Heard()
	}
	wantRefused := func() {
		t.Helper()
		told := tryCopy()
		want(t, told, "too like a game in progress. The game is aborted")
		wantNo(t, told, "bxc6")
	}
	wantRefused()

	do(c.cat, "chess adjourn")
	do(c.dan, "chess adjourn")
	wantRefused()

	do(c.cat, "chess resume")
	do(c.dan, "chess accept", "chess resign confirm")
	want(t, tryCopy(), "bxc6 (Computer")
}

func TestAHintDoesNotHelpAGameInProgress(t *testing.T) {
	c := newClub(t)
	live := firstPlies(italian, 19)
	start(c.cat, c.dan, "yard", live)
	told := do(c.ann, "chess play park", "chess setup "+fenAfter(t, live), "chess ai beginner black", "chess hint")
	want(t, told, withheld)
	wantNo(t, told, "Try", "earns no reward")
	c.wantRings(0)

	do(c.dan, "chess resign confirm")
	want(t, do(c.ann, "chess hint"), "Try bxc6", "earns no reward")
}

func TestOpeningsAndPositionsThatOthersPractiseStayPlayable(t *testing.T) {
	const ending = "8/8/4k3/8/8/3PK3/8/8 w - - 0 1"
	play := func(plies int) func(*club) {
		return func(c *club) { start(c.cat, c.dan, "yard", firstPlies(italian, plies)) }
	}
	for name, test := range map[string]struct {
		fen    string
		others func(*club)
	}{
		"the start":         {fenAfter(t, ""), play(0)},
		"two moves a side":  {fenAfter(t, firstPlies(italian, 4)), play(4)},
		"five moves a side": {fenAfter(t, firstPlies(italian, 10)), play(10)},
		"with the computer": {ending, func(c *club) { do(c.cat, "chess play yard", "chess setup "+ending, "chess ai 1 white") }},
		"with somebody else": {ending, func(c *club) {
			do(c.cat, "chess play yard", "chess setup "+ending)
			do(c.dan, "chess play yard", "chess accept")
		}},
	} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t)
			test.others(c)
			want(t, do(c.ann, "chess play park", "chess setup "+test.fen, "chess ai beginner white", "chess hint"), "Try ")
			c.ann.Run("chess move " + c.ann.Complete("chess move ")[0])
			c.Advance(time.Second)
			want(t, c.ann.Heard(), "(Computer (beginner), ")
		})
	}
}
