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
	now := c.everything(c.ann)
	for path, body := range offline {
		// Her opponent's record does change.
		if ranks := strings.Contains(path, "leaderboard") || strings.Contains(path, "index"); !ranks && now[path] != body {
			t.Errorf("%s has changed to %s", path, now[path])
		}
	}
	c.want("/duel/leaderboard", "1 Ann 1016 1 0 0 2 Bob 969")
	c.want("/plain/leaderboard", "Lost 1 Bob 984")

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
	c.ann.Vanished = true
	for range 5 {
		c.bob.Run("duel beat Ann")
	}
	c.want("/duel/leaderboard", "2 Ann 1016 1 0 0")
	if last := c.Get("/duel/leaderboard?page=3").Text(); strings.Contains(last, "Ann") {
		t.Errorf("Ann's fall shows: %s", last)
	}
}
