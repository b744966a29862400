package tournaments_test

import (
	"fmt"
	"maps"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

// tenMoves make a game count in full.
const tenMoves = "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5 b4 b5"

var gameStarted = regexp.MustCompile(`The game has started\. You are White against (\w+)`)

// club is a server with some boards, and players whose chat is kept. It is noon on Tuesday, 1 January 2030.
type club struct {
	*gametest.Server
	t       *testing.T
	names   []string
	players map[string]*gametest.Player
	chats   map[string]string
	// started are the games that have begun and that the test has yet to take, as White's name and Black's.
	started [][2]string
}

func newClub(t *testing.T, boards int, names string, settings map[string]any) *club {
	t.Parallel()
	all := map[string]any{"tournament_time_zone": "UTC"}
	maps.Copy(all, settings)
	c := &club{Server: gametest.Config{Settings: all}.New(t, chesscraft.New()), t: t, players: map[string]*gametest.Player{}, chats: map[string]string{}}
	for i := range boards {
		c.console(fmt.Sprintf("chess board create b%d %d 63 100 north", i+1, 100*(i+1)))
	}
	for _, name := range strings.Fields(names) {
		c.login(name)
	}
	return c
}

func (c *club) login(name string) {
	if c.players[name] == nil {
		c.names = append(c.names, name)
	}
	c.players[name] = c.Join(name)
}

func (c *club) console(line string) string {
	c.t.Helper()
	answer, err := c.Console(line)
	if err != nil {
		c.t.Fatalf("/%s: %v", line, err)
	}
	return answer
}

func (c *club) run(name, words string) string {
	c.t.Helper()
	return c.players[name].Run("chess " + words)
}

// begin creates a tournament, has everybody join, and starts it.
func (c *club) begin(words string) {
	c.t.Helper()
	c.console("chess tournament create " + words)
	for _, name := range c.names {
		c.run(name, "tournament join")
	}
	c.console("chess tournament start")
}

func (c *club) listen() {
	for _, name := range c.names {
		heard := c.players[name].Heard()
		c.chats[name] += heard + "\n"
		for _, found := range gameStarted.FindAllStringSubmatch(heard, -1) {
			c.started = append(c.started, [2]string{name, found[1]})
		}
	}
}

// next waits for a game to begin.
func (c *club) next() [2]string {
	c.t.Helper()
	for range 200 {
		if c.listen(); len(c.started) > 0 {
			first := c.started[0]
			c.started = c.started[1:]
			return first
		}
		c.Advance(time.Second)
	}
	c.t.Fatalf("no game began: %v", c.chats)
	return [2]string{}
}

func (c *club) move(pair [2]string, moves string) {
	c.t.Helper()
	for i, move := range strings.Fields(moves) {
		c.run(pair[i%2], "move "+move)
	}
}

// play has the player who is later in the alphabet resign after some moves.
func (c *club) play(pair [2]string, moves string) {
	c.t.Helper()
	c.move(pair, moves)
	c.run(max(pair[0], pair[1]), "resign confirm")
}

// wantHeard checks all that a player has been told since it was last called for them.
func (c *club) wantHeard(name string, words ...string) {
	c.t.Helper()
	c.listen()
	wantWords(c.t, c.chats[name], words...)
	c.chats[name] = ""
}

func (c *club) wantStandings(words ...string) {
	c.t.Helper()
	wantWords(c.t, c.console("chess tournament standings"), words...)
}

func (c *club) wantBanner(name, words string) {
	c.t.Helper()
	shown := ""
	for _, banner := range gametest.Parts[game.Banner](c.Server) {
		if banner.Player == c.players[name].ID {
			shown += banner.Text.String()
		}
	}
	if shown != words {
		c.t.Errorf("%s's banner is %q, want %q", name, shown, words)
	}
}

// paid runs the errands, and returns their commands and the events of tournaments.
func (c *club) paid() (commands []string, events []map[string]string) {
	for _, errand := range c.RunErrands() {
		if errand.Command != "" {
			commands = append(commands, errand.Command)
		} else if errand.Event == "chess.tournament" {
			events = append(events, errand.Data)
		}
	}
	return commands, events
}

func wantWords(t *testing.T, got string, words ...string) {
	t.Helper()
	for _, each := range words {
		if !strings.Contains(got, each) {
			t.Errorf("want the words %q in:\n%s", each, got)
		}
	}
}

func wantRefusal(t *testing.T, try func(string) (string, error), words, refusal string) {
	t.Helper()
	if answer, err := try("chess tournament " + words); err == nil || !strings.Contains(err.Error(), refusal) {
		t.Errorf("%s: got %q and the refusal %v, want a refusal with %q", words, answer, err, refusal)
	}
}
