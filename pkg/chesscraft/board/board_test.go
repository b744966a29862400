package board_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/stylecfg"
	"github.com/parlormc/parlor/pkg/voxel"
)

// everyBoard runs a test on odd and even squares, facing each way, across the world's axes.
func everyBoard(t *testing.T, test func(*testing.T, *board.Board)) {
	style, err := stylecfg.NewLibrary("").Load("standard")
	if err != nil {
		t.Fatal(err)
	}
	style.Board.HighlightWhite, style.Board.HighlightBlack = "minecraft:on_white", "minecraft:on_black"
	for _, style.Board.SquareSize = range []int{3, 4, 5, 6} {
		for facing := range voxel.Direction(4) {
			t.Run(fmt.Sprint(style.Board.SquareSize, facing), func(t *testing.T) {
				test(t, &board.Board{Style: style, Origin: voxel.Pos{X: -3, Y: 70, Z: 2}, Facing: facing})
			})
		}
	}
}

func square(name string) rules.Square { return rules.SquareAt(int(name[0]-'a'), int(name[1]-'1')) }

func at(d board.Drawing, p voxel.Pos) voxel.State { return d.Volume.At(p.Sub(d.Origin)) }

func TestA1IsAtTheOriginAndH8ToWhitesFarRight(t *testing.T) {
	everyBoard(t, func(t *testing.T, b *board.Board) {
		side := b.Style.Board.SquareSize
		before := map[int]int{3: 1, 4: 1, 5: 2, 6: 2}[side]
		corner := b.Origin.Sub(voxel.Pos{X: before, Z: before})
		a1 := voxel.Span(corner, corner.Add(voxel.Pos{X: side - 1, Z: side - 1}))
		for name, ways := range map[string][4]voxel.Pos{
			"a1": {},
			"a8": {{Z: -7}, {X: 7}, {Z: 7}, {X: -7}},
			"h8": {{X: 7, Z: -7}, {X: 7, Z: 7}, {X: -7, Z: 7}, {X: -7, Z: -7}},
		} {
			if got, want := b.Square(square(name)), a1.Move(ways[b.Facing].Scale(side)); got != want {
				t.Errorf("%s is %v, want %v", name, got, want)
			}
		}
	})
}

func TestTheShellIsSquaresInAFrameUnderGlass(t *testing.T) {
	everyBoard(t, func(t *testing.T, b *board.Board) {
		style, shell := b.Style.Board, b.Shell()
		width, counts := 8*style.SquareSize+6, map[voxel.State]int{}
		for _, state := range shell.Volume.All() {
			if state.Name() == "light" {
				state = voxel.Air
			}
			counts[state]++
		}
		const panel = 8 * 3
		half, air := 32*style.SquareSize*style.SquareSize, (width-2)*(width-2)*6
		for state, want := range map[voxel.State]int{
			style.WhiteSquare: half, style.BlackSquare: half, style.Frame: width*width - 2*half + panel,
			voxel.Air: air - panel, style.Enclosure: width*width*7 - air,
		} {
			if counts[state] != want {
				t.Errorf("%d of %s, want %d", counts[state], state, want)
			}
		}
		if at(shell, b.Origin) != style.BlackSquare || at(shell, b.Square(square("h1")).Max) != style.WhiteSquare {
			t.Error("a1 must be dark and h1 light")
		}
		for p := range b.Bounds().Layers(70, 70).All() {
			s, on := b.SquareUnder(p.Up(4))
			if on == (at(shell, p) == style.Frame) || on && !b.Square(s).Contains(p) {
				t.Fatalf("%v is taken for %v (%t)", p, s, on)
			}
		}
	})
}

