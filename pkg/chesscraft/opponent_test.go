package chesscraft_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

// mateInOne has Black, the computer, to play Ra1#.
const mateInOne = "setup r5k1/8/8/8/8/8/5PPP/6K1 b"

func TestTheComputerPlaysAGameOut(t *testing.T) {
	p := parkWith(t, map[string]any{"think_time": 0.05}).given("ai casual black")
	wantWords(t, p.ann.Heard(), "You are Black against Computer (casual)")
	wantWords(t, p.console("chess board list"), "Computer (casual) is playing Ann")
	wantRefusal(t, p.ann.Try, "chess draw", "The computer plays on")
	for {
		p.Advance(time.Second)
		moves := p.ann.Complete("chess move ")
		if len(moves) == 0 {
			break
		}
		p.ann.Run("chess move " + moves[0])
	}
	wantWords(t, p.console("chess games"), "1. Computer (casual) - Ann")
	wantWords(t, p.ann.Run("chess stats"), "rated 1000, with no rated game")

	follow(p.ann, "Play again")
	wantWords(t, p.ann.Heard(), "You are White against Computer (casual)")
}

func TestTheComputerGrantsTakebacks(t *testing.T) {
	p := parkWith(t, nil).given("ai 1", "move e4", "takeback")
	p.Advance(time.Minute)
	p.wantPosition(opening)

	p.given("move d4").Advance(time.Second)
	wantWords(t, p.sign("Last move"), "1... ")
	p.given("takeback").wantPosition(opening)
}

// slowTx keeps searches from running until a test lets them.
type slowTx struct {
	game.Tx
	searches *[]func(context.Context) any
}

func (t slowTx) Go(_ string, work func(context.Context) any) {
	if work != nil {
		*t.searches = append(*t.searches, work)
	}
}

// slowPark has Ann move e4 against a computer that answers only when finish is called for one of its searches.
func slowPark(t *testing.T) (p *park, finish func(search int)) {
	var searches []func(context.Context) any
	var wanted int
	chess := chesscraft.New()
	inPark := func(event func() game.Event) func(game.Call) error {
		return func(call game.Call) error {
			return call.Enter(game.RoomID{Kind: "chess-board", Name: "park"}, game.MustExist, func(room game.Room, tx game.Tx) error {
				return room.Handle(slowTx{tx, &searches}, event())
			})
		}
	}
	chess.Commands = append(chess.Commands,
		game.Command{Name: "search", Run: inPark(func() game.Event { return game.Timer{Name: "think"} })},
		game.Command{Name: "finish", Run: inPark(func() game.Event {
			return game.Finished{Name: "think", Result: searches[wanted](t.Context())}
		})})
	p = &park{Server: gametest.New(t, chess), t: t}
	p.console("chess board create park 100 63 100 north")
	p.ann = p.Join("Ann")
	p.given("ai beginner 1", "move e4").console("search")
	return p, func(search int) {
		wanted = search
		p.console("finish")
	}
}

func TestAnAnswerToAMoveThatWasTakenBackIsDropped(t *testing.T) {
	p, finish := slowPark(t)
	p.given("takeback", "move d4").console("search")

	finish(0)
	wantWords(t, p.sign("Last move"), "1. d4")
	finish(1)
	wantWords(t, p.sign("Last move"), "1... ")
}

func TestASearchThatACrashCutShortStartsAgain(t *testing.T) {
	p, _ := slowPark(t)
	p.Advance(time.Hour)
	wantEqual(t, "an hour into a game of a minute", p.sign("Chess"), "park / Black to move")
	p.wantClocks("1:00", "-:--")

	p.Crash(time.Minute)

	wantWords(t, p.sign("Last move"), "1... ")
}

func TestAnOwnersEngine(t *testing.T) {
	const engine = `while read -r line; do case $line in
		uci) echo "option name Mood type string default fierce"; echo uciok;;
		isready) echo readyok;;
		"setoption name Mood value meek") move=g8h8;;
		go*) [ "$1" = dies ] && exit; echo "bestmove $move";;
	esac; done`
	script := filepath.Join(t.TempDir(), "engine.sh")
	if err := os.WriteFile(script, []byte(engine), 0o600); err != nil {
		t.Fatal(err)
	}
	for fate, move := range map[string]string{"lives": "Kh8", "dies": "Ra1#"} {
		p := parkWith(t, map[string]any{"uci_command": []string{"sh", script, fate}, "uci_options": []string{"Mood = meek"}})
		p.given(mateInOne, "ai engine").Advance(time.Second)
		wantWords(t, p.sign("Last move"), move)
	}
	wantEqual(t, "levels without one", strings.Join(parkWith(t, nil).ann.Complete("chess ai e"), " "), "expert")
}
