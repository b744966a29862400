package engine_test

import (
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

func glance(p *pad, tx game.Tx) {
	p.note("menu")
	tx.Emit(game.Sound{Player: "ann"})
	tx.DeferSave()
}

func TestADeferredSaveWaitsForTheNext(t *testing.T) {
	fx := newFixture(t, gametest.Config{})
	fx.write("a", "first")
	writes := fx.Writes()

	fx.do("a", glance)
	wantError(t, fx.try("a", func(*pad, game.Tx) error { return errRefused }), "refuses")
	fx.do("a", glance)

	fx.wantNotes("a", "first menu menu")
	if fx.Writes() != writes {
		t.Errorf("it took %d writes", fx.Writes()-writes)
	}
	fx.Crash(time.Second)
	fx.wantNotes("a", "first")

	fx.do("a", glance)
	fx.write("a", "last")
	fx.Crash(time.Second)
	fx.wantNotes("a", "first menu last")
}

func TestAStopMakesADeferredSave(t *testing.T) {
	fx := newFixture(t, gametest.Config{})
	fx.write("a", "first")
	fx.do("a", glance)
	fx.ReplaceWorld(func() {})
	fx.wantNotes("a", "first menu")
}

func TestASaveThatIsForMoreThanAMenuIsNotDeferred(t *testing.T) {
	for name, more := range map[string]func(*pad, game.Tx){
		"a new part":     func(p *pad, _ game.Tx) { p.Banners = append(p.Banners, "new") },
		"a changed part": func(p *pad, _ game.Tx) { p.Banners[0] = "changed" },
		"a part gone":    func(p *pad, _ game.Tx) { p.Banners = nil },
		"chat":           func(_ *pad, tx game.Tx) { tx.Tell("ann", game.Plain("Done")) },
		"a timer":        func(_ *pad, tx game.Tx) { tx.After("later", time.Hour) },
		"a claim":        func(_ *pad, tx game.Tx) { _ = tx.Claim("ann") },
		"the generator":  func(_ *pad, tx game.Tx) { tx.Rand().Uint64() },
		"a blob":         func(p *pad, tx game.Tx) { p.Page = game.Keep(tx, new("long")) },
		"a result":       func(_ *pad, tx game.Tx) { tx.Record("wins", 1) },
		"slow work":      func(_ *pad, tx game.Tx) { tx.Go("search", nil) },
	} {
		fx := newFixture(t, gametest.Config{})
		fx.do("a", func(p *pad, _ game.Tx) { p.Banners = []string{"old"} })
		writes := fx.Writes()
		if fx.do("a", func(p *pad, tx game.Tx) { glance(p, tx); more(p, tx) }); fx.Writes() == writes {
			t.Errorf("%s was not saved", name)
		}
	}
}
