package catan_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

// everything is all that the site says about the running match.
func (w *watched) everything() map[string]string {
	w.t.Helper()
	all := map[string]string{}
	for _, path := range []string{livePath, livePath + "?step=1", livePath + ".json", livePath + ".png", "/", "/playing.json"} {
		page := w.Get(path)
		all[path] = fmt.Sprint(page.Status, page.Body)
	}
	return all
}

func (w *watched) unchanged(by string, before map[string]string) {
	w.t.Helper()
	for path, now := range w.everything() {
		if now != before[path] {
			w.t.Errorf("%s shows on %s", by, path)
		}
	}
}

func (w *watched) explore(p *gametest.Player, h rules.Hex) { p.WalkTo(ground(scale.Hex(h)).Up(1)) }

func TestAHexAppearsAtTheRollAfterEveryTeamHasExploredIt(t *testing.T) {
	w := newWatched(t, nil)
	w.startMatch()
	hex := north.Hexes()[0]
	w.emptyChest(w.ann)
	w.settle(w.ann, north)
	w.explore(w.ann, hex)
	w.Advance(10 * time.Second)
	before := w.everything()
	w.explore(w.bob, hex)
	w.unchanged("where Bob stands", before)
	w.says("the page", w.get(livePath).Text(), "Ann built a settlement.", "Team Blue leads, 1–0.")
	w.says("the home page", w.get("/").Text(), "Ann (blue), Bob (red)", "Team Blue leads, 1–0.")
	if charted, pieces := w.told(livePath).charted(), onMap(w.get(livePath)); len(charted)+len(pieces) > 0 {
		t.Errorf("the hexes %v and the pieces %v are shown", charted, pieces)
	}

	w.reach(func(m *match.Room, _ game.Tx) { m.Game.Settlers[0].Hands[rules.VictoryPoint]++ })
	w.ann.Wave("victory_point")
	w.says("the page", w.get(livePath).Text(), "Ann played a victory point card.", "Team Blue leads, 2–0.", "Cards played 1 victory point card")
	w.Advance(10 * time.Second)
	if charted, pieces := w.told(livePath).charted(), onMap(w.get(livePath)); !slices.Equal(charted, []rules.Hex{hex}) || pieces["settlement-blue"] != 1 {
		t.Errorf("the hexes %v and the pieces %v are shown", charted, pieces)
	}

	w.console("set.toteam " + w.Join("Cy").Name + " white")
	if charted := w.told(livePath).charted(); len(charted) > 0 {
		t.Errorf("the hexes %v are shown, which the new team has not seen", charted)
	}
}

