package chesscraft_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	foolsMate = "f3 e5 g4 Qh4"
	// tenMoves is just long enough for a reward.
	tenMoves = "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5 b4 b5"
)

// playComputer has Ann make some moves, and waits for the answer to each.
func (p *park) playComputer(moves string) *park {
	for move := range strings.FieldsSeq(moves) {
		p.given("move " + move).Advance(time.Second)
	}
	return p
}

func TestRatings(t *testing.T) {
	p := parkWith(t, nil)
	wantWords(t, p.console("chess top"), "No rated game")
	wantRefusal(t, p.ann.Try, "chess stats", "You have not finished a game")
	wantRefusal(t, p.Console, "chess stats", "Usage")

	p.start(foolsMate).start(foolsMate).start(developed).given("draw").bob.Run("chess accept")
	p.Crash(0)
	p.bob.Quit()

	wantEqual(t, "top", p.console("chess top"), "1. Bob 1028 (2 won, 1 drawn, 0 lost)\n2. Ann 972 (0 won, 1 drawn, 2 lost)")
	wantEqual(t, "stats", p.ann.Run("chess stats bob"),
		"Bob is rated 1028, in place 1 of 2.\nAgainst people: 2 won, 1 drawn, 0 lost.\nAgainst the computer: 0 won, 0 drawn, 0 lost.")
}

func TestAPlayerIsShownByTheirLatestName(t *testing.T) {
	p := parkWith(t, nil)
	p.start(foolsMate)
	p.bob.Quit()
	p.bob.Name = "Robert"
	p.Join("Robert").Quit()
	p.Crash(0)

	wantWords(t, p.console("chess top"), "1. Robert 1016")
	wantWords(t, p.console("chess games robert"), "1. Ann - Robert 0-1")
	wantWords(t, p.console("chess stats bob"), "Robert is rated 1016")
	wantWords(t, p.console("chess pgn 1"), `[Black "Bob"]`)
	p.Join("Bob")
	wantRefusal(t, p.Console, "chess stats bob", "Bob has not finished a game")
}

func TestGamesThatEarnNeitherRatingNorReward(t *testing.T) {
	for name, play := range map[string]func(*park){
		"a set position":       func(p *park) { p.given("setup 6k1/5ppp/8/8/8/8/8/R5K1 w").start("Ra8") },
		"a choice":             func(p *park) { p.given("play unrated").start(tenMoves).given("resign confirm") },
		"a computer's victory": func(p *park) { p.given("ai 1").playComputer("a3 h3").given("resign confirm") },
	} {
		t.Run(name, func(t *testing.T) {
			reward := []string{"give {player} diamond"}
			p := parkWith(t, map[string]any{"victory_commands": reward, "computer_victory_commands": reward})
			play(p)
			wantWords(t, p.ann.Run("chess stats"), "rated 1000, with no rated game")
			errands := p.RunErrands()
			wantEqual(t, "errands", len(errands), 1)
			wantEqual(t, "rated", errands[0].Data["rated"], "false")
		})
	}
}

func TestResultsReachOtherPluginsOnceEach(t *testing.T) {
	p := parkWith(t, map[string]any{"victory_commands": []string{"/say {player} beat {opponent} on {board}"}})
	p.ann = p.Join("@a {board}")
	p.start(tenMoves).given("resign confirm").start(developed).given("draw").bob.Run("chess draw")
	p.start("e4")
	p.console("chess board delete park")
	p.Crash(0)

	ann, bob := string(p.ann.ID), string(p.bob.ID)
	want := []game.Errand{
		{Event: "chess.victory", Data: map[string]string{
			"board": "park", "white": ann, "white_uuid": ann, "black": "Bob", "black_uuid": bob,
			"winner": "black", "result": "0-1", "ending": "resignation", "rated": "true",
		}},
		{Event: "chess.draw", Data: map[string]string{
			"board": "park", "white": ann, "white_uuid": ann, "black": "Bob", "black_uuid": bob,
			"result": "1/2-1/2", "ending": "agreement", "rated": "true",
		}},
		{Command: "say Bob beat " + ann + " on park", Player: p.bob.ID},
	}
	if got := p.RunErrands(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v\nwant %v", got, want)
	}
	p.Crash(0)
	wantEqual(t, "errands left", len(p.RunErrands()), 0)
}

