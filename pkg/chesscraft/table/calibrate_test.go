package table

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

func builders() map[string]func(Orientation, position) *flatWorld {
	all := map[string]func(Orientation, position) *flatWorld{}
	for _, side := range []int{1, 2, 3, 7} {
		all[fmt.Sprint("blocks of ", side)] = func(o Orientation, p position) *flatWorld { return blockTable(side, o, p) }
	}
	for _, side := range []float64{0.125, 0.3, 1, 4.5} {
		all[fmt.Sprint("entities of ", side)] = func(o Orientation, p position) *flatWorld { return entityTable(side, o, p) }
	}
	return all
}

func TestEveryOrientationCalibratesAtEverySize(t *testing.T) {
	for name, build := range builders() {
		for _, lie := range orientations() {
			t.Run(fmt.Sprint(name, lie), func(t *testing.T) {
				w := build(lie, startPosition())
				table := w.table(t)
				if table.Orientation != lie || len(table.Figures) != 32 {
					t.Fatalf("found %d pieces, lying %v", len(table.Figures), table.Orientation)
				}
				for s := range rules.Square(squares) {
					if got := table.Face(s).Centre(); !near(got, w.middleOf(s)) {
						t.Errorf("%v is at %v, want %v", s, got, w.middleOf(s))
					}
				}
				white, sure := table.ChairOf(rules.White)
				if distance := white.Seat.Sub(w.middle(4, -0.5)).Length(); !sure || distance > 2+w.side {
					t.Errorf("White sits %.1f blocks from their edge (sure: %v)", distance, sure)
				}
			})
		}
	}
}

// mistakes returns every missing piece, displaced pawn and swap of unlike pieces, as the squares whose contents trade places.
func mistakes() (all [][]rules.Square) {
	start := startPosition()
	for a := range rules.Square(squares) {
		if _, occupied := start[a]; !occupied {
			continue
		}
		all = append(all, []rules.Square{a})
		for b := range rules.Square(squares) {
			if other, occupied := start[b]; occupied && b > a && other != start[a] || !occupied && start[a].Kind == rules.Pawn {
				all = append(all, []rules.Square{a, b})
			}
		}
	}
	return all
}

func spoil(squares []rules.Square) position {
	start, spoilt := startPosition(), maps.Clone(startPosition())
	for i, s := range squares {
		delete(spoilt, s)
		if other, occupied := start[squares[len(squares)-1-i]]; occupied && len(squares) == 2 {
			spoilt[s] = other
		}
	}
	return spoilt
}

func expectNamed(t *testing.T, w *flatWorld, r *Refusal, wrong []rules.Square) {
	t.Helper()
	if !strings.Contains(r.Error(), "could not calibrate board orientation against the standard start") {
		t.Errorf("%v: %v", wrong, r)
	}
	for _, s := range wrong {
		marked := slices.ContainsFunc(r.Wrong, func(face voxel.Extent) bool { return near(face.Centre(), w.middleOf(s)) })
		if !marked || !strings.Contains(r.Error(), " "+s.String()+" (") {
			t.Errorf("%v of %v is not named, or not marked (%v):\n%v", s, wrong, marked, r)
		}
	}
}

func TestEveryMistakeIsRefusedAndNamed(t *testing.T) {
	for i, wrong := range mistakes() {
		w := entityTable(0.25, orientations()[i%8], spoil(wrong))
		expectNamed(t, w, w.refusal(t), wrong)
	}
}

func TestMistakesAreNamedOnAnyBuild(t *testing.T) {
	random, all, builds := rand.New(rand.NewPCG(6, 0)), mistakes(), builders()
	for _, name := range slices.Sorted(maps.Keys(builds)) {
		for _, lie := range orientations() {
			wrong := all[random.IntN(len(all))]
			w := builds[name](lie, spoil(wrong))
			expectNamed(t, w, w.refusal(t), wrong)
		}
	}
}

func TestATieIsExplainedFromBothOrientations(t *testing.T) {
	w := blockTable(1, Orientation{}, spoil([]rules.Square{square("d1"), square("e1")}))
	got := w.refusal(t).Error()
	for _, want := range []string{
		"north and the a-file on White's left:\n d1 (at -9.5 11 12.5) has a white king, and needs a white queen.",
		"north and the a-file on White's right:\n d8 (at -8.5 11 5.5) has a black king, and needs a black queen.",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
}
