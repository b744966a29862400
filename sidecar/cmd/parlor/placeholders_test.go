package main

import (
	"maps"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/sidecar/internal/placeholders"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

// club is the stock games, and the placeholders that a bridge would hold for them.
type club struct {
	*gametest.Server
	t    *testing.T
	held map[string]game.Part
	// queries counts the readings of records and rankings.
	queries int
}

type countedCall struct {
	game.Call
	queries *int
}

func (c countedCall) Standings(topic string) any {
	return countedIndex{c.Call.Standings(topic).(standings.Index), c.queries}
}

type countedIndex struct {
	standings.Index
	queries *int
}

func (c countedIndex) Player(id game.PlayerID) (standings.Record, bool) {
	*c.queries++
	return c.Index.Player(id)
}

func (c countedIndex) Top(by standings.Ranking, skip, limit int) []standings.Record {
	*c.queries++
	return c.Index.Top(by, skip, limit)
}

func newClub(t *testing.T) *club {
	games, c := stockGames(), &club{t: t, held: map[string]game.Part{}}
	source := placeholders.New(games)
	refresh := game.Command{Name: "refresh", Run: func(call game.Call) error {
		maps.Copy(c.held, source.Scene(countedCall{call, &c.queries}, call.Online()))
		return nil
	}}
	c.Server = gametest.Config{Settings: map[string]any{"hex_radius": 24}}.New(t, append(games, game.Game{Name: "test", Commands: []game.Command{refresh}})...)
	c.console("chess board create park pocket 20 63 20 north")
	return c
}

func (c *club) console(line string) {
	c.t.Helper()
	if _, err := c.Console(line); err != nil {
		c.t.Fatalf("%s: %v", line, err)
	}
}

// valuesOf returns what a player's placeholders now are.
func (c *club) valuesOf(player *gametest.Player) map[string]string {
	// Another player does not see who has vanished, and nor does the sidecar when it refreshes.
	c.Join("Bystander").Run("refresh")
	values := map[string]string{}
	for _, owner := range []game.PlayerID{"", player.ID} {
		for _, part := range c.held {
			if part, ok := part.(wire.PlaceholdersPart); ok && part.Player == owner {
				maps.Copy(values, part.Values)
			}
		}
	}
	return values
}

// want takes pairs such as "chess_rating=1016".
func (c *club) want(player *gametest.Player, pairs string) {
	c.t.Helper()
	values := c.valuesOf(player)
	for pair := range strings.FieldsSeq(pairs) {
		name, want, _ := strings.Cut(pair, "=")
		if got, found := values[name]; got != want || !found {
			c.t.Errorf("%s's %s is %q (found: %v), not %q", player.Name, name, got, found, want)
		}
	}
}

func (c *club) foolsMate(white, black *gametest.Player) {
	for i, move := range strings.Fields("f3 e5 g4 Qh4") {
		[]*gametest.Player{white, black}[i%2].Run("chess move " + move)
	}
}

func TestPlaceholdersFollowAnEveningOfChess(t *testing.T) {
	c := newClub(t)
	ann, bob, cy, di := c.Join("Ann"), c.Join("Bob"), c.Join("Cy"), c.Join("Di")
	c.want(ann, "state=idle game= chess_rating=1000 chess_rank=- chess_played=0 chess_top_1_name=- chess_top_wins_10_value=- chess_queue=0")

	ann.Run("chess play park white")
	bob.Run("chess play park")
	cy.Run("chess watch park")
	di.Run("chess play")
	c.want(ann, "state=playing game=chess chess_state=playing settlers_state=idle chess_playing=2 chess_queue=1")
	c.want(cy, "state=watching game=chess")
	c.want(di, "state=queued chess_state=queued")

	di.Run("chess leave")
	c.foolsMate(ann, bob)
	c.want(bob, "state=idle chess_rating=1016 chess_rank=1 chess_wins=1 chess_draws=0 chess_losses=0 chess_played=1 chess_winrate=100 settlers_played=0")
	c.want(ann, "chess_rating=984 chess_rank=2 chess_top_1_name=Bob chess_top_rating_2_value=984 chess_top_losses_1_name=Ann chess_top_3_name=-")

	ann.Quit()
	c.want(ann, "state=offline chess_state=offline chess_rating= chess_top_2_name=Ann")
	c.console("chess void 1 confirm")
	c.want(bob, "chess_rating=1000 chess_rank=- chess_top_1_name=-")
}

func TestPlaceholdersFollowSettlersQueuesAndMatches(t *testing.T) {
	c := newClub(t)
	ann, bob := c.Join("Ann"), c.Join("Bob")
	ann.Run("set.q quick")
	bob.Run("set.q")
	c.want(ann, "state=queued game=settlers settlers_queue=2 settlers_queue_quick=1 settlers_queue_classic=1 settlers_queue_pvp=0 settlers_playing=0")

	bob.Run("set.dq")
	c.console("set.start quick")
	c.Advance(20 * time.Second)
	bob.Run("set.spectate")
	c.want(ann, "state=playing settlers_queue=0 settlers_playing=1")
	c.want(bob, "state=watching settlers_state=watching chess_state=idle")
}

func TestAVanishedPlayerHasThePlaceholdersOfOneWhoIsOffline(t *testing.T) {
	c := newClub(t)
	ann := c.Join("Ann")
	ann.Run("set.q")
	c.want(ann, "state=queued settlers_queue=1 chess_rating=1000")

	ann.Vanished = true
	vanished := c.valuesOf(ann)
	ann.Quit()

	if offline := c.valuesOf(ann); !maps.Equal(vanished, offline) {
		t.Errorf("vanished, she has %v, and offline %v", vanished, offline)
	}
}

func TestPlaceholdersReadTheStandingsOnlyForWhatHasChanged(t *testing.T) {
	c := newClub(t)
	ann := c.Join("Ann")
	c.valuesOf(ann)

	c.queries = 0
	c.valuesOf(ann)
	idle := c.queries
	c.valuesOf(c.Join("Bob"))

	if idle != 0 || c.queries != len(stockGames()) {
		t.Errorf("%d queries for no change, and %d for a login", idle, c.queries)
	}
}

func TestTheManualHasEveryPlaceholder(t *testing.T) {
	page, err := os.ReadFile("../../../docs/owners/other-plugins.md")
	if err != nil {
		t.Fatal(err)
	}
	c := newClub(t)
	for name := range c.valuesOf(c.Join("Ann")) {
		for _, general := range [][2]string{{`^(chess|settlers)_`, "<game>_"}, {`_\d+_`, "_<place>_"}, {`top_[a-z]+_<`, "top_<ranking>_<"}, {`queue_.+`, "queue_<mode>"}} {
			name = regexp.MustCompile(general[0]).ReplaceAllString(name, general[1])
		}
		if !strings.Contains(string(page), "`%parlor_"+name+"%`") {
			t.Fatalf("the manual lacks %s", name)
		}
	}
}
