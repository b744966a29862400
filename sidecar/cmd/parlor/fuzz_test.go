package main

import (
	"encoding/json"
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/sidecar/internal/config"
	"github.com/parlormc/parlor/sidecar/internal/setup"
)

// A config.yml is refused with a line for each mistake, or its values are in range and start Settlers.
// Chess is not started, since that would run whatever uci_command names.
func FuzzConfig(f *testing.F) {
	for _, text := range []string{
		"sidecar: {server_id: main, listen: '127.0.0.1:0', http: off}\nnats:\n  urls: [tls://a:4222]\n  password: x\n  replicas: 03",
		"\ufeffplayers:\r\n  match_commands:\r\n  - /Msg # one\r\n---\r\nweb: {url: 'https://example.org/a', title: \"A\\tB\"}",
		"nats: {urls: [nats://a]}\nnetwork:\n  games:\n    blitz: {servers: [games], command: chess play 5+3}",
		"chess:\n  clock: &c 5+3\n  clock_menu: [*c, M/30]\n  think_time: 0.5\n  uci_options: [Hash=64]\n  victory_commands: ['give {player} %%a%%']",
		"chess:\n  tournament_schedule: ['fri,sat 20:00 arena weekend 5+3 45']\n  tournament_prizes: ['1-3 give {player} emerald']",
		"settlers:\n  enabled: no\n  blocks_breakable: [dirt]\n  modes:\n    a: &a {hex_radius: !!int 24, pvp: true, raw_slowdown: .1}\n    b: *a\n    c: !!null",
		"settlers:\n\tbots: [true",
	} {
		f.Add(text)
	}
	path := filepath.Join(f.TempDir(), setup.ConfigFile)
	located := regexp.MustCompile(`^` + regexp.QuoteMeta(path) + `:[1-9]\d*: `)
	f.Fuzz(func(t *testing.T, text string) {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		games := stockGames()
		sections := new(setup.Settings).Sections(games)
		if err := config.Load(path, sections); err != nil {
			for mistake := range strings.SplitSeq(err.Error(), "\n") {
				if !located.MatchString(mistake) || !utf8.ValidString(mistake) || strings.ContainsFunc(mistake, unicode.IsControl) {
					t.Fatalf("the mistake is %q", mistake)
				}
			}
			return
		}
		for _, section := range sections {
			for _, setting := range section.Settings {
				checkSetting(t, setting)
			}
		}
		if err := games[1].Start(game.Env{Log: slog.New(slog.DiscardHandler)}); err != nil {
			t.Fatal(err)
		}
	})
}

func checkSetting(t *testing.T, setting game.Setting) {
	// Rooms save their settings.
	if _, err := json.Marshal(setting.Value); err != nil {
		t.Fatalf("%s: %v", setting.Key, err)
	}
	if setting.Min != 0 || setting.Max != 0 {
		if n := reflect.ValueOf(setting.Value).Elem().Convert(reflect.TypeFor[float64]()).Float(); n < setting.Min || n > setting.Max {
			t.Fatalf("%s is %v", setting.Key, n)
		}
	}
}

// lastingTest lets a server serve several inputs of a fuzzer, and report to the one at hand.
type lastingTest struct {
	testing.TB
	dir      string
	cleanups []func()
}

func (l *lastingTest) TempDir() string {
	dir, err := os.MkdirTemp(l.dir, "")
	if err != nil {
		l.Fatal(err)
	}
	return dir
}

func (l *lastingTest) Cleanup(cleanup func()) { l.cleanups = append(l.cleanups, cleanup) }

func (l *lastingTest) cleanUp() {
	for _, cleanup := range slices.Backward(l.cleanups) {
		cleanup()
	}
	l.cleanups = nil
}

// An operator's line, typed or completed, causes no fault, and a refusal says something of a bounded length.
func FuzzCommandLine(f *testing.F) {
	for _, g := range stockGames() {
		for _, c := range g.Commands {
			if c.Usage != "" {
				f.Add(c.Name + " " + strings.Join(plausible(c.Usage), " "))
			}
		}
	}
	f.Add("chess chalenge Bob 5 + 3 white " + hostile)

	test := &lastingTest{dir: f.TempDir()}
	f.Cleanup(test.cleanUp)
	var s *gametest.Server
	var eve *gametest.Player
	var writes int
	f.Fuzz(func(t *testing.T, line string) {
		// Starting takes far longer than a command, so it is done again only once something has changed.
		if test.TB = t; s == nil || s.Writes() != writes {
			test.cleanUp()
			s = gametest.Config{Settings: map[string]any{"think_time": 0.05, "hex_radius": 16}}.New(test, stockGames()...)
			eve = s.Join("Eve")
			eve.Operator = true
			s.Join("Bob")
			console(t, s, "chess board create park pocket 20 63 20 north")
			writes = s.Writes()
		}
		// The wire carries nothing else.
		line = strings.ToValidUTF8(line, "\ufffd")
		eve.Complete(line)
		// A fault fails the test by being logged.
		answer, err := eve.Try(line)
		if err != nil {
			answer = err.Error()
		}
		if err != nil && answer == "" || !utf8.ValidString(answer) || len(answer) > 20_000+4*len(line) {
			t.Fatalf("the answer is %q", answer)
		}
		if s.Writes() != writes {
			wantTextInParts(t, s)
		}
	})
}
