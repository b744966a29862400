package gametest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// Player is somebody at a keyboard. Set the fields to move them or to give them rights.
type Player struct {
	game.Player
	Location game.Location
	Operator bool
	// Granted lists nodes that the player has beyond the defaults. A group, such as "chess.admin", gives its children.
	Granted []string
	// Hindrance has their commands and clicks refused if those would take them anywhere.
	Hindrance game.Hindrance
	// Vanished hides them from the commands of all other players, and from the website.
	Vanished bool
	// Bedrock has them aim from a seat as a player does who comes through Geyser.
	Bedrock bool

	server *Server
	online bool
	heard  []string
	chat   []game.Text
	answer []game.Text
	sounds []string
	// connects are the servers that the proxy has been asked to move them to.
	connects []string
	visit    *game.Visit
	origin   *game.Location
	// held, if set, collects the clicks that [Player.Lag] holds back.
	held *[]engine.Input
}

// Join logs a player in: a new one at the spawn, or one who quit where they left.
func (s *Server) Join(name string) *Player {
	i := slices.IndexFunc(s.players, func(p *Player) bool { return p.Name == name })
	if i < 0 {
		i = len(s.players)
		id := game.PlayerID(fmt.Sprintf("00000000-0000-0000-0000-%012d", i+1))
		s.players = append(s.players, &Player{Player: game.Player{ID: id, Name: name}, Location: spawn(), server: s})
	}
	p := s.players[i]
	p.online = true
	p.followVisit()
	s.reportVanished()
	s.engine.Join(p.Player)
	return p
}

// Quit logs the player out.
func (p *Player) Quit() {
	p.online = false
	p.server.engine.Quit(p.ID)
}

// Try gives a command, without its slash, and returns the answer: as an error if it failed.
func (p *Player) Try(line string) (string, error) {
	return p.server.answer(p.server.request(p.sender(), line))
}

// Run is Try for a command that must succeed.
func (p *Player) Run(line string) string {
	p.server.t.Helper()
	answer, err := p.Try(line)
	if err != nil {
		p.server.t.Fatalf("%s: /%s: %v", p.Name, line, err)
	}
	return answer
}

// Complete returns what pressing Tab offers at the end of a line.
func (p *Player) Complete(line string) (options []string) {
	p.server.engine.Complete(p.server.request(p.sender(), line), func(offered []string) { options = offered })
	return options
}

// Click clicks a block of the player's world, which does nothing unless it is in a target.
func (p *Player) Click(pos voxel.Pos) {
	for _, target := range find[game.Target](p.server.bridge) {
		if target.part.World == p.Location.World && target.part.Box.Contains(pos) {
			p.submit(target.room, target.key, game.Click{Sender: p.sender(), Key: target.key, Pos: pos})
			return
		}
	}
}

// Menu returns the menu that the player has open.
func (p *Player) Menu() (game.Menu, bool) {
	menu, open := p.menu()
	return menu.part, open
}

// Choose clicks the first button of the open menu whose name contains these words.
func (p *Player) Choose(name string) {
	p.server.t.Helper()
	menu, _ := p.menu()
	for _, button := range menu.part.Buttons {
		if strings.Contains(button.Name.String(), name) {
			p.submit(menu.room, menu.key, game.Choice{Sender: p.sender(), Key: menu.key, Slot: button.Slot})
			return
		}
	}
	p.server.t.Fatalf("%s has no button %q among %v", p.Name, name, menu.part.Buttons)
}

// Dismiss closes the open menu, if there is one.
func (p *Player) Dismiss() {
	if menu, open := p.menu(); open {
		p.submit(menu.room, menu.key, game.Dismissed{Player: p.Player, Key: menu.key})
	}
}

// Heard returns the words shown to the player since it was last called, a
// message a line, apart from the answers to their commands.
func (p *Player) Heard() string {
	heard := strings.Join(p.heard, "\n")
	p.heard = nil
	return heard
}

// Visit returns the visit that the player is on.
func (p *Player) Visit() (game.Visit, bool) {
	var latest game.Visit
	found := false
	for _, visit := range Parts[game.Visit](p.server) {
		if visit.Player == p.ID && (!found || visit.Since > latest.Since) {
			latest, found = visit, true
		}
	}
	return latest, found
}

// followVisit moves the player as the bridge would.
func (p *Player) followVisit() {
	if !p.online {
		return
	}
	visit, visiting := p.Visit()
	switch {
	case visiting && (p.visit == nil || visit.Since > p.visit.Since):
		if visit.Entrance != nil && !p.isIn(visit.World, visit.Site) {
			if p.origin == nil {
				p.origin = new(p.Location)
			}
			p.Location = *visit.Entrance
		}
		p.visit = &visit
	case p.visit != nil && (!visiting || visit.Since < p.visit.Since):
		r := p.visit.Range
		inRange := p.visit.Stash || p.isIn(p.visit.World, p.visit.Site.Grow(voxel.Pos{X: r, Y: r, Z: r}))
		if inRange && p.visit.Exit != "" {
			p.toSpawn(p.visit.Exit)
		} else if p.origin != nil {
			p.Location = *p.origin
		}
		p.visit, p.origin = nil, nil
	}
}

func (p *Player) toSpawn(world string) {
	p.Location = spawn()
	p.Location.World = world
}

func (p *Player) isIn(world string, box voxel.Box) bool {
	return p.Location.World == world && box.Contains(p.Location.Block())
}

func (p *Player) receive(effect game.Effect) {
	switch effect := effect.(type) {
	case game.Say:
		if p.online && effect.Player == p.ID && (effect.Permission == "" || p.sender().Has(effect.Permission)) {
			p.hear(effect.Text)
		}
	case game.Broadcast:
		if p.online && effect.World == p.Location.World && p.hearsChatOf(effect.From) {
			p.hear(effect.Text)
		}
	case game.LendMap:
		if p.online && effect.Player == p.ID {
			p.hear(effect.Lent)
		}
	case game.Perform:
		if p.online && effect.Player == p.ID {
			p.perform(effect.Line)
		}
	case game.Connect:
		if p.online && effect.Player == p.ID {
			p.connects = append(p.connects, effect.Server)
		}
	case game.Sound:
		if p.online && effect.Player == p.ID {
			p.sounds = append(p.sounds, effect.Key)
		}
	case game.ToSpawn:
		if p.online && effect.Player == p.ID && (!effect.IfElsewhere || p.Location.World != effect.World) {
			p.toSpawn(effect.World)
		}
	case game.Teleport:
		if p.online && effect.Player == p.ID {
			p.Location = effect.To
		}
	}
}

// hearsChatOf is false for a match's player and its spectator.
func (p *Player) hearsChatOf(speaker game.PlayerID) bool {
	own, _ := p.Visit()
	watching := func(visit game.Visit) bool { return visit.Player == speaker && visit.Spectate }
	return !own.Stash || own.Spectate || !slices.ContainsFunc(Parts[game.Visit](p.server), watching)
}

func (p *Player) menu() (placed[game.Menu], bool) {
	for _, menu := range find[game.Menu](p.server.bridge) {
		if menu.part.Player == p.ID {
			return menu, true
		}
	}
	return placed[game.Menu]{}, false
}

func (p *Player) sender() game.Sender {
	held := p.server.permissions(func(node game.Permission) bool {
		return node.Grant == game.Everyone || node.Grant == game.Operators && p.Operator || slices.Contains(p.Granted, node.Node)
	})
	return game.Sender{Player: p.Player, Location: p.Location, Permissions: held, Hindrance: p.Hindrance}
}
