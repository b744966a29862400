package sidecar_test

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/sidecar"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

// ratedRace has the commands "race win" and "race lap", by which Ann beats Bob and Cat.
func ratedRace() game.Game {
	g, wins := race(), standings.Summaries("wins")
	g.Topics = []game.Topic{wins}
	for name, loser := range map[string]game.Player{"race win": {ID: "bob", Name: "Bob"}, "race lap": {ID: "cat", Name: "Cat"}} {
		g.Commands = append(g.Commands, game.Command{Name: name, Run: func(call game.Call) error {
			return call.Enter(game.RoomID{Kind: "track", Name: "a"}, game.MustExist, func(_ game.Room, tx game.Tx) error {
				wins.Record(tx, standings.Duel(ann(), loser, false))
				return nil
			})
		}})
	}
	return g
}

// awaitPage waits until a page of the website, with its status before it, has some words.
func (r *running) awaitPage(path, language, words string) {
	r.t.Helper()
	r.awaitLog("Serving the website")
	request := must(http.NewRequest(http.MethodGet, regexp.MustCompile(`website" url=(\S+)`).FindStringSubmatch(r.logged())[1]+path, nil))
	request.Header.Set("Accept-Language", language)
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		response := must(http.DefaultClient.Do(request))
		page := fmt.Sprintf("%d %s", response.StatusCode, must(io.ReadAll(response.Body)))
		if _ = response.Body.Close(); strings.Contains(page, words) {
			return
		}
		if time.Now().After(deadline) {
			r.t.Fatalf("%s never had %q:\n%s", path, words, page)
		}
	}
}

func TestTheWebsiteFollowsTheSettingsAndTheBridge(t *testing.T) {
	t.Parallel()
	dir := folderWith(t, `web: {listen: "127.0.0.1:0", url: "https://example.org/play"}`)
	r := start(t, dir, ratedRace())
	r.awaitPage("/index.events", "", "503")
	b := withTrack(r)
	r.awaitPage("/metrics", "", "404")
	r.awaitPage("/healthz", "", "404")

	b.send("vanished", wire.Vanished{Players: []game.PlayerID{"bob"}})
	b.run("race results")
	r.awaitPage("/", "", "200")
	b.run("race win")
	b.run("race lap")
	r.awaitPage("/play/race/games/2", "", "Ann won")
	r.awaitPage("/play/race/leaderboard.json", "", `"won":1,`)
	r.awaitPage("/play/race/games/1", "", "404")
	b.send("vanished", wire.Vanished{})
	r.awaitPage("/play/race/games/1", "", "Ann won")
	b.command("race win")
	wantWords(t, next[game.Say](b, "say").Text.String(), "https://example.org/play/race/games/")

	check(t, os.WriteFile(filepath.Join(dir, "config.yml"), []byte(`web: {listen: "127.0.0.1:0", join_address: mc.example.org}`), 0o600))
	wantWords(t, b.operate("parlor reload"), "true")
	r.awaitPage("/", "", "mc.example.org")
}

func TestPagesAreInTheBrowsersLanguage(t *testing.T) {
	t.Parallel()
	dir := folderWith(t, `web: {listen: "127.0.0.1:0"}`)
	r := start(t, dir, ratedRace())
	b := withTrack(r)
	check(t, os.WriteFile(filepath.Join(dir, "locales", "fi.po"), []byte("msgid \"Find a player\"\nmsgstr \"Etsi \\\\<pelaaja>\""), 0o600))
	wantWords(t, b.operate("parlor reload"), "true")

	r.awaitPage("/", "sw, fi-FI;q=0.8", `<html lang="fi">`)
	r.awaitPage("/", "fi", `placeholder="Etsi &lt;pelaaja&gt;"`)
	r.awaitPage("/", "en-GB", `placeholder="Find a player"`)
}

func TestKeepingOffTheWebsiteOutlastsARestart(t *testing.T) {
	t.Parallel()
	dir := folderWith(t, `web: {listen: "127.0.0.1:0"}`)
	r := start(t, dir, ratedRace())
	b := withTrack(r)
	b.run("race win")
	r.awaitPage("/players/Ann", "", "Ann won")
	wantWords(t, b.operate("parlor web hide"), "true", "kept off the website")
	r.stop()
	r = start(t, dir, ratedRace())
	r.awaitPage("/players/Bob", "", "There is no finished game")
	r.awaitPage("/players/Ann", "", "404")
}

func TestAWrongWebAddressIsRefusedWithItsRemedy(t *testing.T) {
	t.Parallel()
	for _, url := range []string{"example.org", "ftp://example.org", "https://example.org/?a", "https://example.org/it's", "https://a:b@example.org", "https://example.org//x"} {
		err := sidecar.Run(t.Context(), sidecar.Config{Dir: folderWith(t, fmt.Sprintf("web: {url: %q}", url))}, race())
		wantWords(t, fmt.Sprint(err), "web.url", "starts with https://")
	}
}
