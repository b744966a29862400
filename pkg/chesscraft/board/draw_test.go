package board_test

import (
	"encoding/json"
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/stylecfg"
	"github.com/parlormc/parlor/pkg/voxel"
)

func stock(t *testing.T, name string) stylecfg.Style {
	t.Helper()
	style, err := stylecfg.NewLibrary().Load(name)
	if err != nil {
		t.Fatal(err)
	}
	return style
}

func TestStrutsAreTheCornerPostsAndTheRimOfTheRoof(t *testing.T) {
	everyBoard(t, func(t *testing.T, b *board.Board) {
		b.Style.Board.Struts = "minecraft:strut"
		size := b.Bounds().Size()
		for p, state := range b.Shell().Volume.All() {
			faces := 0
			for _, on := range []bool{p.X%(size.X-1) == 0, p.Z%(size.Z-1) == 0, p.Y == size.Y-1} {
				if on {
					faces++
				}
			}
			if (state == "minecraft:strut") != (faces >= 2 && p.Y > 0) {
				t.Fatalf("%s at %v", state, p)
			}
		}
	})
}

func TestAnEnclosureOfPanesIsJoinedUp(t *testing.T) {
	b := &board.Board{Style: stock(t, "standard")}
	b.Style.Board.Enclosure = "minecraft:glass_pane[east=false,north=false,south=false,west=false]"
	northWall := b.Bounds().Min.Add(voxel.Pos{X: 1, Y: 1})
	if got := at(b.Shell(), northWall); got != "minecraft:glass_pane[east=true,north=false,south=false,west=true]" {
		t.Errorf("got %s", got)
	}
}

// dimmest spreads the shell's light through its air as Minecraft does, and returns the lowest level.
func dimmest(b *board.Board) int {
	shell, levels := b.Shell().Volume, map[voxel.Pos]int{}
	var front []voxel.Pos
	dark := 0
	for p, state := range shell.All() {
		if state == "minecraft:light[level=12]" {
			levels[p], front = 12, append(front, p)
		}
		if state == voxel.Air {
			dark++
		}
	}
	level := 12
	for ; dark > 0 && level > 0; level-- {
		var next []voxel.Pos
		for _, p := range front {
			for _, step := range []voxel.Pos{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {Z: 1}, {Z: -1}} {
				if q := p.Add(step); levels[q] == 0 && shell.At(q) == voxel.Air {
					levels[q], next = level, append(next, q)
					dark--
				}
			}
		}
		front = next
	}
	return level
}

func TestLightReachesAllTheAirOfALitBoard(t *testing.T) {
	for _, size := range [][3]int{{3, 2, 3}, {5, 3, 6}, {6, 8, 7}, {13, 2, 14}} {
		style := stock(t, "standard")
		style.Board.SquareSize, style.Board.FrameWidth, style.Board.Height = size[0], size[1], size[2]
		style.Board.LightLevel = 12
		b := &board.Board{Style: style, Facing: voxel.East}
		if got := dimmest(b); got < 3 {
			t.Errorf("%v: some air is at level %d", size, got)
		}
		for s := range rules.Square(64) {
			if corner := b.Square(s).Max.Up(1); at(b.Shell(), corner).Name() != "light" {
				t.Errorf("%v: %v has no light in its corner", size, s)
			}
		}
		style.Board.LightLevel = 0
		for _, state := range (&board.Board{Style: style}).Shell().Volume.Palette() {
			if state.Name() == "light" {
				t.Errorf("%v: an unlit board has %s", size, state)
			}
		}
	}
}

func TestTheLargestShellFitsInOneMessage(t *testing.T) {
	b := &board.Board{Style: stock(t, "standard")}
	b.Style.Board.SquareSize, b.Style.Board.FrameWidth, b.Style.Board.Height = 32, 32, 128
	if data, err := json.Marshal(b.Shell().Volume); err != nil || len(data) > 1<<20-8<<10 {
		t.Errorf("it takes %d bytes (%v)", len(data), err)
	}
}

func TestEveryStockKnightLooksAtTheOpponent(t *testing.T) {
	for _, name := range []string{"standard", "club", "monument"} {
		style := stock(t, name)
		for facing := range voxel.Direction(4) {
			b := &board.Board{Style: style, Facing: facing}
			for side, squares := range map[rules.Colour][2]string{rules.White: {"b1", "b2"}, rules.Black: {"b8", "b7"}} {
				knight, home := b.Piece(rules.Piece{Colour: side, Kind: rules.Knight}, square(squares[0])), b.Square(square(squares[0]))
				ahead := b.Square(square(squares[1])).Min.Sub(home.Min)
				// The muzzle overhangs more than the mane does.
				reach := map[bool]int{}
				for p := range knight.Volume.All() {
					if p.Y > knight.Volume.Size().Y/2 && knight.Volume.At(p.Up(-2)) == voxel.None {
						fromMiddle := p.Add(knight.Origin).Scale(2).Sub(home.Min.Add(home.Max))
						if along := fromMiddle.X*ahead.X + fromMiddle.Z*ahead.Z; along != 0 {
							reach[along > 0]++
						}
					}
				}
				if reach[true] <= reach[false] {
					t.Errorf("%s facing %v: %v's knight overhangs by %d blocks in front and %d behind", name, facing, side, reach[true], reach[false])
				}
			}
		}
	}
}

func TestSignsTurnWithTheirPiece(t *testing.T) {
	model := voxel.NewBuilder(voxel.Box{Max: voxel.Pos{X: 1, Y: 1, Z: 2}})
	frontRight := voxel.Pos{Y: 1}
	model.Set(frontRight, "minecraft:oak_wall_sign[facing=west]")
	everyBoard(t, func(t *testing.T, b *board.Board) {
		models, signs := map[string]*voxel.Volume{"K": model.Volume()}, map[string][]stylecfg.Sign{"K": {{Pos: frontRight, Lines: []string{"Hi"}}}}
		b.Style.Set = stylecfg.Set{White: models, Black: models, WhiteSigns: signs, BlackSigns: signs}
		for _, side := range []rules.Colour{rules.White, rules.Black} {
			king := rules.Piece{Colour: side, Kind: rules.King}
			sign := b.Signs(king, square("c5"))[0]
			if got := at(b.Piece(king, square("c5")), sign.Pos); got.Properties()["facing"] != b.Heading(side).String() || sign.Lines[0] != "Hi" {
				t.Errorf("%v's text %v is on %q", side, sign, got)
			}
		}
	})
}
