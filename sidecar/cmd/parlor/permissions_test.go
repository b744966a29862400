package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

// openToAll are the commands that any player may give. Think before adding one.
const openToAll = `chess, chess accept, chess adjourn, chess ai, chess challenge, chess claim, chess clock, chess decline, chess draw,
chess fen, chess games, chess help, chess hint, chess invite, chess leave, chess list, chess move, chess pgn, chess play,
chess puzzle, chess puzzle daily, chess puzzle solution, chess puzzle stats, chess rematch, chess resign, chess resume,
chess review, chess review back, chess review end, chess review goto, chess review mistake, chess review next,
chess review play, chess review return, chess review start, chess review summary, chess review try, chess seasons,
chess setup, chess stats, chess takeback, chess top, chess tournament join, chess tournament leave, chess tournament list,
chess tournament standings, chess view, chess watch, chess withdraw, set.all, set.craft, set.dq, set.games, set.givemap,
set.help, set.join, set.leave, set.menu, set.party accept, set.party decline, set.party invite, set.party kick,
set.party leave, set.party list, set.q, set.seasons, set.solo, set.spectate, set.stats, set.status, set.team, set.top,
set.trade, set.unstuck`

// grants returns who has each node by default.
func grants(games []game.Game) map[string]game.Grant {
	all := map[string]game.Grant{"": game.Everyone}
	for _, g := range games {
		for _, p := range g.Permissions {
			all[p.Node] = p.Grant
		}
	}
	return all
}

func TestOnlyTheseCommandsAreOpenToEverybody(t *testing.T) {
	games := stockGames()
	granted := grants(games)
	var open []string
	for _, g := range games {
		for _, c := range g.Commands {
			if granted[c.Permission] == game.Everyone {
				open = append(open, c.Name)
			}
		}
		for _, p := range g.Permissions {
			for _, child := range p.Children {
				if p.Grant != game.Operators && granted[child] != game.Everyone {
					t.Errorf("%s, which is for ordinary players, gives %s", p.Node, child)
				}
			}
		}
	}
	slices.Sort(open)
	if got := strings.Join(open, ", "); got != strings.ReplaceAll(openToAll, "\n", " ") {
		t.Errorf("everybody may use %s", got)
	}
}

func TestEveryAdminCommandRefusesAPlayerWithEveryPermissionButItsOwn(t *testing.T) {
	games := stockGames()
	granted, reached := grants(games), false
	var guarded []game.Command
	for _, g := range games {
		for i, c := range g.Commands {
			if granted[c.Permission] != game.Everyone {
				guarded = append(guarded, c)
				g.Commands[i].Usage = "[words...]"
				g.Commands[i].Run = func(game.Call) error { reached = true; return nil }
				g.Commands[i].Complete = func(game.Call) []string { reached = true; return nil }
			}
		}
	}
	eve := gametest.New(t, games...).Join("Eve")
	for _, c := range guarded {
		for _, name := range append([]string{c.Name, strings.ToUpper(c.Name)}, c.Aliases...) {
			eve.Granted, reached = nil, false
			for node := range granted {
				if node != c.Permission {
					eve.Granted = append(eve.Granted, node)
				}
			}

			_, err := eve.Try(name + " park")
			eve.Complete(name + " ")

			if reached || !strings.Contains(fmt.Sprint(err), "You need the permission "+c.Permission) {
				t.Errorf("/%s: reached %v, with the answer %v", name, reached, err)
			}
			eve.Granted = []string{c.Permission}
			if eve.Run(name); !reached {
				t.Errorf("/%s is not reached with its permission either", name)
			}
		}
	}
}

func TestWhatEachGroupOpens(t *testing.T) {
	games := stockGames()
	granted := grants(games)
	var guarded []string
	for _, g := range games {
		for i, c := range g.Commands {
			if granted[c.Permission] != game.Everyone {
				guarded = append(guarded, c.Name)
				g.Commands[i].Usage, g.Commands[i].Run = "", func(game.Call) error { return nil }
			}
		}
	}
	slices.Sort(guarded)
	under := func(prefix string) string {
		return strings.Join(slices.DeleteFunc(slices.Clone(guarded), func(name string) bool { return !strings.HasPrefix(name, prefix) }), ", ")
	}
	eve := gametest.New(t, games...).Join("Eve")
	for group, want := range map[string]string{
		"chess.moderator": "chess abort, chess board list, chess board styles, chess board tp, chess reset, chess table list, " +
			"chess tournament cancel, chess tournament create, chess tournament start, chess void",
		"chess.admin": under("chess "),
		"chess.*":     under("chess "),
		"settlers.moderator": "set.reset, set.start, set.stop, set.template create, set.template status, " +
			"set.tolobby, set.toteam, set.toworld, set.void",
		"settlers.admin": under("set."),
		// Since 0.1.0 this has been a node for ordinary players.
		"settlers.*": "",
	} {
		eve.Granted = []string{group}
		opened := slices.DeleteFunc(slices.Clone(guarded), func(name string) bool { _, err := eve.Try(name); return err != nil })
		if got := strings.Join(opened, ", "); got != want {
			t.Errorf("%s opens %s", group, got)
		}
	}
}

func TestAnOpenCommandOrASignIsNoWayRoundAPermission(t *testing.T) {
	games := stockGames()
	server := gametest.New(t, games...)
	eve, _ := server.Join("Eve"), server.Join("Ann")
	writes := server.Writes()
	wantRefusal := func(what string, err error) {
		if !strings.Contains(fmt.Sprint(err), "You need the permission") || server.Writes() != writes {
			t.Errorf("%s: got %v, and %d writes", what, err, server.Writes()-writes)
		}
	}
	for _, line := range []string{"set.q Ann", "set.dq Ann", "set.givemap Ann"} {
		_, err := eve.Try(line)
		wantRefusal(line, err)
	}
	for _, g := range games {
		for _, mark := range g.Marks {
			_, err := eve.WriteSign(voxel.Pos{Y: 64}, mark.Sign, "inn")
			wantRefusal(mark.Sign, err)
		}
	}
}
