package chesscraft_test

import (
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

func parkWith(t *testing.T, settings map[string]any) *park {
	return newPark(t, gametest.Config{Settings: settings, Dir: t.TempDir()}, voxel.North)
}

// given has Ann, who will be White, set the terms of the game with some commands.
func (p *park) given(commands ...string) *park {
	p.t.Helper()
	for _, command := range commands {
		p.ann.Run("chess " + command)
	}
	return p
}

// moves types moves from a ply on, and forgets what was said before each.
func (p *park) moves(ply int, moves string) *park {
	p.t.Helper()
	for i, move := range strings.Fields(moves) {
		p.ann.Heard()
		p.bob.Heard()
		p.mover(ply + i).Run("chess move " + move)
	}
	return p
}

// signAt finds the sign whose first line is name.
func (p *park) signAt(name string) voxel.Pos {
	p.t.Helper()
	for _, sign := range gametest.Parts[game.Sign](p.Server) {
		if sign.Lines[0].Text.String() == name {
			return sign.Pos
		}
	}
	p.t.Fatalf("no sign reads %q", name)
	return voxel.Pos{}
}

// sign returns what a sign says below its name.
func (p *park) sign(name string) string { return strings.Join(p.Sign(p.signAt(name))[1:], " / ") }

func (p *park) press(who *gametest.Player, name string) { who.Click(p.signAt(name)) }

func (p *park) wantClocks(white, black string) {
	p.t.Helper()
	wantEqual(p.t, "the clocks", p.sign("White clock")+", "+p.sign("Black clock"), "Time "+white+", Time "+black)
}

func (p *park) console(line string) string {
	p.t.Helper()
	answer, err := p.Console(line)
	if err != nil {
		p.t.Fatalf("%s: %v", line, err)
	}
	return answer
}

func follow(who *gametest.Player, label string) { who.Run(who.Link(label)) }

func isVisiting(who *gametest.Player) bool {
	_, visiting := who.Visit()
	return visiting
}

func hasMenu(who *gametest.Player) bool {
	_, open := who.Menu()
	return open
}
