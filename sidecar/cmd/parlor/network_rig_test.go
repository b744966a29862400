package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/sidecar/internal/config"
	"github.com/parlormc/parlor/sidecar/internal/network"
)

const lobbySettings = `
  games:
    chess: {servers: [gone, games], command: /chess play 5+3}
    settlers: {servers: [games], command: set.q quick}
    solo: {servers: [games], command: set.solo}
    admin: {servers: [games], command: chess board delete park}
    go: {servers: [games], command: go play}
`

// proxied is a lobby and a server with the stock games, behind a proxy that moves players when a test says so.
type proxied struct {
	t            *testing.T
	lobby, games *gametest.Server
	down         bool
}

// traveller is a player as the server that they are on has them.
type traveller struct {
	*gametest.Player
}

func networkSettings(t *testing.T, id, text string) network.Settings {
	var settings network.Settings
	path := filepath.Join(t.TempDir(), "config.yml")
	err := os.WriteFile(path, []byte("network:"+text), 0o600)
	if err := errors.Join(err, config.Load(path, []config.Section{{Name: "network", Settings: settings.Declare()}}), settings.Resolve(id, true)); err != nil {
		t.Fatal(err)
	}
	return settings
}

// newProxied has the game server withhold some permissions, and gives it one chess board.
func newProxied(t *testing.T, gameSettings string, withheld ...string) *proxied {
	n, games := &proxied{t: t}, stockGames()
	host := network.Config{Settings: networkSettings(t, "games", gameSettings), Games: slices.Clone(games)}.New()
	for i := range games {
		games[i].Permissions = slices.Clone(games[i].Permissions)
		for j, p := range games[i].Permissions {
			if slices.Contains(withheld, p.Node) {
				games[i].Permissions[j].Grant = game.Nobody
			}
		}
	}
	var booking network.Booking
	var answer network.Answer
	desk := game.Game{Name: "desk", Commands: []game.Command{{Name: "book", Run: func(call game.Call) error {
		answer = host.Answer(call, booking)
		return nil
	}}}}
	n.games = gametest.New(t, append(games, host.AddTo(desk))...)
	n.console("chess board create park 100 63 100 north")
	n.lobby = gametest.New(t, network.Config{
		Settings: networkSettings(t, "lobby", lobbySettings),
		Ask: func(_ context.Context, server string, b network.Booking) (network.Answer, error) {
			if server != "games" || n.down {
				return network.Answer{}, errors.New("no responders")
			}
			booking = b
			n.console("book")
			return answer, nil
		},
	}.New().AddTo(game.Game{Name: "parlor"}))
	return n
}

func (n *proxied) console(line string) string {
	n.t.Helper()
	answer, err := n.games.Console(line)
	if err != nil {
		n.t.Fatal(err)
	}
	return answer
}

// join logs a player in at the lobby. Both servers give out ids in order, so both must meet them.
func (n *proxied) join(name string) *traveller {
	n.games.Join(name).Quit()
	return &traveller{n.lobby.Join(name)}
}

// party logs in some players, of whom the first leads.
func (n *proxied) party(names ...string) (members []*traveller) {
	for i, name := range names {
		members = append(members, n.join(name))
		if i > 0 {
			members[0].Run("parlor party invite " + name)
			members[i].Run("parlor party accept")
		}
	}
	return members
}

// move does what the proxy was last asked to, which must be to take the players to a server.
func (n *proxied) move(to string, players ...*traveller) {
	n.t.Helper()
	for _, p := range players {
		if asked := p.Connects(); len(asked) == 0 || asked[len(asked)-1] != to {
			n.t.Fatalf("%s is not being sent to %s, but to %v, and heard:\n%s", p.Name, to, asked, p.Heard())
		}
		p.Quit()
		p.Player = map[string]*gametest.Server{"lobby": n.lobby, "games": n.games}[to].Join(p.Name)
	}
}

func (n *proxied) advance(d time.Duration) {
	n.lobby.Advance(d)
	n.games.Advance(d)
}

func (n *proxied) stays(players ...*traveller) {
	n.t.Helper()
	for _, p := range players {
		if asked := p.Connects(); len(asked) > 0 {
			n.t.Errorf("%s is being sent to %v", p.Name, asked)
		}
	}
}

func (n *proxied) says(text string, words ...string) {
	n.t.Helper()
	for _, each := range words {
		if !strings.Contains(text, each) {
			n.t.Errorf("%q is not in:\n%s", each, text)
		}
	}
}

func (n *proxied) refuses(p *traveller, line, words string) {
	n.t.Helper()
	_, err := p.Try(line)
	n.says(fmt.Sprint(err), words)
	n.stays(p)
}
