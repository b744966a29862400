package site_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game/gametest"
)

func TestAPlayerCanKeepOffTheSite(t *testing.T) {
	c := newClub(t, gametest.Config{WebURL: "https://example.org"})
	c.ann.Run("duel beat Bob")
	c.ann.Run("duel beat Bob")
	c.Join("Cat").Run("duel beat Bob")
	c.ann.Run("plain beat Bob")
	c.ann.Run("duel say park hello")
	before := c.everything(c.ann)

	c.ann.Run("parlor web hide")
	if _, err := c.ann.Try("parlor web show"); err == nil {
		t.Error("Ann can store choices without end")
	}
	c.Crash(time.Minute)
	for path, body := range c.everything(c.ann) {
		if strings.Contains(body, "Ann") || strings.Contains(body, string(c.ann.ID)) {
			t.Errorf("%s names Ann: %s", path, body)
		}
	}
	c.wantMissing("/duel/games/1", "/plain/games/1.json", "/players/Ann")
	c.want("/duel/leaderboard", "Lost 2 Cat")
	c.want("/duel/games", "Cat against Bob")
	if stats := c.bob.Run("duel stats Ann"); strings.Contains(stats, "example.org") {
		t.Errorf("her stats have a link: %s", stats)
	}

	c.ann.Run("parlor web show")
	if !maps.Equal(before, c.everything(c.ann)) {
		t.Error("the site is not as it was, once Ann is back")
	}
}

func TestVanishingLooksLikeLoggingOut(t *testing.T) {
	c := newClub(t, gametest.Config{})
	c.ann.Run("duel beat Bob")
	c.ann.Run("duel say park hello")
	c.want("/playing", "Ann")
	c.ann.Quit()
	offline := c.everything(c.ann)

	c.ann.Vanished = true
	c.Join("Ann").Run("duel say park again")
	if !maps.Equal(offline, c.everything(c.ann)) {
		t.Error("the site shows that Ann has logged in")
	}
	c.ann.Run("duel beat Bob")
	c.ann.Run("plain beat Bob")
	c.wantSame(offline, c.everything(c.ann))

	c.ann.Vanished = false
	c.want("/duel/leaderboard", "1 Ann 1031")
	c.want("/duel/games/2", "Ann won")
	c.want("/duel/tables/park", "Ann says again.")
}

func TestAVanishedPlayerKeepsTheirPlaceAcrossPages(t *testing.T) {
	c := newClub(t, gametest.Config{})
	c.ann.Run("duel beat Bob")
	for i := range 30 {
		c.Join(fmt.Sprint("P", i)).Run(fmt.Sprint("duel beat Q", i))
	}
	pages := func() map[string]string {
		return map[string]string{"2": c.Get("/duel/leaderboard?page=2").Body, "3": c.Get("/duel/leaderboard?page=3").Body, "P9": c.Get("/players/P9").Body}
	}
	before := pages()
	c.ann.Vanished = true
	for range 5 {
		c.bob.Run("duel beat Ann")
	}
	c.want("/duel/leaderboard", "1 Ann 1016 1 0 0")
	c.wantSame(before, pages())
}

func (c *club) wantSame(want, got map[string]string) {
	c.t.Helper()
	for path := range want {
		if got[path] != want[path] {
			c.t.Errorf("%s is\n%s\nwant\n%s", path, got[path], want[path])
		}
	}
}

func TestNobodysStandingShowsWhatAVanishedPlayerDoes(t *testing.T) {
	run := func(c *club, name, command string) { c.Join(name).Run(command) }
	for name, act := range map[string]func(c *club){
		"a loss":              func(c *club) { run(c, "Bob", "duel beat Ann") },
		"a newcomer's loss":   func(c *club) { c.ann.Run("duel beat Dan") },
		"the first rated one": func(c *club) { c.ann.Run("plain beat Bob") },
		"a vanished newcomer": func(c *club) { c.Join("Dan").Vanished = true; run(c, "Dan", "duel beat Cat") },
		"two who are vanished": func(c *club) {
			c.bob.Vanished = true
			c.ann.Run("duel beat Bob")
			c.bob.Run("duel beat Cat")
		},
		"a game that is made void": func(c *club) { c.ann.Run("duel beat Bob"); c.rule("duel void 3 confirm") },
		"a new name":               func(c *club) { c.ann.Quit(); c.ann.Name = "Annie"; c.Join("Annie") },
	} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t, gametest.Config{})
			c.ann.Run("duel beat Bob")
			run(c, "Cat", "duel beat Bob")
			c.Join("Dan")
			look := func() map[string]string {
				pages := c.everything(c.bob)
				for _, name := range []string{"Ann", "Annie", "Cat", "Dan"} {
					pages[name] = c.Get("/players/" + name + ".json").Body
				}
				return pages
			}
			before := look()
			c.ann.Vanished = true
			act(c)
			c.wantSame(before, look())
		})
	}
}

func (c *club) rule(command string) {
	c.t.Helper()
	if _, err := c.Console(command); err != nil {
		c.t.Fatal(err)
	}
}

func TestALaterGameOfAVanishedPlayersOpponentGoesOnFromTheRatingThatWasShown(t *testing.T) {
	c := newClub(t, gametest.Config{})
	c.bob.Run("duel beat Cat")
	c.ann.Vanished = true
	c.ann.Run("duel beat Bob")
	c.bob.Run("duel beat Dan")

	c.want("/duel/leaderboard", "1 Bob 1032 2 0 0")
	for path, want := range map[string]string{
		"/duel/games/3.json": `"rating_before":1016,"rating_after":1032`,
		"/players/Bob.json":  `"ratings":[{"rating":1000},{"game":1,"rating":1016},{"game":3,"rating":1032}]`,
	} {
		if body := c.Get(path).Body; !strings.Contains(body, want) {
			t.Errorf("%s lacks %s: %s", path, want, body)
		}
	}
}

func TestRulingsApplyWhileAPlayerIsVanished(t *testing.T) {
	c := newClub(t, gametest.Config{})
	c.ann.Run("duel beat Bob")
	c.ann.Vanished = true
	c.ann.Run("duel beat Bob")
	c.rule("duel reset Bob confirm")
	c.bob.Run("duel beat Cat")
	c.want("/duel/leaderboard", "1 Ann 1016 1 0 0 2 Bob 1016 1 0 0 3 Cat")

	c.rule("duel season start confirm")
	c.ann.Run("duel beat Cat")
	c.want("/duel/leaderboard", "Nobody is ranked")
	c.want("/duel/leaderboard?season=1", "1 Ann 1016 1 0 0 2 Bob 1016 1 0 0 3 Cat")
}
