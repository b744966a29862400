package chesscraft_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/stylecfg"
	"github.com/parlormc/parlor/pkg/voxel"
)

// developed is two moves a side, after which a game can no longer be aborted.
const developed = "e4 e5 Nf3 Nc6"

const opening = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"

// park is a server with one board of the standard sizes, whose a1 is at 100 63 100.
type park struct {
	*gametest.Server
	t        *testing.T
	facing   voxel.Direction
	set      stylecfg.Set
	ann, bob *gametest.Player
}

func newPark(t *testing.T, config gametest.Config, facing voxel.Direction) *park {
	style, err := stylecfg.NewLibrary(config.Dir).Load("standard")
	if err != nil {
		t.Fatal(err)
	}
	p := &park{Server: config.New(t, chesscraft.New()), t: t, facing: facing, set: style.Set}
	if _, err := p.Console("chess board create park 100 63 100 " + facing.String()); err != nil {
		t.Fatal(err)
	}
	p.ann, p.bob = p.Join("Ann"), p.Join("Bob")
	return p
}

func emptyPark(t *testing.T) *park { return newPark(t, gametest.Config{}, voxel.North) }

// start seats Ann as White and Bob as Black, and types some moves.
func (p *park) start(moves string) *park {
	p.t.Helper()
	p.ann.Run("chess play park")
	p.bob.Run("chess play park")
	// Unusual terms are only shown at first. With usual ones there is nothing to accept.
	_, _ = p.bob.Try("chess accept")
	for i, move := range strings.Fields(moves) {
		p.ann.Heard()
		p.bob.Heard()
		p.mover(i).Run("chess move " + move)
	}
	return p
}

func (p *park) mover(ply int) *gametest.Player { return []*gametest.Player{p.ann, p.bob}[ply%2] }

// floor returns the block in the middle of a square.
func (p *park) floor(square string) voxel.Pos {
	northward := voxel.Pos{X: int(square[0] - 'a'), Z: -int(square[1] - '1')}.Scale(5)
	return voxel.Pos{X: 100, Y: 63, Z: 100}.Add(northward.Turn(voxel.North.To(p.facing)))
}

// click makes a move such as "e2e4" by clicking a piece and then the floor.
func (p *park) click(who *gametest.Player, move string) {
	who.Click(p.floor(move[:2]).Up(1))
	who.Click(p.floor(move[2:]))
}

// seen reads the position from the blocks, as the first field of FEN.
func (p *park) seen() string {
	var ranks []string
	for _, rank := range "87654321" {
		row := ""
		for _, file := range "abcdefgh" {
			row += p.pieceOn(string(file) + string(rank))
		}
		for n := 8; n > 0; n-- {
			row = strings.ReplaceAll(row, strings.Repeat(".", n), string(rune('0'+n)))
		}
		ranks = append(ranks, row)
	}
	return strings.Join(ranks, "/")
}

func (p *park) pieceOn(square string) string {
	room := voxel.Span(p.floor(square).Up(1), p.floor(square).Up(6)).Grow(voxel.Pos{X: 2, Z: 2})
	visible := voxel.NewBuilder(room)
	for at, state := range p.Blocks(game.Region{World: gametest.World, Box: room}).All() {
		if state.Name() == "light" {
			state = voxel.Air
		}
		visible.Set(room.Min.Add(at), state)
	}
	blocks := visible.Volume()
	if reflect.DeepEqual(blocks.Palette(), []voxel.State{voxel.Air}) {
		return "."
	}
	holds := func(model *voxel.Volume, heading voxel.Direction) bool {
		want := voxel.NewBuilder(room)
		want.Fill(room, voxel.Air)
		want.Paste(room.Min.Add(voxel.Pos{X: 1, Z: 1}), model.Turn(voxel.West.To(heading)))
		return reflect.DeepEqual(blocks, want.Volume())
	}
	for letter, white := range p.set.White {
		if holds(white, p.facing) {
			return letter
		}
		if holds(p.set.Black[letter], p.facing.Turn(2)) {
			return strings.ToLower(letter)
		}
	}
	return "?"
}

func (p *park) position() string {
	placement, _, _ := strings.Cut(p.ann.Run("chess fen park"), " ")
	return placement
}

func (p *park) wantPosition(want string) {
	p.t.Helper()
	if told, seen := p.position(), p.seen(); told != want || seen != want {
		p.t.Errorf("want %s\n FEN %s\nseen %s", want, told, seen)
	}
}

// marked returns the squares whose floor has a block of this kind.
func (p *park) marked(name string) string {
	var squares []string
	for _, file := range "abcdefgh" {
		for _, rank := range "12345678" {
			centre := p.floor(string(file) + string(rank))
			floor := game.Region{World: gametest.World, Box: voxel.Span(centre, centre).Grow(voxel.Pos{X: 2, Z: 2})}
			for _, state := range p.Blocks(floor).Palette() {
				if state.Name() == name {
					squares = append(squares, string(file)+string(rank))
				}
			}
		}
	}
	return strings.Join(squares, " ")
}

func wantWords(t *testing.T, got, words string) {
	t.Helper()
	if !strings.Contains(got, words) {
		t.Errorf("got %q, want the words %q", got, words)
	}
}

func wantRefusal(t *testing.T, try func(string) (string, error), line, words string) {
	t.Helper()
	if answer, err := try(line); err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("/%s: got %q and the refusal %v, want a refusal with %q", line, answer, err, words)
	}
}

func wantEqual[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
