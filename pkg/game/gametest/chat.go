package gametest

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/game"
)

var linkTag = regexp.MustCompile(`^<click:run_command:'/([^']*)'>`)

func (p *Player) hear(text game.Text) {
	p.heard, p.chat = append(p.heard, text.String()), append(p.chat, text)
}

// Sounds returns the keys of the sounds played to the player since it was last called.
func (p *Player) Sounds() []string {
	sounds := p.sounds
	p.sounds = nil
	return sounds
}

// Link returns the command of the latest [game.Link] whose label contains these
// words, in all that the player has been shown apart from answers to commands.
func (p *Player) Link(label string) string {
	p.server.t.Helper()
	for _, text := range slices.Backward(p.chat) {
		if command, found := p.findLink(text, label); found {
			return command
		}
	}
	p.server.t.Fatalf("%s has no link %q in %v", p.Name, label, p.chat)
	return ""
}

// findLink reads a text as the bridge gets it.
func (p *Player) findLink(text game.Text, label string) (string, bool) {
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
	if tag := linkTag.FindStringSubmatch(form.Markup); tag != nil && strings.Contains(text.String(), label) {
		return tag[1], true
	}
	for _, arg := range form.Args {
		if command, found := p.findLink(arg, label); found {
			return command, true
		}
	}
	return "", false
}
