package catan_test

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/catan"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

// crowd is some players who do things at random.
type crowd struct {
	*table
	random  *rand.Rand
	players []*gametest.Player
	offline map[*gametest.Player]bool
}

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

// The server fails the test at any fault, so the steps need no checks of their own.
func TestWhateverPlayersDoEveryIslandIsFreedInTheEnd(t *testing.T) {
	for seed := range uint64(2) {
		t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) {
			t.Parallel()
			server := gametest.Config{Seed: seed, Settings: settings{
				"hex_radius": int(scale), "players_to_start": 3, "queue_wait": 10, "game_start_countdown": 2, "starting_resources": 2, "bots": seed > 0,
			}}.New(t, catan.New())
			c := crowd{table: &table{Server: server, t: t}, random: rand.New(rand.NewPCG(seed, 1)), offline: map[*gametest.Player]bool{}}
			for _, name := range []string{"Ann", "Bob", "Cy", "Di", "Ed"} {
				c.players = append(c.players, c.Join(name))
			}
			played := false
			for range 500 {
				c.step()
				played = played || len(c.worlds()) > 0
			}
			if !played {
				t.Error("no match was started")
			}

			for _, p := range c.players {
				if !c.offline[p] {
					p.Quit()
				}
			}
			c.Advance(time.Hour)
			c.says("the status", c.console("set.status"), "Matches: 0/3")
			if left := c.worlds(); len(left) > 0 {
				t.Errorf("the worlds %v are left", left)
			}
			for _, p := range c.players {
				c.refused(c.Join(p.Name), "set.leave", "You are not in a match")
			}
		})
	}
}

func (c crowd) step() {
	p := pick(c.random, c.players...)
	_, visiting := p.Visit()
	open, hasMenu := p.Menu()
	switch roll := c.random.IntN(100); {
	case c.offline[p]:
		c.Join(p.Name)
		c.offline[p] = false
	case roll < 4:
		p.Quit()
		c.offline[p] = true
	case roll < 10:
		p.SetIdle(roll < 8)
	case roll < 16:
		c.Advance(pick(c.random, time.Second, 10*time.Second, 70*time.Second))
	case roll == 16:
		c.Crash(time.Minute)
	case roll < 19 && visiting:
		p.Die()
	case roll < 22:
		// Here and below, a refusal is as good as a success.
		_, _ = c.Console(c.fill(pick(c.random, "set.start", "set.toteam NAME TEAM", "set.toworld NAME WORLD", "set.tolobby NAME", "set.stop WORLD")))
	case roll < 65 && hasMenu && len(open.Buttons) > 0:
		p.Choose(pick(c.random, open.Buttons...).Name.String())
	case roll < 75 && visiting:
		c.openAnyChest(p)
	default:
		_, _ = p.Try(c.fill(pick(c.random,
			"set.q", "set.q MODE TEAM", "set.dq", "set.solo MODE", "set.solo anyway", "set.join", "set.join WORLD", "set.spectate WORLD", "set.leave",
			"set.party invite NAME", "set.party accept", "set.party leave", "set.party kick NAME", "set.menu", "set.craft", "set.givemap",
			"set.trade NAME", "set.trade TEAM_bot", "set.trade all", "set.unstuck", "set.stats", "set.top", "set.games")))
	}
}

// fill puts random words in place of those in capitals.
func (c crowd) fill(line string) string {
	return strings.NewReplacer(
		"NAME", pick(c.random, c.players...).Name, "TEAM", pick(c.random, "blue", "red", "brown", "white"),
		"MODE", pick(c.random, "classic", "quick", "pvp"), "WORLD", pick(c.random, append(c.worlds(), "nowhere")...),
	).Replace(line)
}

// openAnyChest opens any chest that is close to the player.
func (c crowd) openAnyChest(p *gametest.Player) {
	feet := p.Location.Block()
	box := voxel.Span(feet, feet).Grow(voxel.Pos{X: 6, Y: 3, Z: 6})
	for at, state := range c.Blocks(game.Region{World: p.Location.World, Box: box}).All() {
		if state.Name() == "chest" {
			p.Use(at.Add(box.Min), "")
			return
		}
	}
}
