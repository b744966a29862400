package table

import (
	"math/rand/v2"
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

func TestPiecesFollowRandomGamesAndNeverShareAPlace(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 1))
	starts := []string{
		"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
		"r3k2r/1P4P1/8/3pP3/8/8/1p4p1/R3K2R w KQkq d6 0 1",
		"1n2k1n1/n7/8/8/8/8/8/QQ2K3 b - - 0 1",
	}
	for i := range 48 {
		w := entityTable(1, orientations()[i%8], startPosition())
		table := w.table(t)
		g, err := rules.FromFEN(starts[min(i%5, 1)+i%5/4])
		for ply := 0; err == nil && ply < []int{120, 6}[min(i%5, 1)] && len(g.Legal()) > 0; ply++ {
			legal := g.Legal()
			_, err = g.Play(legal[random.IntN(len(legal))])
			expectArranged(t, w, table, &g)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestCastlingAndEnPassantMoveASecondPiece(t *testing.T) {
	w := entityTable(1, Orientation{}, startPosition())
	g, err := rules.ReadPGN("1. e4 Nc6 2. e5 d5 3. exd6 Qxd6 4. Nf3 Bg4 5. Be2 O-O-O 6. O-O")
	if err != nil {
		t.Fatal(err)
	}
	expectArranged(t, w, w.table(t), &g)
}

func expectArranged(t *testing.T, w *flatWorld, table *Table, g *rules.Game) {
	t.Helper()
	seen := map[voxel.Pos]rules.Piece{}
	for _, p := range table.Arrange(g) {
		at := p.Figure.Body.Move(p.Offset).Centre().Block()
		if _, taken := seen[at]; taken && !p.Hidden {
			t.Fatalf("two pieces at %v after %v", at, g.SAN())
		} else if !p.Hidden {
			seen[at] = p.Figure.Piece
		}
	}
	for s := range rules.Square(squares) {
		if want, _ := g.At(s); seen[w.middleOf(s).Block()] != want {
			t.Fatalf("%v shows %v after %v", s, seen[w.middleOf(s).Block()], g.SAN())
		}
	}
}

func TestSidelinesKeepClearOfWhatIsBuilt(t *testing.T) {
	w := blockTable(1, Orientation{}, startPosition())
	// Black's pieces go to the east, where a flower and a statue stand. To the west lies a pond.
	flower, statue := w.middle(9, 0).Block(), w.middle(9, 1)
	w.blocks[flower] = "minecraft:poppy"
	w.summon(game.Specimen{}, statue, 0.5, 2)
	w.fill(voxel.Span(w.middle(-2, 0).Block(), w.middle(-5, 7).Block()).Layers(lawn, lawn), "minecraft:water[level=0]")
	table := w.table(t)
	g, err := rules.ReadPGN("1. e4 d5 2. exd5 Qxd5")
	if err != nil {
		t.Fatal(err)
	}

	placements := table.Arrange(&g)

	if pawn := placements[12]; !pawn.Hidden {
		t.Errorf("White's pawn stands on the pond, %v from home", pawn.Offset)
	}
	if got, want := table.Draw(placements[19]).Origin, w.middle(9, 2).Block(); got != want || placements[19].Hidden {
		t.Errorf("Black's pawn is at %v, want %v", got, want)
	}
	if table.Clear.at(flower) != voxel.None {
		t.Error("the flower would be cleared away")
	}
}

func TestSceneryOnASquareIsNeverDrawnOver(t *testing.T) {
	w := blockTable(1, Orientation{}, startPosition())
	lamp := w.middleOf(square("f3")).Block().Up(1)
	w.blocks[lamp] = "minecraft:lantern"
	table := w.table(t)
	g, err := rules.ReadPGN("1. Nf3")
	if err != nil {
		t.Fatal(err)
	}
	knight := table.Draw(table.Arrange(&g)[6])
	if knight.at(lamp) != voxel.None || knight.at(lamp.Up(-1)) != "minecraft:quartz_block" {
		t.Errorf("the knight is %q under %q", knight.at(lamp.Up(-1)), knight.at(lamp))
	}
}

func TestALineOfSightEndsOnTheFirstPieceOrSquare(t *testing.T) {
	for name, build := range builders() {
		w := build(Orientation{voxel.West, true}, startPosition())
		table := w.table(t)
		placements := table.Arrange(new(rules.Game))
		seen := func(from, to voxel.Point) string {
			along := to.Sub(from)
			if s, found := table.SquareSeen(voxel.Ray{From: from, Along: along.Scale(1 / along.Length())}, placements); found {
				return s.String()
			}
			return "nothing"
		}
		eyes, low := w.middle(2, 3).Add(voxel.Point{Y: 3 * w.side}), voxel.Point{Y: min(w.side, 1) / 2}
		if got := seen(eyes, w.middleOf(square("f5"))); got != "f5" {
			t.Errorf("%s: f5 is taken for %s", name, got)
		}
		if got := seen(w.middle(1, 3).Add(low), w.middle(1, 0).Add(low)); got != "b2" {
			t.Errorf("%s: the pawn in front of b1 is taken for %s", name, got)
		}
		if got := seen(eyes, w.middle(-2, 3)); got != "nothing" {
			t.Errorf("%s: the lawn is taken for %s", name, got)
		}
	}
}