func TestPiecesAndPlayersStandOnTheirSideAndFaceTheOther(t *testing.T) {
	everyBoard(t, func(t *testing.T, b *board.Board) {
		for side, home := range map[rules.Colour]string{rules.White: "e1", rules.Black: "e8"} {
			knight := b.Piece(rules.Piece{Colour: side, Kind: rules.Knight}, square(home))
			floor, body := b.Square(square(home)), knight.Volume.Bounds().Move(knight.Origin)
			if !floor.Contains(body.Min.Up(-1)) || !floor.Contains(body.Layers(70, 70).Max) {
				t.Errorf("%v's knight at %v is off %v", side, body, floor)
			}
			head, forward := knight.Origin.Add(voxel.Pos{X: 1, Y: 4, Z: 1}), b.Facing.Turn(voxel.Turn(2*side)).Step()
			if at(knight, head.Add(forward)) != voxel.None || at(knight, head.Sub(forward)) == voxel.None {
				t.Errorf("%v's knight does not have its ears at the back", side)
			}
			feet := b.Behind(side, 1)
			if s, _ := b.SquareUnder(feet.Add(forward)); s != square(home) || at(b.Shell(), feet.Up(-1)) != b.Style.Board.Frame {
				t.Errorf("%v stands at %v, which is not on the frame behind %s", side, feet, home)
			}
		}
	})
}

// picture draws what marks put on a square.
func picture(b *board.Board, s rules.Square, marks ...board.Drawing) string {
	var out strings.Builder
	floor := b.Square(s)
	for p := range floor.All() {
		cell := "."
		for _, mark := range marks {
			if at(mark, p) != voxel.None {
				cell = "#"
			}
		}
		if out.WriteString(cell); p.X == floor.Max.X {
			out.WriteString(" ")
		}
	}
	return strings.TrimSpace(out.String())
}

func TestHighlightStyles(t *testing.T) {
	corners := map[int]string{3: "#.# ... #.#", 4: "#..# .... .... #..#", 5: "#...# ..... ..... ..... #...#", 6: "#....# ...... ...... ...... ...... #....#"}
	edges := map[int]string{3: "### #.# ###", 4: "#### #..# #..# ####", 5: "##### #...# #...# #...# #####", 6: "###### #....# #....# #....# #....# ######"}
	move := rules.Move{From: square("g1"), To: square("f3")}
	everyBoard(t, func(t *testing.T, b *board.Board) {
		side := b.Style.Board.SquareSize
		for _, s := range []rules.Square{move.From, move.To} {
			draw := func(style stylecfg.HighlightStyle) string {
				b.Style.Board.HighlightStyle = style
				return picture(b, s, b.LastMove(move)...)
			}
			for _, pair := range [][2]string{
				{strings.Trim(draw(stylecfg.HighlightNone), ". "), ""},
				{draw(stylecfg.HighlightCorners), corners[side]},
				{draw(stylecfg.HighlightEdges), edges[side]},
				{strings.Trim(picture(b, s, b.Check(s)), "# "), ""},
				{picture(b, s, b.Selection(s)), edges[side]},
				{picture(b, s, b.Destination(s, true)), edges[side]},
			} {
				if pair[0] != pair[1] {
					t.Errorf("%v has %q, want %q", s, pair[0], pair[1])
				}
			}
			if got := draw(stylecfg.HighlightCheckered); strings.Contains(got, "##") || strings.Contains(got, "..") ||
				strings.Fields(got)[0] == strings.Fields(got)[1] {
				t.Errorf("%v is checkered as %q", s, got)
			}
			if got := picture(b, s, b.Destination(s, false)); !strings.Contains(got, "#") || strings.Contains(got, " #") {
				t.Errorf("%v is offered as %q", s, got)
			}
		}
	})
}

func TestALineJoinsTheSquaresInTheMaterialOfEach(t *testing.T) {
	everyBoard(t, func(t *testing.T, b *board.Board) {
		b.Style.Board.HighlightStyle = stylecfg.HighlightLine
		line := b.LastMove(rules.Move{From: square("a1"), To: square("b3")})[0]
		materials, length := map[string]voxel.State{}, 0
		for p, state := range line.Volume.All() {
			s, _ := b.SquareUnder(p.Add(line.Origin))
			materials[s.String()] = state
			length++
		}
		if at(line, b.Origin) != "minecraft:on_black" || materials["b3"] != "minecraft:on_white" || length != 2*b.Style.Board.SquareSize {
			t.Errorf("the line has %d blocks: %v", length, materials)
		}
	})
}