func TestBeatingTheComputerIsRewardedWithoutHelpThreeTimesADay(t *testing.T) {
	// It moves its a- and b-pawns and a rook for eight moves, and then walks into the fool's mate.
	const fool = `while read -r line; do case $line in
		uci) echo uciok;;
		isready) echo readyok;;
		position*moves*) set -- ${line#*moves}; n=$(($# / 2 + 1));;
		position*) n=1;;
		go*) set -- a2a3 a3a4 b2b3 b3b4 a1a2 a2a3 a3b3 b3b2 f2f3 g2g4; eval "echo bestmove \${$n}";;
	esac; done`
	p := parkWith(t, map[string]any{
		"uci_command": []string{"sh", "-c", fool}, "computer_victory_commands": []string{"pay {player} {level}"}, "think_time": 0.05,
	})
	for i, test := range []struct{ help, reward string }{
		{"fen", "pay Ann engine"}, {"move h6,takeback", ""}, {"hint", ""}, {"fen", "pay Ann engine"}, {"fen", "pay Ann engine"}, {"fen", ""},
	} {
		p.given("ai engine black").Advance(time.Second)
		p.given(strings.Split(test.help, ",")...).playComputer("a6 b6 c6 d6 h6 Rh7 Ra7 g6 e5 Qh4")

		errands := p.RunErrands()
		wantEqual(t, "White", errands[0].Data["white"], "computer:engine")
		wantEqual(t, fmt.Sprint("the reward of game ", i+1), errands[len(errands)-1].Command, test.reward)
	}
	wantWords(t, p.ann.Run("chess stats"), "Against the computer: 6 won")
}

func TestPGN(t *testing.T) {
	dir := t.TempDir()
	p := newPark(t, gametest.Config{Dir: dir}, voxel.North)
	file := func(name string) string {
		text, err := os.ReadFile(filepath.Join(dir, "pgn", name))
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	wantRefusal(t, p.ann.Try, "chess pgn", "You have no game yet")
	p.given("clock 5+3").start(foolsMate)
	p.given("setup 4k3/8/8/8/8/8/4P3/4K3 b - - 0 40").start("").moves(1, "Kd7 e4 Kd6 Ke2").given("resign confirm")
	p.start("d4")
	wantRefusal(t, p.Join("Cat").Try, "chess pgn", "You have no game yet")

	wantEqual(t, "the answer", p.ann.Run("chess pgn 1"),
		"Ann - Bob [Copy the PGN]\n1. f3 e5 2. g4 Qh4# 0-1\nSaved as pgn/game-1.pgn in Parlor's data folder.")
	for _, tag := range []string{`[White "Ann"]`, `[Date "2030.01.01"]`, `[Result "0-1"]`, `[BlackElo "1000"]`, `[TimeControl "300+3"]`} {
		wantWords(t, file("game-1.pgn"), tag)
	}
	wantWords(t, p.console("chess pgn"), `[BlackElo "1016"]`)
	wantWords(t, file("game-2.pgn"), `[FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 0 40"]`)
	wantWords(t, p.bob.Run("chess pgn"), "1. d4 *")
	wantWords(t, file("board-park.pgn"), "1. d4 *")
	wantWords(t, p.console("chess pgn bob"), "40... Kd7 41. e4 Kd6 42. Ke2 0-1")
	wantRefusal(t, p.ann.Try, "chess pgn 3", "There is no game 3")
	wantRefusal(t, p.ann.Try, "chess pgn ../x", "No board or player named ../x")
	wantWords(t, p.console("chess games ann"), "2. Ann - Bob 0-1 (resignation, 2030-01-01)")

	p.console("chess archive")
	wantEqual(t, "the archive", file("all.pgn"), file("game-1.pgn")+file("game-2.pgn"))

	if err := errors.Join(os.RemoveAll(filepath.Join(dir, "pgn")), os.WriteFile(filepath.Join(dir, "pgn"), nil, 0o600)); err != nil {
		t.Fatal(err)
	}
	wantRefusal(t, p.ann.Try, "chess pgn 1", "pgn/game-1.pgn could not be written")
}

func TestBadSettingsNameTheirRemedy(t *testing.T) {
	for key, test := range map[string]struct {
		value any
		words string
	}{
		"clock":                     {"soon", "5+3"},
		"clock_menu":                {[]string{}, "list 1 to 54"},
		"uci_options":               {[]string{"Hash"}, "Hash=64"},
		"victory_commands":          {[]string{"say a\nop b"}, "one line"},
		"computer_victory_commands": {[]string{" "}, "one line"},
	} {
		settings := chesscraft.New().Settings
		setting := settings[slices.IndexFunc(settings, func(s game.Setting) bool { return s.Key == key })]
		if err := setting.Check(); err != nil {
			t.Errorf("the default of %s: %v", key, err)
		}
		reflect.ValueOf(setting.Value).Elem().Set(reflect.ValueOf(test.value))
		wantWords(t, fmt.Sprint(setting.Check()), test.words)
	}
}
