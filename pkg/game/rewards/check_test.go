package rewards_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/rewards"
)

func TestAnUnknownPlaceholderIsNamed(t *testing.T) {
	for command, want := range map[string]string{
		"give %player% diamond":                  "%player%, and Parlor fills in only {player}, {team} here. If it is meant for another plugin, write %%player%%",
		"eco give %player_name% 5":               "%player_name%,",
		"give %p% diamond":                       "%p%,",
		"give {playr} diamond":                   "{playr},",
		"give {Player} diamond":                  "{Player},",
		"give { player } diamond":                "{ player },",
		"give {player name} diamond":             "{player name},",
		"give {игрок} diamond":                   "{игрок},",
		"give {{player}} diamond":                "{{player}},",
		"give <player> diamond":                  "<player>,",
		"give [player] diamond":                  "[player],",
		"give $player diamond":                   "$player,",
		"give %player diamond":                   "%player,",
		"give {player) diamond":                  "{player),",
		"give {player diamond":                   "{player d,",
		"say {player} won at {board}":            "{board},",
		`tellraw @a {"text":"{winner} has won"}`: "{winner},",
	} {
		err := rewards.Check([]string{"say hello", command}, "{team}")
		if got := fmt.Sprint(err); !strings.Contains(got, fmt.Sprintf("%q has the placeholder %s", command, want)) {
			t.Errorf("%s: got %s", command, got)
		}
	}
}

func TestBracesAndPercentsThatAreNoPlaceholdersReachTheServerAsMeant(t *testing.T) {
	for command, want := range map[string]string{
		`tellraw {player} {"text":"Won","hoverEvent":{"action":"show_text","contents":{"text":"{team}"}}}`: "",
		`give {player} sword[enchantments={levels:{sharpness:5}},unbreakable={}]`:                          "",
		`summon pig ~ ~ ~ {NoAI:1b,Tags:[a],data:{player:"{player}"}}`:                                     "",
		`tag @a[scores={wins=1..},advancements={story/root=true}] add won`:                                 "",
		`say 50% off, 10%-20% more, <red>{#ff0000}[team]`:                                                  "",
		`say https://example.org/%C3%A9t%C3%A9%20a%2Fb`:                                                    "",
		`tellraw @a {"translate":"%s%s","with":["a","b"]}`:                                                 "",
		`papi bcparse {player} %%parlor_chess_rating%% {{prefix}}`:                                         "papi bcparse Ann %parlor_chess_rating% {prefix}",
	} {
		if want == "" {
			want = strings.NewReplacer("{player}", "Ann", "{team}", "red").Replace(command)
		}
		var pending rewards.Pending
		pending.Pay("1", game.Player{ID: "ann", Name: "Ann"}, []string{command}, "{team}", "red")

		if err := rewards.Check([]string{command}, "{team}"); err != nil {
			t.Error(err)
		}
		if got := pending["reward/1/000"].Command; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
