package site_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game/gametest"
)

func TestANewSiteSaysThatItIsEmpty(t *testing.T) {
	c := newClub(t, gametest.Config{})
	c.want("/", "Nobody is playing just now", "Duels Leaders Leaderboard Nobody is ranked here yet", "Plain Leaders", "no finished game")
	c.want("/tournaments", "No tournament is planned")
	c.want("/plain/games", "no finished game")
	c.wantMissing("/players/Ann", "/players", "/plain/games/1", "/plain/games/0", "/plain/games/x", "/duel/tables/park", "/metrics", "/healthz",
		"/plain/leaderboard?season=2", "/plain/leaderboard?page=41", "/plain/games?before=-1", "/plain/games?player=Eve", "/static/layout.html",
		"/duel/static/table.html", "/plain/games.png", "/playing?page=99999999999999999999")
	if got := c.Get("/nowhere.json"); got.Status != http.StatusNotFound || !strings.HasPrefix(got.Body, `{"error":"There is no page`) {
		t.Errorf("got %d %s", got.Status, got.Body)
	}
}

func TestAGameWithNoPagesGetsResultsAndALeaderboard(t *testing.T) {
	c := newClub(t, gametest.Config{})
	c.ann.Run("plain beat Bob")
	c.ann.Run("plain beat Bob")
	c.want("/plain/leaderboard", "Plain leaderboard", "1 Ann 1031 2 0 0 2 Bob 969 0 0 2")
	c.want("/plain/games", "Ann against Bob Ann won #2 Ann against Bob Ann won #1")
	c.want("/plain/games/2", "Ann Win Rating before 1016 Rating after 1031 +15", "Bob Loss Rating before 984 Rating after 969 −15")
	c.want("/players?name=+bob", "Bob", "Rating 969 Place 2 / 2 Won 0 Drawn 0 Lost 2")

	var bob struct {
		Games []struct{ Ratings []struct{ Game, Rating int } }
	}
	c.json("/players/Bob.json", &bob)
	if got := fmt.Sprint(bob.Games); got != "[{[{0 1000} {1 984} {2 969}]}]" {
		t.Errorf("Bob's ratings are %s", got)
	}
	want := `{"game":"plain","number":1,"url":"/plain/games/1","title":"Ann against Bob","detail":"Ann won","rated":true,"practice":false,"void":false,` +
		`"players":[{"id":"A","name":"Ann","url":"/players/A","outcome":"won","rating_before":1000,"rating_after":1016},` +
		`{"id":"B","name":"Bob","url":"/players/B","outcome":"lost","rating_before":1000,"rating_after":984}]}`
	if got := strings.NewReplacer(string(c.ann.ID), "A", string(c.bob.ID), "B").Replace(c.Get("/plain/games/1.json").Body); got != want {
		t.Errorf("the JSON is %s", got)
	}
}

func TestSeasonsAndVoidGamesShow(t *testing.T) {
	c := newClub(t, gametest.Config{})
	c.ann.Run("duel beat Bob")
	c.ann.Run("duel season start spring confirm")
	c.want("/duel/leaderboard", "Season 2: spring Since 2030-01-01 Nobody is ranked")
	c.bob.Run("duel beat Ann")
	c.bob.Run("duel beat Ann")
	c.ann.Run("duel void 2 confirm")
	c.want("/duel/leaderboard", "1 Bob 1015")
	c.want("/duel/leaderboard?season=1", "1 Ann 1016")
	c.want("/duel/games/2", "An operator has taken this game out")
	if chart := "from 1000 to 1015. Its lowest was 1000, and its highest 1031"; !strings.Contains(c.Get("/players/Bob").Body, chart) {
		t.Errorf("Bob's chart does not go %s", chart)
	}
}

func TestPagingReachesEverythingOnce(t *testing.T) {
	c := newClub(t, gametest.Config{})
	for i := range 60 {
		c.Join(fmt.Sprint("P", i)).Run("duel beat Bob " + []string{"", "cellar", ""}[i%3])
		c.ann.Run(fmt.Sprint("duel say t", i, " hello"))
	}
	for first, want := range map[string]int{"/duel/games": 40, "/duel/games?player=bob": 40, "/duel/leaderboard": 61, "/playing": 60} {
		seen, count := map[string]bool{}, 0
		for next := first; next != ""; {
			var page struct {
				Games, Players, Items []any
				Next                  string
			}
			path, query, _ := strings.Cut(next, "?")
			c.json(path+".json?"+query, &page)
			rows := slices.Concat(page.Games, page.Players, page.Items)
			for _, row := range rows {
				seen[fmt.Sprint(row)] = true
			}
			if next, count = page.Next, count+len(rows); len(rows) == 0 || len(rows) > 25 {
				t.Fatalf("a page of %s has %d rows", first, len(rows))
			}
		}
		if len(seen) != want || count != want {
			t.Errorf("%s has %d rows, of which %d differ; want %d", first, count, len(seen), want)
		}
	}
	c.want("/", "Show all (60)")
	c.wantMissing("/duel/games/2", "/duel/games?player=@cellar", "/players/@cellar")
}

