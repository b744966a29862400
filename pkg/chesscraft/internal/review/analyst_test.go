package review_test

import (
	"encoding/json"
	"slices"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/puzzles"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/review"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

// keptGames is a game with one command, which lists the numbers of the games whose analyses have been recorded.
func keptGames() game.Game {
	return game.Game{Name: "kept", Commands: []game.Command{{Name: "kept", Run: func(call game.Call) error {
		for kept := range review.Topic().In(call).All() {
			call.Reply(game.T("<0>", kept.Result.Game))
		}
		return nil
	}}}}
}

func (c *club) wantKept(numbers string) {
	c.t.Helper()
	if got := c.dan.Run("kept"); got != numbers {
		c.t.Errorf("the analyses of %q are kept, want %q", got, numbers)
	}
}

func TestAGameIsAnalysedOnceAndKeptThroughARestart(t *testing.T) {
	c := newClub(t)
	c.finish(scholars)
	both := []*gametest.Player{c.ann, c.bob}
	for _, p := range both {
		p.Run("chess review")
	}
	c.Advance(2 * analysisTime)
	for _, p := range both {
		want(t, p.Heard(), "blunders 1.")
	}
	c.CrashServer(time.Hour)
	told := do(c.Join("Cat"), "chess review 1")
	want(t, told, "blunders 1.")
	wantNo(t, told, "analysing")
	c.Advance(analysisTime)
	c.wantKept("1")
}

func TestAReviewAndItsAnalysisGoOnAfterACrash(t *testing.T) {
	c := newClub(t)
	c.finish(scholars)
	do(c.ann, "chess review", "chess review goto 3 black", "chess review try", "chess move a6")
	c.Crash(time.Minute)
	c.wantPosition(c.ann, firstPlies(scholars, 5)+" a6")
	want(t, c.bar(c.ann), "White mates in 1")
	c.Advance(analysisTime)
	told := c.ann.Heard()
	want(t, told, "blunders 1.")
	wantNo(t, told, "a6")
	want(t, do(c.ann, "chess review return"), "3... Nf6 is a blunder.")
}

func TestOpeningManyGamesQueuesOnlyTheLast(t *testing.T) {
	c := newClub(t)
	for _, moves := range []string{scholars, "d4 d5 c4 e6", "f3 e5 g4 Qh4#"} {
		c.finish(moves)
	}
	do(c.cat, "chess review 1", "chess leave", "chess review 2", "chess review 1", "chess review 3")
	do(c.dan, "chess review 2", "chess leave")
	c.Advance(4 * analysisTime)
	c.wantKept("3")
}

func TestEachGameIsHandedOnOnceUnlessItsBlunderIsBeingPlayed(t *testing.T) {
	pool, err := computer.Config{AnalysisNodes: 1000}.New(nil)
	if err != nil {
		t.Fatal(err)
	}
	var handed []int
	analyst := review.Kind(&review.Config{
		Match:     &match.Config{Computer: pool},
		Adjourned: func(game.Call) []json.RawMessage { return nil },
		Analysed:  func(_ game.Tx, number int, _ rules.Game, _ computer.Analysis) { handed = append(handed, number) },
	})
	chess := chesscraft.New()
	chess.Rooms[slices.IndexFunc(chess.Rooms, func(k game.AnyKind) bool { return k.Untyped().Name == analyst.Untyped().Name })] = analyst
	c := emptyClub(t, chess).withBoards()
	start(c.cat, c.dan, "yard", firstPlies(scholars, 6))
	c.analysed(scholars)
	c.ann.Run("chess leave")
	c.analysed("f3 e5 g4 Qh4#")
	c.ann.Run("chess review 2")
	c.Advance(analysisTime)
	c.wantKept("1\n2")
	if !slices.Equal(handed, []int{2}) {
		t.Errorf("the games %v were handed on, want only 2", handed)
	}
}

func TestAReviewedBlunderBecomesAPuzzle(t *testing.T) {
	var found []puzzles.Found
	kind := puzzles.BlundersKind(nil)
	reader := game.Game{Name: "found", Commands: []game.Command{{Name: "found", Run: func(call game.Call) error {
		return kind.Read(call, kind.Names(call)[0], func(b *puzzles.Blunders, _ game.RoomView) error {
			found = slices.Clone(b.Kept)
			return nil
		})
	}}}}
	c := emptyClub(t, chesscraft.New(), reader).withBoards()
	c.analysed(scholars)
	if c.dan.Run("found"); len(found) != 1 || found[0].Game != 1 {
		t.Errorf("the puzzles are %+v, want one from game 1", found)
	}
}