// Whatever is secret is changed, and not a byte of the site may follow.
func TestARunningMatchShowsNoSecret(t *testing.T) {
	w := newWatched(t, settings{"generate_tile_numbers": false, "rolls_without_seven": 5})
	w.startMatch()
	known := north.Hexes()[0]
	w.emptyChest(w.ann)
	w.settle(w.ann, north)
	w.emptyChest(w.bob)
	w.settle(w.bob, south)
	w.explore(w.ann, known)
	w.explore(w.bob, known)
	w.Advance(10 * time.Second)
	w.reach(func(m *match.Room, _ game.Tx) { m.Game.Robber = south.Hexes()[0] })
	before := w.everything()
	if charted := w.told(livePath).charted(); len(charted) != 1 {
		t.Fatalf("the hexes %v are shown", charted)
	}

	w.Join("Spy").Run("set.spectate")
	w.unchanged("a spectator", before)
	w.Advance(3 * time.Second)
	w.explore(w.ann, south.Hexes()[0])
	w.unchanged("a walk", before)
	// No transaction may change a layout, so the room is changed between them.
	var room *match.Room
	w.reach(func(m *match.Room, _ game.Tx) { room = m })
	for secret, change := range map[string]func(m *match.Room){
		"a hand": func(m *match.Room) { m.Game.Settlers[0].Hands = rules.Items{rules.VictoryPoint: 3, rules.Plank: 4} },
		"a chest": func(m *match.Room) {
			m.Game.Buildings[north].Chest[rules.Knight]++
			m.Game.Teams[0].Wreck[rules.Bread]++
		},
		"a deck": func(m *match.Room) { m.Game.Deck[rules.Monopoly]--; m.Game.DiceDeck[6] = 20 },
		"a harvest": func(m *match.Room) {
			m.People[0].Tally.Harvested[rules.Ore] += 9
			m.People[0].Tally.Actions += 9
			m.Journal.Bots[0].Harvested[rules.Ore]++
			m.Journal.Paid[0] += 9
		},
		"a hidden number": func(m *match.Room) { m.Game.Layout.Tiles[known].Number = 14 - m.Game.Layout.Tiles[known].Number },
		"the unexplored land": func(m *match.Room) {
			for h := range m.Game.Layout.Tiles {
				if tile := &m.Game.Layout.Tiles[h]; rules.Hex(h) != known && tile.Terrain != rules.Desert {
					tile.Terrain = (tile.Terrain + 1) % rules.Resources
				}
			}
		},
		"an unexplored port": func(m *match.Room) {
			for i := range m.Game.Layout.Ports {
				if port := &m.Game.Layout.Ports[i]; port.Edge.Hexes()[0] != known {
					port.General = !port.General
				}
			}
		},
		"the robber's place": func(m *match.Room) { m.Game.Robber = south.Hexes()[1] },
		"a settlement's place": func(m *match.Room) {
			from, to := fmt.Sprint(",s,1,", int(south)), fmt.Sprint(",s,1,", int(south)+1)
			if !strings.Contains(string(m.Journal.Log), from) {
				t.Errorf("%q lacks Bob's settlement", m.Journal.Log)
			}
			m.Journal.Log = match.Log(strings.Replace(string(m.Journal.Log), from, to, 1))
		},
	} {
		change(room)
		w.unchanged(secret, before)
	}

	room.Game.Layout.Tiles[known].Terrain = (room.Game.Layout.Tiles[known].Terrain + 1) % rules.Resources
	for _, path := range []string{livePath, livePath + ".json", livePath + ".png", "/"} {
		if w.everything()[path] == before[path] {
			t.Errorf("%s does not follow what is public either", path)
		}
	}
}

func TestVanishingLooksLikeLoggingOut(t *testing.T) {
	w := newWatched(t, nil)
	w.startMatch()
	w.emptyChest(w.ann)
	w.settle(w.ann, north)
	w.ann.Vanished = true
	vanished := w.everything()
	for path, body := range vanished {
		if !strings.HasSuffix(path, ".png") && (strings.Contains(body, "Ann") || strings.Contains(body, string(w.ann.ID))) {
			t.Errorf("%s names Ann", path)
		}
	}
	w.says("the page", w.get(livePath).Text(), "Team Blue built a settlement.", "Bob")
	w.ann.Quit()
	w.unchanged("that Ann was online", vanished)

	w.bob.Vanished = true
	if hidden, missing := w.Get(livePath), w.Get("/settlers/matches/settlers_2"); hidden.Status != http.StatusNotFound || hidden.Text() != missing.Text() {
		t.Errorf("a match of nobody present answers %d: %s", hidden.Status, hidden.Text())
	}
}

func TestAStandInIsNotShown(t *testing.T) {
	w := newWatched(t, settings{"bots": true, "stand_in_after": 5, "resource_timer": 40})
	w.startMatch()
	w.bob.Quit()
	w.Advance(4 * time.Minute)
	w.hears(w.ann, "red_bot built a settlement")
	page := w.get(livePath).Text()
	w.says("the page", page, "Team Red built a settlement", "white_bot built a settlement")
	if strings.Contains(page+w.get(livePath+".json").Body, "red_bot") {
		t.Error("the page names the stand-in")
	}
}

