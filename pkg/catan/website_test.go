package catan_test

import (
	"encoding/json"
	"fmt"
	"image/png"
	"maps"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/catan"
	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

const (
	livePath     = "/settlers/matches/settlers_1"
	finishedPath = "/settlers/games/1"
)

// watched is a table with a website, whose match a test can reach into.
type watched struct {
	*table
	change func(*match.Room, game.Tx)
}

func newWatched(t *testing.T, changes settings) *watched {
	t.Helper()
	t.Parallel()
	w, settlers := &watched{}, catan.New()
	matches := game.Kind[*match.Room]{Name: "settlers-match"}
	settlers.Commands = append(settlers.Commands, game.Command{Name: "reach", Run: func(call game.Call) error {
		return matches.Update(call, "settlers_1", func(m *match.Room, tx game.Tx) error {
			w.change(m, tx)
			return nil
		})
	}})
	all := settings{"hex_radius": int(scale), "bots": false, "players_to_start": 9, "game_start_countdown": 0, "resource_timer": 10, "idle_after": 0}
	maps.Copy(all, changes)
	server := gametest.Config{Settings: all, WebURL: "https://example.org"}.New(t, settlers)
	w.table = &table{server, t, server.Join("Ann"), server.Join("Bob")}
	return w
}

func (w *watched) reach(change func(*match.Room, game.Tx)) {
	w.t.Helper()
	w.change = change
	w.console("reach")
}

func (w *watched) get(path string) gametest.Page {
	w.t.Helper()
	page := w.Get(path)
	if page.Status != http.StatusOK {
		w.t.Fatalf("%s answers %d: %s", path, page.Status, page.Text())
	}
	return page
}

// told is the documented JSON.
type told struct {
	Island struct {
		Hexes []struct {
			Terrain string
		}
	}
	Steps []struct {
		Kind, Item string
		Robber     *rules.Hex
	}
	Dice []struct {
		Rolled   int
		Expected float64
	}
}

func (w *watched) told(path string) (all told) {
	w.t.Helper()
	if err := json.Unmarshal([]byte(w.get(path+".json").Body), &all); err != nil {
		w.t.Fatal(err)
	}
	return all
}

func (t told) charted() (hexes []rules.Hex) {
	for h, hex := range t.Island.Hexes {
		if hex.Terrain != "" {
			hexes = append(hexes, rules.Hex(h))
		}
	}
	return hexes
}

var shownPiece = regexp.MustCompile(`href="#settlers-((?:road|settlement|city)-\w+|robber)" transform="[^"]*" data-steps="[^"]*"/>`)

// onMap counts the pieces that a page does not hide, such as "road-blue".
func onMap(page gametest.Page) map[string]int {
	pieces := map[string]int{}
	for _, found := range shownPiece.FindAllStringSubmatch(page.Body, -1) {
		pieces[found[1]]++
	}
	return pieces
}

func piecesOf(m *rules.Match) map[string]int {
	pieces := map[string]int{"robber": 1}
	for team := range rules.Colour(rules.Colours) {
		p := m.Pieces(team)
		pieces["road-"+team.String()], pieces["settlement-"+team.String()], pieces["city-"+team.String()] = p.Roads, p.Settlements, p.Cities
	}
	maps.DeleteFunc(pieces, func(_ string, n int) bool { return n == 0 })
	return pieces
}

func TestAWholeMatchIsPlayedBack(t *testing.T) {
	w := newWatched(t, settings{"bots": true, "points_to_win": 6, "starting_resources": 6})
	w.ann.Run("set.solo hard")
	var final rules.Match
	for steps := 0; final.Result == nil && steps < 2000; steps++ {
		w.Advance(4 * time.Second)
		w.reach(func(m *match.Room, _ game.Tx) { final = *m.Game })
	}
	w.hears(w.ann, "https://example.org"+finishedPath)
	w.Advance(5 * time.Second)
	w.says("the stats", w.ann.Run("set.stats"), "https://example.org/players/")

	for _, path := range []string{finishedPath, livePath, finishedPath + "?step=99999", finishedPath + "?step=soon"} {
		if got := onMap(w.get(path)); !maps.Equal(got, piecesOf(&final)) {
			t.Errorf("%s shows %v, want %v", path, got, piecesOf(&final))
		}
	}
	all := w.told(finishedPath)
	built, rolls, expected := 0, 0, 0.0
	for n, step := range all.Steps {
		if step.Kind == "build" && step.Item != "city" {
			built++
		}
		if n%25 != 0 {
			continue
		}
		shown := 0
		for _, count := range onMap(w.get(fmt.Sprint(finishedPath, "?step=", n))) {
			shown += count
		}
		if shown != built+1 {
			t.Errorf("step %d shows %d things, want the robber and %d pieces", n, shown, built)
		}
	}
	for _, total := range all.Dice {
		rolls, expected = rolls+total.Rolled, expected+total.Expected
	}
	if last := all.Steps[len(all.Steps)-1]; *last.Robber != final.Robber || rolls != final.Rolls || int(expected+0.5) != rolls {
		t.Errorf("the last step is %+v, after %d rolls where %f are expected", last, rolls, expected)
	}
	won := "Team " + game.Capital(*final.Result.Winner).String() + " won, "
	w.says("the page", w.get(finishedPath).Text(), won, final.Result.Winner.String()+"_bot built a settlement", "Harvested")
	w.says("the page", w.get(finishedPath).Body, `"https://example.org`+finishedPath+`.png"`)
	w.says("the home page", w.get("/").Text(), won)
	if picture, err := png.Decode(strings.NewReader(w.get(finishedPath + ".png").Body)); err != nil || picture.Bounds().Dx() != 1200 {
		t.Errorf("the picture can't be used: %v", err)
	}
	if w.get(finishedPath+".png").Body == w.get(finishedPath+".png?step=0").Body {
		t.Error("the picture of the end is that of the start")
	}
}

func TestMatchesOfTheFirstReleaseHavePages(t *testing.T) {
	w := newWatched(t, nil)
	w.startMatch()
	w.reach(func(m *match.Room, _ game.Tx) { m.Mode = "" })
	w.emptyChest(w.ann)
	w.settle(w.ann, north)
	w.explore(w.ann, north.Hexes()[0])
	w.explore(w.bob, north.Hexes()[0])
	w.Advance(10 * time.Second)
	page := w.get(livePath)
	w.says("the running match", page.Text(), "Team Blue leads, 1–0.", "can't be played back")
	if onMap(page)["settlement-blue"] != 1 {
		t.Errorf("the map has %v", onMap(page))
	}

	w.reach(func(_ *match.Room, tx game.Tx) {
		tx.Record("settlers", json.RawMessage(`{"world":"settlers_0","seconds":9,"winner":"red","points":[2,10,0,4],`+
			`"players":[{"id":"1","name":"<i>Cy","team":"blue"},{"id":"2","name":"Di","team":"red"}]}`))
	})
	page = w.get(finishedPath)
	w.says("the result", page.Text(), "Team Red won, 10–4–2.", "Blue <i>Cy", "can't be played back")
	if strings.Contains(page.Body, "<i>") {
		t.Error("a name is markup")
	}
	w.get(finishedPath + ".json")
	w.get(finishedPath + ".png")
}

func TestAnEndlessMatchKeepsABoundedLog(t *testing.T) {
	w := newWatched(t, settings{"resource_timer": 1})
	w.startMatch()
	w.Advance(1000 * time.Second)
	w.emptyChest(w.ann)
	w.settle(w.ann, north)
	w.reach(func(m *match.Room, _ game.Tx) {
		if size := len(m.Journal.Log); size > 8300 || m.Game.Rolls != 1000 {
			t.Errorf("the log has %d bytes after %d rolls", size, m.Game.Rolls)
		}
	})
	w.says("the page", w.get(livePath).Text(), "Ann built a settlement", "its later rolls are not on the timeline", "Rolls in all: 1000")
}
