package stylecfg_test

import (
	"os"
	"slices"
	"testing"

	"github.com/parlormc/parlor/pkg/stylecfg"
	"github.com/parlormc/parlor/pkg/voxel"
)

func TestStockStylesAreFlawless(t *testing.T) {
	report := stylecfg.NewLibrary().Reload()
	if len(report.Problems) > 0 || !slices.Equal(report.Loaded, []string{"club", "courtyard", "monument", "pocket", "standard"}) {
		t.Errorf("got %+v", report)
	}
}

// ChessCraft's files are not ours to ship.
func chessCraft(t *testing.T) *stylecfg.Library {
	const dir = "../../../shared/testdata/chesscraft"
	if _, err := os.Stat(dir); err != nil {
		t.Skip("no copy of ChessCraft's styles")
	}
	return stylecfg.NewLibrary(dir)
}

func TestChessCraftsOwnStylesLoad(t *testing.T) {
	library := chessCraft(t)
	if report := library.Reload(); len(report.Failed) > 0 {
		t.Errorf("got %+v", report)
	}
	for name, warnings := range map[string]int{"entity": 2, "huge": 0, "large": 1, "open": 0, "sandwood": 0, "small": 0, "standard": 0} {
		if got := load(t, library, name).Warnings; len(got) != warnings {
			t.Errorf("%s: %v", name, got)
		}
	}
	if style := load(t, library, "entity"); style.Board.SquareSize != 2 || style.Set.BlackMobs["B"].Type != "minecraft:wither_skeleton" {
		t.Errorf("the entity style is %+v", style)
	}
}

// The set was drawn for a version that mirrored shapes, so the last ChessCraft left four torches in the air too.
func TestTheLargeSetsTorchesAndLaddersHangAsInChessCraft(t *testing.T) {
	set := load(t, chessCraft(t), "large").Set
	for turn := range voxel.Turn(4) {
		var hung, held int
		for _, model := range set.White {
			model = model.Turn(turn)
			for p, state := range model.All() {
				if facing, err := voxel.ParseDirection(state.Properties()["facing"]); err == nil {
					hung++
					if behind := model.At(p.Sub(facing.Step())); behind != voxel.None && !behind.IsAir() {
						held++
					}
				}
			}
		}
		if hung != 24 || held != 20 {
			t.Errorf("after %d turns, %d of %d have a block behind them", turn, held, hung)
		}
	}
}
