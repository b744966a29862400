package puzzles_test

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/pkg/chesscraft/puzzle"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

// club is a server with one small board.
type club struct {
	*gametest.Server
	t       *testing.T
	library puzzle.Library
	ann     *gametest.Player
}

func newClub(t *testing.T, settings map[string]any) *club {
	c := &club{t: t, library: puzzle.Library{Dir: t.TempDir()}}
	c.Server = gametest.Config{Dir: c.library.Dir, Settings: settings}.New(t, chesscraft.New())
	if _, err := c.Console("chess board create park pocket 20 63 20 north"); err != nil {
		t.Fatal(err)
	}
	c.ann = c.Join("Ann")
	return c
}

// shown returns the position on the board, without its counters.
func (c *club) shown() string {
	answer, _ := c.Console("chess fen park")
	return strings.Join(strings.Fields(answer)[:2], " ")
}

var lines = sync.OnceValue(func() map[string]puzzle.Line {
	all := map[string]puzzle.Line{}
	for _, entry := range puzzle.Shipped() {
		line, _ := entry.Line()
		all[strings.Join(strings.Fields(line.Positions[1].FEN())[:2], " ")] = line
	}
	return all
})

// deal gives a command that sets up a puzzle, which must be one that ships.
func (c *club) deal(who *gametest.Player, command string) puzzle.Line {
	c.t.Helper()
	who.Heard()
	who.Run(command)
	line, found := lines()[c.shown()]
	if !found {
		c.t.Fatalf("the board shows %s, which is no puzzle", c.shown())
	}
	return line
}

func (c *club) solve(who *gametest.Player, line puzzle.Line) string {
	for ply := 1; ply < len(line.Moves); ply += 2 {
		who.Run("chess move " + line.Moves[ply].Coordinates())
		c.Advance(time.Second)
	}
	return who.Heard()
}

func slip(who *gametest.Player, line puzzle.Line) {
	for _, move := range line.Positions[1].Legal() {
		if !line.Accepts(1, move) {
			who.Run("chess move " + move.Coordinates())
			return
		}
	}
}

// dealtTo has newcomers ask for a puzzle, and returns the first who is shown a position.
func (c *club) dealtTo(position string) *gametest.Player {
	for i := range 30 {
		who := c.Join(fmt.Sprint("Guest", i))
		if who.Run("chess puzzle"); c.shown() == position {
			return who
		}
		who.Quit()
	}
	return nil
}

func want(t *testing.T, got string, words ...string) {
	t.Helper()
	for _, each := range words {
		if unwanted, not := strings.CutPrefix(each, "!"); strings.Contains(got, unwanted) == not {
			t.Errorf("got %q, want %q", got, each)
		}
	}
}

func refusal(who *gametest.Player, command string) string {
	_, err := who.Try(command)
	return fmt.Sprint(err)
}

func TestSolvingRaisesTheRatingAndTheStreak(t *testing.T) {
	c := newClub(t, nil)
	want(t, c.ann.Run("chess puzzle stats"), "You have not tried a puzzle yet")
	want(t, refusal(c.ann, "chess puzzle solution"), "You are not solving a puzzle")
	first := c.deal(c.ann, "chess puzzle")
	if rating := first.Puzzle().Rating; rating < 850 || rating > 1150 {
		t.Errorf("a newcomer got a puzzle rated %d", rating)
	}
	want(t, c.solve(c.ann, first), "for your rating of 1000", "Find the best move", "solves it!", "Your puzzle rating is now 1", "(+", "!Ann")
	want(t, refusal(c.ann, "chess hint"), "This puzzle is over")

	bob := c.Join("Bob")
	bob.Run("chess watch park")
	want(t, refusal(bob, "chess puzzle solution"), "You are not solving a puzzle")
	want(t, c.solve(c.ann, c.deal(c.ann, "chess puzzle")), "That makes 2 in a row")
	want(t, bob.Heard(), "Ann has a new puzzle", "Ann solves the puzzle", "!rating")

	c.ann.Quit()
	c.Crash(time.Minute)
	want(t, bob.Run("chess puzzle stats ann"), "Ann has a puzzle rating of 1", "Solved: 2 of 2. Streak: 2. Best streak: 2.")
	want(t, refusal(bob, "chess puzzle stats Eve"), "Eve has not tried a puzzle")
	want(t, bob.Run("chess top"), "!Ann")
}

func TestASlipAHintAndTheSolutionEachCountAsOneMiss(t *testing.T) {
	c := newClub(t, nil)
	line := c.deal(c.ann, "chess puzzle")
	slip(c.ann, line)
	slip(c.ann, line)
	want(t, c.ann.Heard(), "is not the best move", "(-")
	want(t, c.solve(c.ann, line), "solves it!", "!Your puzzle rating")

	line = c.deal(c.ann, "chess puzzle")
	c.ann.Run("chess hint")
	want(t, c.ann.Heard(), " on "+line.Moves[1].From.String(), "(-")
	c.ann.Run("chess hint")
	want(t, c.ann.Heard(), fmt.Sprintf("from %v to %v", line.Moves[1].From, line.Moves[1].To), "!(-")
	want(t, c.solve(c.ann, line), "solves it!", "!Your puzzle rating")

	line = c.deal(c.ann, "chess puzzle")
	c.ann.Run("chess puzzle solution")
	want(t, c.ann.Heard(), "The solution is", line.Positions[2].SAN()[1], "(-")
	want(t, refusal(c.ann, "chess puzzle solution"), "This puzzle is over")
	want(t, c.ann.Run("chess puzzle stats"), "Solved: 0 of 3. Streak: 0.")
}

