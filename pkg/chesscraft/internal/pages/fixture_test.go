package pages_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

const (
	// In scholars, Black's third move allows mate.
	scholars = "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7#"
	siteURL  = "https://example.org/play"
	park     = "/chess/boards/park"
)

// club is a server with the boards park and yard, whose site is behind a proxy.
type club struct {
	*gametest.Server
	t                  *testing.T
	ann, bob, cat, dan *gametest.Player
}

func newClub(t *testing.T) *club { return clubOf(t, chesscraft.New()) }

func clubOf(t *testing.T, chess game.Game) *club {
	t.Parallel()
	config := gametest.Config{Settings: map[string]any{"think_time": 0.02}, WebURL: siteURL}
	c := &club{Server: config.New(t, chess), t: t}
	for i, name := range []string{"park", "yard"} {
		c.console(fmt.Sprintf("chess board create %s %d 63 100 north", name, 100*(i+1)))
	}
	c.ann, c.bob, c.cat, c.dan = c.Join("Ann"), c.Join("Bob"), c.Join("Cat"), c.Join("Dan")
	return c
}

func (c *club) console(line string) {
	c.t.Helper()
	if _, err := c.Console(line); err != nil {
		c.t.Fatalf("/%s: %v", line, err)
	}
}

// start seats two players at a board, which may be followed by terms, and types some moves.
func start(white, black *gametest.Player, board, moves string) {
	white.Run("chess play " + board + " white")
	black.Run("chess play " + board + " black")
	move(white, black, moves)
}

func move(first, second *gametest.Player, moves string) {
	for i, each := range strings.Fields(moves) {
		[]*gametest.Player{first, second}[i%2].Run("chess move " + each)
	}
}

// review has a player look at their last game until its analysis is kept.
func (c *club) review(p *gametest.Player) {
	p.Run("chess review")
	c.Advance(3 * time.Second)
	p.Run("chess leave")
}

func (c *club) get(path string) gametest.Page {
	c.t.Helper()
	page := c.Get(path)
	if page.Status != http.StatusOK {
		c.t.Fatalf("%s has the status %d: %s", path, page.Status, page.Text())
	}
	return page
}

// field returns a part of a page's JSON, as JSON. Its keys and indexes have dots between them.
func (c *club) field(path, keys string) string {
	c.t.Helper()
	value := json.RawMessage(c.get(path).Body)
	for key := range strings.SplitSeq(keys, ".") {
		var object map[string]json.RawMessage
		var list []json.RawMessage
		if json.Unmarshal(value, &object) != nil && json.Unmarshal(value, &list) == nil {
			object = map[string]json.RawMessage{}
			for i, each := range list {
				object[fmt.Sprint(i)] = each
			}
		}
		value = object[key]
	}
	return strings.Join(strings.Fields(string(value)), " ")
}

func (c *club) wantFields(path string, fields map[string]string) {
	c.t.Helper()
	for keys, want := range fields {
		if got := c.field(path, keys); got != want {
			c.t.Errorf("%s has %s as %s, want %s", path, keys, got, want)
		}
	}
}

func (c *club) wantMissing(path string, suffixes ...string) {
	c.t.Helper()
	for _, suffix := range append(suffixes, "") {
		if page := c.Get(path + suffix); page.Status != http.StatusNotFound {
			c.t.Errorf("%s%s has the status %d, want 404", path, suffix, page.Status)
		}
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
