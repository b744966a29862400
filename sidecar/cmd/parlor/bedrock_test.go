package main

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game/gametest"
)

// transcript has Ann lose a game of chess to a player of a name, and then name them in every command that takes one,
// before and during a match of Settlers. It returns all that was said, and the rewards.
func transcript(t *testing.T, name string) (lines []string) {
	games := stockGames()
	server := gametest.Config{Settings: map[string]any{"victory_commands": []string{"give {player} diamond"}}}.New(t, games...)
	ann, other := server.Join("Ann"), server.Join(name)
	ann.Operator = true
	try := func(p *gametest.Player, line string) {
		answer, err := p.Try(line)
		lines = append(lines, fmt.Sprintln(line, answer, err, ann.Heard(), other.Heard()))
	}
	nameInEveryCommand := func() {
		for _, g := range games {
			for _, c := range g.Commands {
				if strings.Contains(c.Usage, "player") {
					try(ann, c.Name+" "+name)
					try(other, c.Name+" Ann")
					try(ann, c.Name+" "+strings.ToUpper(name))
				}
			}
		}
	}
	try(ann, "chess board create park 100 63 100 north")
	try(ann, "chess "+name)
	try(other, "chess challenge Ann black")
	try(ann, "chess accept "+name)
	for i, move := range strings.Fields("a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5 h4 h5") {
		[]*gametest.Player{ann, other}[i%2].Run("chess move " + move)
	}
	try(ann, "chess resign confirm")
	for _, errand := range server.RunErrands() {
		lines = append(lines, errand.Command)
	}
	server.Advance(time.Minute)
	nameInEveryCommand()
	for _, line := range []string{"chess leave", "set.party leave", "set.q", "set.q " + name, "set.toteam " + name + " red", "set.start"} {
		try(ann, line)
	}
	server.Advance(30 * time.Second)
	nameInEveryCommand()
	return lines
}

func TestFloodgatesDotChangesNothingThatANameDoes(t *testing.T) {
	dotted, plain := transcript(t, ".Bea"), transcript(t, "XBea")
	undot := strings.NewReplacer(".Bea", "XBea", ".BEA", "XBEA")
	for i, line := range dotted {
		if undot.Replace(line) != plain[i] {
			t.Errorf("got\n%s\nwhere another name gets\n%s", line, plain[i])
		}
	}
	for _, want := range []string{"give .Bea diamond", "You are on team"} {
		if !strings.Contains(strings.Join(dotted, "\n"), want) {
			t.Errorf("nobody got as far as %q", want)
		}
	}
}