func TestAPuzzleThatIsLeftComesAgain(t *testing.T) {
	c := newClub(t, nil)
	first := c.deal(c.ann, "chess puzzle").ID()
	for how, leave := range map[string]func(){
		"asking again": func() {},
		"leaving":      func() { c.ann.Run("chess leave") },
		"logging out":  func() { c.ann.Quit(); c.ann = c.Join("Ann") },
		"idling":       func() { c.Advance(11 * time.Minute) },
		"a crash":      func() { c.CrashServer(time.Minute); c.ann = c.Join("Ann") },
		"the daily":    func() { c.solve(c.ann, c.deal(c.ann, "chess puzzle daily")) },
	} {
		if leave(); c.deal(c.ann, "chess puzzle").ID() != first {
			t.Errorf("%s gave another puzzle", how)
		}
	}
	want(t, c.ann.Run("chess puzzle stats"), "rating is 1000", "Solved: 0 of 0")
}

func TestARepeatIsUnrated(t *testing.T) {
	c := newClub(t, nil)
	seen := map[puzzle.ID]bool{}
	for {
		line := c.deal(c.ann, "chess puzzle")
		if seen[line.ID()] {
			before := c.ann.Run("chess puzzle stats")
			want(t, c.solve(c.ann, line), "one again, unrated", "solves it!", "!Your puzzle rating")
			want(t, c.ann.Run("chess puzzle stats"), before)
			break
		}
		seen[line.ID()] = true
		c.ann.Run("chess puzzle solution")
	}
	if len(seen) < 30 {
		t.Errorf("a beginner got a repeat after %d puzzles", len(seen))
	}
}

func TestThePuzzleOfTheDay(t *testing.T) {
	c := newClub(t, nil)
	today := c.deal(c.ann, "chess puzzle daily")
	want(t, c.solve(c.ann, today), "Solve tomorrow's too", "!Your puzzle rating")
	want(t, c.solve(c.ann, c.deal(c.ann, "chess puzzle daily")), "just for practice", "!in a row")
	c.ann.Run("chess leave")
	bob := c.Join("Bob")
	if c.deal(bob, "chess puzzle daily").ID() != today.ID() {
		t.Error("two players got different puzzles")
	}
	bob.Quit()

	c.Advance(24 * time.Hour)
	next := c.deal(c.ann, "chess puzzle daily")
	if next.ID() == today.ID() {
		t.Error("two days had the same puzzle")
	}
	want(t, c.solve(c.ann, next), "2 days in a row")
	c.Advance(48 * time.Hour)
	want(t, c.ann.Run("chess puzzle stats"), "rating is 1000", "in a row: 0")
}

func TestAnImportedPuzzleIsFoundByARunningGame(t *testing.T) {
	c := newClub(t, nil)
	c.deal(c.ann, "chess puzzle")
	c.ann.Quit()
	const file = "FEN,Moves,Rating\n3r2k1/p4ppp/8/8/8/8/2Q5/2RR2K1 b - - 0 1,a7a6 c2c8 d8c8 c1c8,1000\n" +
		"6k1/p4ppp/8/8/8/8/8/2RR2K1 b - - 0 1,a7a6 d1d8,1001\n"
	if _, err := c.library.Import(t.Context(), strings.NewReader(file), func(puzzle.Row) {}); err != nil {
		t.Fatal(err)
	}
	who := c.dealtTo("6k1/5ppp/p7/8/8/8/8/2RR2K1 w")
	who.Run("chess move Rc8")
	want(t, who.Heard(), "Rc8# solves it!", "rating is now 1080 (+80)")
	who.Quit()

	who = c.dealtTo("3r2k1/5ppp/p7/8/8/8/2Q5/2RR2K1 w")
	who.Run("chess move Qc8")
	want(t, refusal(who, "chess move Rxc8"), "Wait for the reply")
	c.Crash(time.Minute)
	c.Advance(time.Second)
	who.Run("chess move Rxc8")
	want(t, who.Heard(), "Qc8 is right", "Black replies Rxc8", "Rxc8# solves it!")

	if err := os.WriteFile(c.library.Path(), []byte(strings.Repeat("damaged", 1000)), 0o600); err != nil {
		t.Fatal(err)
	}
	c.deal(who, "chess puzzle")
}

func TestABlunderOnThisServerBecomesAPuzzleForOthers(t *testing.T) {
	const position = "r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w"
	for _, each := range []struct {
		command string
		enabled bool
	}{{"chess puzzle", true}, {"chess review", true}, {"chess review", false}} {
		c := newClub(t, map[string]any{"puzzles_from_games": each.enabled, "think_time": 0.05})
		players := []*gametest.Player{c.ann, c.Join("Bob")}
		play := func(moves string) {
			players[0].Run("chess play park white")
			players[1].Run("chess play park black")
			for ply, move := range strings.Fields(moves) {
				players[ply%2].Run("chess move " + move)
			}
		}
		number := "1"
		if each.command == "chess review" {
			// Games have then just been looked through, so only the review can find the blunder.
			play("f3 e5 g4 Qh4")
			c.ann.Run("chess puzzle")
			c.ann.Run("chess leave")
			number = "2"
		}
		play("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7")
		c.ann.Run(each.command)
		c.Advance(time.Minute)
		c.ann.Run("chess leave")
		who := c.dealtTo(position)
		if (who != nil) != each.enabled {
			t.Fatalf("%v: it was dealt to %v", each, who)
		}
		if each.enabled {
			who.Run("chess move Qxf7")
			want(t, who.Heard(), "Black has just played Nf6", "It comes from game "+number+" on this server")
		}
	}
}