func TestAPlayerKeepsTheirMatchOffTheSite(t *testing.T) {
	w := newWatched(t, settings{"points_to_win": 1})
	w.startMatch()
	shy := w.teammate("Shy")
	shy.Run("parlor web hide")
	if page := w.Get(livePath); page.Status != http.StatusNotFound || strings.Contains(w.get("/").Text(), "Ann") {
		t.Errorf("the running match answers %d, and the home page says %q", page.Status, w.get("/").Text())
	}
	// Shy does nothing, so has no share in the result, which stays.
	w.emptyChest(w.ann)
	w.settle(w.ann, north)
	w.Advance(5 * time.Second)
	for _, path := range []string{"/", "/settlers/games", "/settlers/games.json", finishedPath, finishedPath + ".json"} {
		if body := w.get(path).Body; strings.Contains(body, "Shy") || strings.Contains(body, string(shy.ID)) || !strings.Contains(body, "Ann") {
			t.Errorf("%s names Shy, or lacks Ann", path)
		}
	}
	w.bob.Run("parlor web hide")
	for _, path := range []string{finishedPath, finishedPath + ".json", finishedPath + ".png", livePath} {
		if page := w.Get(path); page.Status != http.StatusNotFound {
			t.Errorf("%s answers %d", path, page.Status)
		}
	}
}

func TestBotsHideNoHexAndWhoeverTakesOverFromOneKnowsWhatIsShown(t *testing.T) {
	w := newWatched(t, settings{"bots": true})
	w.startMatch()
	unknownToBots := rules.Hex(rules.Hexes)
	w.reach(func(m *match.Room, _ game.Tx) {
		for _, b := range m.Bots {
			b.Next = time.Hour
		}
		unknownToBots = rules.Hex(slices.Index(m.Explored[rules.White][:], false))
	})
	w.explore(w.ann, unknownToBots)
	w.explore(w.bob, unknownToBots)
	w.Advance(10 * time.Second)
	wantShown := func(wantKnown bool) {
		t.Helper()
		if charted := w.told(livePath).charted(); !slices.Equal(charted, []rules.Hex{unknownToBots}) {
			t.Errorf("the hexes %v are shown, want %v", charted, unknownToBots)
		}
		w.reach(func(m *match.Room, _ game.Tx) {
			if known := m.Explored[rules.White][unknownToBots]; known != wantKnown {
				t.Errorf("it is on White's map: %v", known)
			}
		})
	}
	wantShown(false)
	w.console("set.toteam " + w.Join("Cy").Name + " white")
	wantShown(true)
}

func TestAWorldDoesNotShowTheResultOfItsNamesakeOnAnotherServer(t *testing.T) {
	w := newWatched(t, settings{"points_to_win": 1})
	w.startMatch()
	w.emptyChest(w.ann)
	w.settle(w.ann, north)
	w.reach(func(_ *match.Room, tx game.Tx) {
		own, _ := match.Results().In(tx).Game(1)
		if own.Result.Server != tx.ServerID() {
			t.Errorf("the result is of the server %q", own.Result.Server)
		}
		own.Result.Server = "elsewhere"
		match.Results().Record(tx, own.Result)
	})
	w.get("/settlers/games/2")
	w.says("the page", w.get(livePath).Text(), "Settlers match 1")
}

func TestAResultDoesNotNameAVanishedPlayerWhoHadNoShareInIt(t *testing.T) {
	w := newWatched(t, settings{"points_to_win": 1})
	w.startMatch()
	shy := w.teammate("Shy")
	shy.Vanished = true
	w.get("/")
	w.emptyChest(w.ann)
	w.settle(w.ann, north)
	w.Advance(5 * time.Second)
	if body := w.get(finishedPath).Body + w.get(finishedPath+".json").Body; strings.Contains(body, "Shy") {
		t.Errorf("the result names Shy: %s", body)
	}
	shy.Quit()
	w.says("the result", w.get(finishedPath).Text(), "Shy")
}
