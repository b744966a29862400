package main

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

// hostile is markup, a quote of PGN's and of a link's, a selector, a colour code and a second line.
// A text that was read as markup loses the tag before "evil".
const hostile = "<red>evil'\"]@a§c\n/op"

var asMarkup = regexp.MustCompile(`"markup":"[^"]*\\u003cred\\u003eevil`)

func wantText(t *testing.T, what, shown string) {
	t.Helper()
	if shown = strings.ToLower(shown); strings.Count(shown, "evil") != strings.Count(shown, "<red>evil") {
		t.Errorf("%s was read as markup: %s", what, shown)
	}
}

func wantTextInParts(t *testing.T, s *gametest.Server) string {
	t.Helper()
	data, err := json.Marshal(gametest.Parts[game.Part](s))
	if err != nil || asMarkup.Match(data) {
		t.Errorf("a part has markup from a player: %s (%v)", asMarkup.Find(data), err)
	}
	return string(data)
}

func console(t *testing.T, s *gametest.Server, line string) string {
	t.Helper()
	answer, err := s.Console(line)
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return answer
}

// plausible returns arguments that get a command past its first checks.
func plausible(usage string) (args []string) {
	known := map[string]string{
		"name": "inn", "board": "park", "style": "pocket", "set": "pocket", "player": "Bob", "team": "red", "world": "settlers_1",
		"x": "100", "y": "63", "z": "100", "piece": "pawn", "level": "beginner", "clock": "5", "move": "e4",
	}
	for word := range strings.FieldsSeq(usage) {
		first, _, _ := strings.Cut(strings.Trim(word, "<>[].12"), "|")
		if arg, found := known[first]; found {
			first = arg
		}
		args = append(args, max(first, "1"))
	}
	return args
}

func TestNoArgumentOfAnyCommandIsAPathMarkupOrAFault(t *testing.T) {
	outer := t.TempDir()
	dir := filepath.Join(outer, "plugins", "Parlor")
	games := stockGames()
	s := gametest.Config{Dir: dir}.New(t, games...)
	eve, bob := s.Join("Eve"), s.Join("Bob")
	eve.Operator = true
	console(t, s, "chess board create park pocket 20 63 20 north")
	words := []string{
		strings.Fields(hostile)[0], "../x", "../../x", `..\..\x`, filepath.Join(outer, "x"), "a.b", "*", ">", "a\x00b",
		"2147483647", "-9223372036854775808", "1e308", "NaN", strings.Repeat("a", 5000),
	}
	for _, g := range games {
		for _, c := range g.Commands {
			usual := plausible(c.Usage)
			for i := range usual {
				for _, word := range words {
					line := c.Name + " " + strings.Join(slices.Replace(slices.Clone(usual), i, i+1, word), " ")
					answer, err := eve.Try(line)
					eve.Complete(line)
					// A fault fails the test by being logged.
					wantText(t, line, fmt.Sprint(answer, err, eve.Heard(), bob.Heard()))
				}
			}
		}
	}

	wantTextInParts(t, s)
	err := fs.WalkDir(os.DirFS(outer), ".", func(name string, entry fs.DirEntry, err error) error {
		if !entry.IsDir() && !regexp.MustCompile(`^plugins/Parlor/(pgn|piece_styles)/[\w-]+\.\w+$`).MatchString(name) {
			t.Errorf("a command wrote %s", name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestAHostileNameStaysTextInChess(t *testing.T) {
	dir := t.TempDir()
	s := gametest.Config{Dir: dir, Settings: map[string]any{"victory_commands": []string{"pay {player} {opponent}"}}}.New(t, stockGames()[0])
	ann, eve := s.Join("Ann"), s.Join(hostile)
	console(t, s, "chess board create park pocket 20 63 20 north")
	eve.Run("chess challenge Ann black")
	ann.Run("chess accept")
	if !strings.Contains(wantTextInParts(t, s), `"plain":"\u003cred\u003eevil`) {
		t.Error("the name is on no sign")
	}
	for i, move := range strings.Fields("a3 a6 b3 b6 a4 a5 c3 c6 b4 b5 Ra2 Ra7 Ra3 Ra6 Ra1 Ra8 f3 e5 g4 Qh4") {
		[]*gametest.Player{ann, eve}[i%2].Run("chess move " + move)
	}

	said := ann.Heard() + ann.Run("chess top") + ann.Run("chess games") + console(t, s, "chess pgn 1")
	wantText(t, "the name", said)
	if !strings.Contains(said, hostile) {
		t.Errorf("the name was never said: %s", said)
	}
	pgn, err := os.ReadFile(filepath.Join(dir, "pgn", "game-1.pgn"))
	if err != nil || !strings.Contains(string(pgn), "\n"+`[Black "<red>evil'\"]@a§c /op"]`+"\n") {
		t.Errorf("the PGN is %s (%v)", pgn, err)
	}
	if errands := s.RunErrands(); len(errands) != 2 || errands[1].Command != "pay "+string(eve.ID)+" Ann" {
		t.Errorf("the errands are %v", errands)
	}
}

func TestAHostileNameAndChatStayTextInSettlers(t *testing.T) {
	settings := map[string]any{"hex_radius": 16, "bots": false, "players_to_start": 2, "game_start_countdown": 0}
	s := gametest.Config{Settings: settings}.New(t, stockGames()[1])
	ann, eve := s.Join("Ann"), s.Join(hostile)
	eve.Run("set.q")
	said := ann.Run("set.status")
	ann.Run("set.q")
	for _, line := range []string{"set.all " + hostile, "set.team " + hostile, "set.trade Ann"} {
		eve.Run(line)
	}
	ann.Run("set.trade")

	if !strings.Contains(wantTextInParts(t, s), `"plain":"\u003cred\u003eevil`) {
		t.Error("the name is in no menu")
	}
	said += ann.Heard() + eve.Heard()
	wantText(t, "the name or the chat", said)
	if !strings.Contains(said, "[all] "+hostile+": <red>evil") {
		t.Errorf("the chat was never said: %s", said)
	}
}
