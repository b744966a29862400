package mainmenu_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

const opening = "e4 e5 Nf3 Nc6"

// club is a server with one board, the park.
type club struct {
	*gametest.Server
	t             *testing.T
	ann, bob, cat *gametest.Player
}

func newClub(t *testing.T) *club {
	t.Parallel()
	c := &club{Server: gametest.Config{Settings: map[string]any{"think_time": 0.02}}.New(t, chesscraft.New()), t: t}
	c.ann, c.bob, c.cat = c.Join("Ann"), c.Join("Bob"), c.Join("Cat")
	c.console("chess board create park 100 63 100 north")
	return c
}

func (c *club) console(line string) {
	c.t.Helper()
	if _, err := c.Console(line); err != nil {
		c.t.Fatal(err)
	}
}

// start seats Ann as White and Bob as Black, with no clock, and plays some moves.
func (c *club) start(moves string) {
	c.ann.Run("chess play park white none")
	c.bob.Run("chess play park black none")
	for i, move := range strings.Fields(moves) {
		[]*gametest.Player{c.ann, c.bob}[i%2].Run("chess move " + move)
	}
}

// click opens the menu, presses some buttons, and returns what the player is told meanwhile.
func (c *club) click(p *gametest.Player, buttons ...string) string {
	c.t.Helper()
	p.Heard()
	p.Run("chess")
	for _, name := range buttons {
		c.t.Log(dump(p))
		p.Choose(name)
	}
	c.t.Log(dump(p))
	return p.Heard()
}

// offered returns the names of the buttons on the page that some buttons lead to.
func (c *club) offered(p *gametest.Player, buttons ...string) string {
	c.t.Helper()
	c.click(p, buttons...)
	open, _ := p.Menu()
	var names []string
	for _, b := range open.Buttons {
		names = append(names, b.Name.String())
	}
	p.Dismiss()
	return strings.Join(names, " | ")
}

// dump writes out a player's window, for reading with -v.
func dump(p *gametest.Player) string {
	open, _ := p.Menu()
	text := fmt.Sprintf("%s sees %q, of %d rows", p.Name, open.Title, open.Rows)
	for _, b := range open.Buttons {
		text += fmt.Sprintf("\n%d,%d %s %v %v", b.Slot/9, b.Slot%9, strings.TrimPrefix(b.Item, "minecraft:"), b.Name, b.Lore)
	}
	return text
}

func (c *club) want(got string, words ...string) {
	c.t.Helper()
	for _, each := range words {
		if !strings.Contains(got, each) {
			c.t.Errorf("no %q in %q", each, got)
		}
	}
}

func (c *club) wantNo(got string, words ...string) {
	c.t.Helper()
	for _, each := range words {
		if strings.Contains(got, each) {
			c.t.Errorf("%q is in %q", each, got)
		}
	}
}

func (c *club) wantAll(got, want string) {
	c.t.Helper()
	if got != want {
		c.t.Errorf(" got %q\nwant %q", got, want)
	}
}

// square returns a block of the park's floor, by its file and rank from 0.
func (*club) square(file, rank int) voxel.Pos {
	return voxel.Pos{X: 100 + 5*file, Y: 63, Z: 100 - 5*rank}
}