func TestPlayersTextStaysText(t *testing.T) {
	c := newClub(t, gametest.Config{})
	const name = `<script>"x"<red>&.json`
	eve := c.Join(name)
	eve.Run("duel beat Bob")
	eve.Run("duel say park <b>hi<0>")
	c.want("/duel/tables/park", name+" says <b>hi<0>.")
	for _, path := range []string{"/", "/playing", "/duel/leaderboard", "/duel/games", "/duel/games/1", "/players/" + string(eve.ID), "/duel/tables/park"} {
		c.want(path, name)
		page := c.Get(path)
		if found := regexp.MustCompile(`<script>|"x"|<red>|<b>| style=`).FindString(page.Body); found != "" {
			t.Errorf("%s has %s", path, found)
		}
		if policy := page.Header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s has the policy %q", path, policy)
		}
	}
	c.Join(".Bedrock").Run("duel beat Bob")
	c.want("/players/.Bedrock", ".Bedrock against Bob")
}

func TestEveryLinkWorksUnderAPath(t *testing.T) {
	// The path is also a game's name, which must not confuse the two.
	c := newClub(t, gametest.Config{WebURL: "https://example.org/duel/"})
	c.ann.Run("duel beat Bob")
	c.ann.Run("plain beat Bob")
	c.ann.Run("duel say park hello")
	links := regexp.MustCompile(`(?:href|src)="(/[^"]*)"|content="https://example.org([^"]*)"`)
	seen := map[string]bool{"/duel/": true}
	for waiting := []string{"/duel/"}; len(waiting) > 0; waiting = waiting[1:] {
		page := c.Get(waiting[0])
		rest, under := strings.CutPrefix(waiting[0], "/duel")
		if stripped := c.Get(rest); !under || page.Status != http.StatusOK || stripped.Body != page.Body {
			t.Errorf("%s answers %d, and %d without the path", waiting[0], page.Status, stripped.Status)
		}
		for _, found := range links.FindAllStringSubmatch(page.Body, -1) {
			if link := found[1] + found[2]; !seen[link] {
				unversioned, _, _ := strings.Cut(link, "?v=")
				seen[link], seen[unversioned], waiting = true, true, append(waiting, link)
			}
		}
	}
	for _, link := range []string{"/duel/duel/tables/park.png", "/duel/duel/static/table.js", "/duel/duel/static/duel.css", "/duel/plain/games/1.json", "/duel/index.json"} {
		if !seen[link] {
			t.Errorf("nothing links to %s", link)
		}
	}
}

func TestChatHasLinksOnceThereIsAnAddress(t *testing.T) {
	for url, want := range map[string]bool{"": false, "https://example.org/play": true} {
		c := newClub(t, gametest.Config{WebURL: url})
		c.ann.Run("plain beat Bob")
		if heard := fmt.Sprint(c.bob.Heard()); strings.Contains(heard, url+"/plain/games/1") != want {
			t.Errorf("with %q, Bob heard %s", url, heard)
		}
		if stats := c.ann.Run("plain stats Bob"); strings.Contains(stats, url+"/players/"+string(c.bob.ID)) != want {
			t.Errorf("with %q, the stats are %s", url, stats)
		}
		if open := c.Get("/index.json").Header.Get("Access-Control-Allow-Origin") == "*"; open != want {
			t.Errorf("with %q, other sites may read the JSON: %v", url, open)
		}
		c.ann.Run("duel beat Bob cellar")
		if heard := fmt.Sprint(c.bob.Heard()); strings.Contains(heard, "/duel/") {
			t.Errorf("a private game has a link: %s", heard)
		}
	}
}

func TestTheSiteOnlyReadsAndKeepsItsFaultsToItself(t *testing.T) {
	c := newClub(t, gametest.Config{AllowFaults: true})
	writes := c.Writes()
	for _, path := range []string{"/duel/scribble", "/duel/broken", "/duel/broken.json"} {
		if page := c.Get(path); page.Status != http.StatusInternalServerError || strings.Contains(page.Body, "secret") || c.Writes() != writes {
			t.Errorf("%s answers %d %s, after %d writes", path, page.Status, page.Body, c.Writes()-writes)
		}
	}
	answer := httptest.NewRecorder()
	if c.Website().ServeHTTP(answer, httptest.NewRequest(http.MethodPost, "/", nil)); answer.Code != http.StatusMethodNotAllowed {
		t.Errorf("a POST gets %d", answer.Code)
	}
	c.want("/", "Playing now")
}

func TestAPagePastTheLastGameInProgressSaysSo(t *testing.T) {
	c := newClub(t, gametest.Config{})
	c.ann.Run("duel say park hello")
	c.want("/playing?page=1", "Ann")
	c.wantMissing("/playing?page=2")
}
