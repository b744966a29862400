package gametest_test

import (
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

// pile is a column of stones, from which each click takes one.
type pile struct{ Stones int }

func pileBase() voxel.Pos { return voxel.Pos{X: 5, Y: 64} }

func (p *pile) Handle(_ game.Tx, event game.Event) error {
	if _, clicked := event.(game.Click); clicked {
		p.Stones--
	}
	return nil
}

func (p *pile) Describe(scene game.Scene) {
	stones := voxel.Solid(voxel.Pos{X: 1, Y: p.Stones, Z: 1}, "minecraft:stone")
	scene.Put("stones", game.Blocks{World: gametest.World, Origin: pileBase(), Volume: stones})
	scene.Put("target", game.Target{Region: game.Region{World: gametest.World, Box: voxel.Span(pileBase(), pileBase())}, Revision: p.Stones})
}

func newPile(t *testing.T, stones int) *gametest.Server {
	piles := game.Kind[*pile]{Name: "pile", New: func() *pile { return &pile{stones} }}
	return gametest.New(t, game.Game{Name: "nim", Rooms: []game.AnyKind{piles}, Standing: []game.RoomID{piles.ID("main")}})
}

func TestALaggingClickCountsOnlyWhileItsTargetIsUnchanged(t *testing.T) {
	s := newPile(t, 3)
	ann, bob := s.Join("Ann"), s.Join("Bob")
	stones := func() int { return gametest.Parts[game.Target](s)[0].Revision }
	first, second := ann.Lag(func() { ann.Click(pileBase()) }), bob.Lag(func() { bob.Click(pileBase()) })
	if stones() != 3 {
		t.Fatal("a click arrived before it was delivered")
	}

	first()
	second()

	if heard := bob.Heard(); stones() != 2 || ann.Heard() != "" || !strings.Contains(heard, "too late") {
		t.Errorf("%d stones are left, and Bob heard %q", stones(), heard)
	}
}

func TestEmptyBlocksAreLeftOutOfTheScene(t *testing.T) {
	s := newPile(t, 1)

	s.Join("Ann").Click(pileBase())

	if blocks := gametest.Parts[game.Blocks](s); len(blocks) > 0 {
		t.Errorf("the scene still has %v", blocks)
	}
}
