package review_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	// In scholars, Black's third move allows mate.
	scholars = "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7#"
	// In italian, White gives the queen away at the tenth move.
	italian = "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6 O-O O-O Re1 a6 Nbd2 Ba7 Qa4 h6 Qxc6 bxc6"
	// analysisTime is enough for an analysis to be made and noticed.
	analysisTime = 3 * time.Second
	withheld     = "No evaluation"
)

// club is a server with the boards park, whose a1 is at 100 63 100, and yard.
type club struct {
	*gametest.Server
	t                  *testing.T
	ann, bob, cat, dan *gametest.Player
}

func newClub(t *testing.T) *club { return emptyClub(t, chesscraft.New()).withBoards() }

func (c *club) withBoards() *club {
	for i, name := range []string{"park", "yard"} {
		if _, err := c.Console(fmt.Sprintf("chess board create %s %d 63 100 north", name, 100*(i+1))); err != nil {
			c.t.Fatal(err)
		}
	}
	return c
}

func emptyClub(t *testing.T, games ...game.Game) *club {
	t.Parallel()
	c := &club{Server: gametest.Config{Settings: map[string]any{"think_time": 0.02}}.New(t, append(games, keptGames())...), t: t}
	c.ann, c.bob, c.cat, c.dan = c.Join("Ann"), c.Join("Bob"), c.Join("Cat"), c.Join("Dan")
	return c
}

// start seats two players, and types some moves.
func start(white, black *gametest.Player, board, moves string) {
	white.Run("chess play " + board + " white")
	black.Run("chess play " + board + " black")
	for i, move := range strings.Fields(moves) {
		[]*gametest.Player{white, black}[i%2].Run("chess move " + move)
	}
}

// finish has Ann and Bob play a game at the park, which Ann resigns unless it ends in mate.
func (c *club) finish(moves string) {
	start(c.ann, c.bob, "park", moves)
	if !strings.HasSuffix(moves, "#") {
		c.ann.Run("chess resign confirm")
	}
	c.ann.Heard()
	c.bob.Heard()
}

// analysed has Ann review a game until its analysis is ready, and returns what she was told.
func (c *club) analysed(moves string) string {
	c.finish(moves)
	c.ann.Run("chess review")
	c.Advance(analysisTime)
	return c.ann.Heard()
}

// do gives commands, and returns what the player is told after the last.
func do(p *gametest.Player, lines ...string) string {
	for _, line := range lines {
		p.Heard()
		p.Run(line)
	}
	return p.Heard()
}

func (c *club) bar(p *gametest.Player) string {
	for _, banner := range gametest.Parts[game.Banner](c.Server) {
		if banner.Player == p.ID {
			return banner.Text.String()
		}
	}
	return ""
}

func (c *club) sidebar(p *gametest.Player) (lines string) {
	for _, sidebar := range gametest.Parts[game.Sidebar](c.Server) {
		for _, line := range sidebar.Lines {
			if slices.Contains(sidebar.Players, p.ID) {
				lines += line.Text.String() + "\n"
			}
		}
	}
	return lines
}

// wantPosition checks the position at a player's board against that after some moves.
func (c *club) wantPosition(p *gametest.Player, moves string) {
	c.t.Helper()
	if got, want := p.Run("chess fen"), fenAfter(c.t, moves); got != want {
		c.t.Errorf("the board shows %s, want %s after %q", got, want, moves)
	}
}

func fenAfter(t *testing.T, moves string) string {
	t.Helper()
	var g rules.Game
	for text := range strings.FieldsSeq(moves) {
		move, err := g.Parse(text)
		if err == nil {
			_, err = g.Play(move)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return g.FEN()
}

// firstPlies returns the beginning of a list of moves.
func firstPlies(moves string, n int) string { return strings.Join(strings.Fields(moves)[:n], " ") }

// floor returns the middle of one of the park's squares.
func floor(square string) voxel.Pos {
	return voxel.Pos{X: 100 + 5*int(square[0]-'a'), Y: 63, Z: 100 - 5*int(square[1]-'1')}
}

// wantRings checks how many of the park's squares are highlighted.
func (c *club) wantRings(count int) {
	c.t.Helper()
	var rings []string
	for s := range rules.Square(64) {
		edge := floor(s.String()).Add(voxel.Pos{X: 2})
		if c.Blocks(game.Region{World: gametest.World, Box: voxel.Span(edge, edge)}).Palette()[0].Name() == "yellow_wool" {
			rings = append(rings, s.String())
		}
	}
	if len(rings) != count {
		c.t.Errorf("the squares %v are highlighted, want %d", rings, count)
	}
}

func want(t *testing.T, got string, words ...string) {
	t.Helper()
	for _, each := range words {
		if !strings.Contains(got, each) {
			t.Errorf("no %q in %q", each, got)
		}
	}
}

func wantNo(t *testing.T, got string, words ...string) {
	t.Helper()
	for _, each := range words {
		if strings.Contains(got, each) {
			t.Errorf("%q is in %q", each, got)
		}
	}
}

func wantRefusal(t *testing.T, p *gametest.Player, line, words string) {
	t.Helper()
	if answer, err := p.Try(line); err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("/%s: got %q and the refusal %v, want a refusal with %q", line, answer, err, words)
	}
}
