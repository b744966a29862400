package sidecar_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

// operate returns an operator's answer, and whether it is a success, as one line.
func (b *bridge) operate(line string) string {
	sender := game.Sender{Player: ann(), Permissions: []string{"parlor.status", "parlor.reload"}}
	b.send("command", wire.Command{At: b.now(), Sender: sender, Line: line})
	reply := next[wire.Reply](b, "reply")
	return fmt.Sprint(reply.OK, reply.Lines)
}

func edit(t *testing.T, dir, from, to string) {
	t.Helper()
	text := string(must(os.ReadFile(filepath.Join(dir, "messages.txt"))))
	wantWords(t, text, from)
	check(t, os.WriteFile(filepath.Join(dir, "messages.txt"), []byte(strings.Replace(text, from, to, 1)), 0o600))
}

func TestStatusAndReloadAreForOperators(t *testing.T) {
	b := withTrack(start(t, t.TempDir(), race()))

	wantWords(t, b.operate("parlor status"), "true", "has served main", "Players online: 1", "NATS: built in", "race: on. Rooms: 1.", "http://127.0.0.1:")
	for _, name := range []string{"status", "reload"} {
		wantWords(t, fmt.Sprint(b.run("parlor "+name).Lines), "You need the permission parlor."+name)
	}
}

// poster is a room whose scene has words in it.
type poster struct{}

func (*poster) Handle(game.Tx, game.Event) error { return nil }

func (*poster) Describe(scene game.Scene) {
	scene.Put("banner", game.Banner{Text: game.T("Race day")})
}

func TestReloadRewordsChatAndSceneWithoutAPause(t *testing.T) {
	dir, g := t.TempDir(), race()
	posters := game.Kind[*poster]{Name: "poster", New: func() *poster { return new(poster) }}
	g.Rooms, g.Standing = append(g.Rooms, posters), []game.RoomID{posters.ID("p")}
	g.Messages = "# race\n\"Moved to <0>\"\n\"Race day\"\n"
	b := withTrack(start(t, dir, g))
	edit(t, dir, "text:  Moved to <0>", "text: Feld <0>")
	edit(t, dir, "text:  Race day", "text: Renntag")
	edit(t, dir, "text:  that name is taken", "text: der Name ist vergeben")

	wantWords(t, b.operate("parlor reload"), "true", "3 are edited", "config.yml has not changed")

	wantEqual(t, "changes", b.takeChanges(), "+poster/p/banner")
	wantEqual(t, "chat", b.click(b.aim(5)), "Feld 5")
	wantEqual(t, "a refusal", fmt.Sprint(b.run("race build").Lines), "[Der Name ist vergeben.]")

	edit(t, dir, "Feld <0>", "Feld <1>")
	wantWords(t, b.operate("parlor reload"), "false", "messages.txt:", "<1> stands for nothing here")
	wantEqual(t, "chat", b.click(b.aim(6)), "Moved to 6")
	wantWords(t, b.operate("parlor status"), "Problems with messages: 1")
}

func TestReloadTakesGoodSettingsAndKeepsTheOldOnesOverBad(t *testing.T) {
	dir, g, laps, running := folderWith(t, "race: {laps: 4}"), race(), 3, 0
	g.Settings = []game.Setting{{Key: "laps", Value: &laps, Min: 1, Max: 9}}
	g.Start = func(game.Env) error {
		if laps == 9 {
			return errors.New("the track is too short")
		}
		running++
		return nil
	}
	g.Stop = func() { running-- }
	g.Commands = append(g.Commands, game.Command{Name: "race laps", Run: func(game.Call) error { return game.T("<0> <1>", laps, running) }})
	b := withTrack(start(t, dir, g))
	b.click(b.aim(5))
	b.takeChanges()

	for _, c := range []struct{ config, answer, laps string }{
		{"race: {laps: 7}", "true", "[7 1]"},
		{"race: {laps: 70}", `config.yml:1: race.laps: "70" is not allowed`, "[7 1]"},
		{"race: {laps: 9}", "the track is too short", "[7 1]"},
		{"sidecar: {server_id: hub}", "wait for the sidecar's next start", "[3 1]"},
	} {
		check(t, os.WriteFile(filepath.Join(dir, "config.yml"), []byte(c.config), 0o600))
		wantWords(t, b.operate("parlor reload"), c.answer)
		b.session = ""
		next[wire.Call](b, "call")
		wantEqual(t, "changes", b.handshake(), "")
		wantEqual(t, c.config, fmt.Sprint(b.run("race laps").Lines), c.laps)
	}
}
