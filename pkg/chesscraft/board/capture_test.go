package board_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/stylecfg"
	"github.com/parlormc/parlor/pkg/voxel"
)

// anyBlock returns a state with all of its properties, as a server reports it.
func anyBlock(random *rand.Rand) voxel.State {
	of := func(values ...string) string { return values[random.IntN(len(values))] }
	way, flag := of(voxel.DirectionNames()...), func() string { return of("true", "false") }
	switch random.IntN(6) {
	case 0:
		return voxel.NewState(of("oak_stairs", "quartz_stairs", "brick_stairs"), map[string]string{
			"facing": way, "half": of("top", "bottom"), "shape": of("straight", "inner_left", "outer_right"), "waterlogged": flag(),
		})
	case 1:
		return voxel.NewState(of("oak_fence", "glass_pane"), map[string]string{
			"north": flag(), "east": flag(), "south": flag(), "west": flag(), "waterlogged": "false",
		})
	case 2:
		return voxel.NewState("birch_log", map[string]string{"axis": of("x", "y", "z")})
	case 3:
		return voxel.NewState("wall_torch", map[string]string{"facing": way})
	case 4:
		return voxel.NewState("white_banner", map[string]string{"rotation": of("0", "3", "9", "14")})
	}
	return voxel.NewState(of("stone", "bricks", "snow_block", "red_wool"), nil)
}

// standing returns what is above a square when a piece is on it.
func standing(b *board.Board, piece rules.Piece, on rules.Square) *voxel.Volume {
	blocks, drawing := voxel.NewBuilder(b.Above(on)), b.Piece(piece, on)
	blocks.Fill(b.Above(on), voxel.Air)
	blocks.Paste(drawing.Origin, drawing.Volume)
	return blocks.Volume()
}

func TestWhatIsBuiltLoadsBackFromItsFile(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	everyBoard(t, func(t *testing.T, b *board.Board) {
		for range 4 {
			set := stylecfg.Set{Name: "mine", White: map[string]*voxel.Volume{}, Black: map[string]*voxel.Volume{}}
			built := map[rules.Piece]*voxel.Volume{}
			for piece, on := range board.Stands() {
				stand := b.Above(on)
				blocks, size := voxel.NewBuilder(stand), stand.Size()
				blocks.Fill(stand, voxel.Air)
				for range 1 << random.IntN(7) {
					blocks.Set(stand.Min.Add(voxel.Pos{X: random.IntN(size.X), Y: random.IntN(size.Y), Z: random.IntN(size.Z)}), anyBlock(random))
				}
				built[piece] = blocks.Volume()
				[]map[string]*voxel.Volume{set.White, set.Black}[piece.Colour][piece.Kind.Letter()], _ = b.Capture(piece.Colour, built[piece])
			}

			again := &board.Board{Style: b.Style, Origin: b.Origin, Facing: b.Facing}
			again.Style.Set = throughFile(t, set)
			for piece, on := range board.Stands() {
				got := standing(again, piece, on)
				for p, want := range built[piece].All() {
					if got.At(p) != want {
						t.Fatalf("%v has %s at %v, want %s", piece, got.At(p), p, want)
					}
				}
			}
		}
	})
}

func throughFile(t *testing.T, set stylecfg.Set) stylecfg.Set {
	t.Helper()
	dir := t.TempDir()
	data, err := stylecfg.EncodeSet(set)
	if err == nil {
		_, err = stylecfg.SaveSet(dir, set.Name, data)
	}
	if err == nil {
		set, err = stylecfg.NewLibrary(dir).LoadSet(set.Name)
	}
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestCapturingAPieceGivesItsModelWhicheverWayItFaces(t *testing.T) {
	everyBoard(t, func(t *testing.T, b *board.Board) {
		for piece, on := range board.Stands() {
			got, _ := b.Capture(piece.Colour, standing(b, piece, on))
			want := []map[string]*voxel.Volume{b.Style.Set.White, b.Style.Set.Black}[piece.Colour][piece.Kind.Letter()]
			if !reflect.DeepEqual(got, want) {
				t.Errorf("%v is %v, want %v", piece, got, want)
			}
		}
	})
}
