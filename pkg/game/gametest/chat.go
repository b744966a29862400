package gametest

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/game"
)

var linkTag = regexp.MustCompile(`^<click:(run|suggest)_command:'/([^']*)'>`)

func (p *Player) hear(text game.Text) {
	p.heard, p.chat = append(p.heard, text.String()), append(p.chat, text)
}

// Sounds returns the keys of the sounds played to the player since it was last called.
func (p *Player) Sounds() []string {
	sounds := p.sounds
	p.sounds = nil
	return sounds
}

// Connects returns the servers of the player's [game.Connect] effects since it was last called.
func (p *Player) Connects() []string {
	servers := p.connects
	p.connects = nil
	return servers
}

// perform gives a command once the room that asked for it has had its turn.
func (p *Player) perform(line string) {
	p.server.config.SpawnLater(func() {
		p.server.engine.Run(p.server.request(p.sender(), line), func(lines []game.Text, _ bool) {
			for _, each := range lines {
				p.hear(each)
			}
		})
	})
}

// Link returns the command of the latest [game.Link] whose label contains these
// words, in all that the player has been shown apart from answers to commands.
func (p *Player) Link(label string) string {
	p.server.t.Helper()
	for _, text := range slices.Backward(p.chat) {
		if command, found := p.findLink(text, "run", label); found {
			return command
		}
	}
	p.server.t.Fatalf("%s has no link %q in %v", p.Name, label, p.chat)
	return ""
}

// AnswerLink returns the command of the first link whose label contains these words, in the answer to
// the player's last command, and whether a click runs it. If not, it is a [game.Suggestion].
func (p *Player) AnswerLink(label string) (command string, runs bool) {
	p.server.t.Helper()
	for _, text := range p.answer {
		for _, action := range []string{"run", "suggest"} {
			if command, found := p.findLink(text, action, label); found {
				return command, action == "run"
			}
		}
	}
	p.server.t.Fatalf("%s has no link %q in %v", p.Name, label, p.answer)
	return "", false
}

// findLink reads a text as the bridge gets it.
func (p *Player) findLink(text game.Text, action, label string) (string, bool) {
	var form struct {
		Markup string
		Args   []game.Text
	}
	data, err := json.Marshal(text)
	if err == nil {
		err = json.Unmarshal(data, &form)
	}
	if err != nil {
		p.server.t.Fatal(err)
	}
	if tag := linkTag.FindStringSubmatch(form.Markup); tag != nil && tag[1] == action && strings.Contains(text.String(), label) {
		return tag[2], true
	}
	for _, arg := range form.Args {
		if command, found := p.findLink(arg, action, label); found {
			return command, true
		}
	}
	return "", false
}
