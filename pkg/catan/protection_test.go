package catan_test

import (
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game/gametest"
)

func (tb *table) isSafe(p *gametest.Player, when string, want bool) {
	tb.t.Helper()
	if visit, _ := p.Visit(); visit.Shield != want {
		tb.t.Errorf("%s: %s is safe: %v, want %v", when, p.Name, visit.Shield, want)
	}
}

func TestAPlayerIsSafeInTheirOwnCampAlone(t *testing.T) {
	tb := newMatch(t, settings{"pvp": true})
	own, rivals := tb.ann.Location.Block(), tb.bob.Location.Block()

	tb.ann.WalkTo(own)
	tb.isSafe(tb.ann, "in her camp", true)
	tb.hears(tb.ann, "In your camp you can't be hurt, and can't attack.")

	tb.ann.WalkTo(rivals)
	tb.isSafe(tb.ann, "in Bob's camp", false)
	tb.hears(tb.ann, "You are no longer safe")
}

func TestSafetyAfterADeathCountsFromTheRespawn(t *testing.T) {
	tb := newMatch(t, settings{"pvp": true, "camp_radius": 0})
	camp, inland := tb.ann.Location.Block(), ground(scale.Corner(middle)).Up(1)
	tb.ann.WalkTo(camp)
	tb.isSafe(tb.ann, "in a camp that protects nobody", false)
	tb.ann.WalkTo(inland)

	tb.ann.Die()
	tb.isSafe(tb.ann, "before the server has said where she is", true)
	tb.Advance(8 * time.Second)
	tb.ann.WalkTo(camp)
	tb.ann.WalkTo(inland)
	tb.Crash(time.Minute)
	tb.Advance(9 * time.Second)
	tb.isSafe(tb.ann, "9 seconds after her respawn", true)
	tb.isSafe(tb.bob, "all the while", false)

	tb.Advance(time.Second)
	tb.isSafe(tb.ann, "10 seconds after it", false)
	tb.ann.WalkTo(camp)
	tb.isSafe(tb.ann, "on her next visit to the camp", false)
}

func TestWithoutPvPNobodyIsSafeFromTheRobbersMobs(t *testing.T) {
	tb := newMatch(t, nil)
	tb.ann.Die()
	tb.ann.WalkTo(tb.ann.Location.Block())
	tb.isSafe(tb.ann, "just respawned", false)
}
