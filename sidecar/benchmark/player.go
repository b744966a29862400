package main

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

// What a player notices, besides "<place>: <text>".
const (
	menuOpened = "a menu opened"
	menuClosed = "a menu closed"
)

// errUnanswered is also what comes of an input that the sidecar refused as too old.
var errUnanswered = errors.New("an input was not answered")

// actor gives a room one input after another. Each call returns once the input has had its proper answer.
type actor interface{ act() error }

// player is somebody on the simulated server.
type player struct {
	game.Sender
	server  *bridge
	noticed chan string
}

func playerNumbered(n int) game.Player {
	return game.Player{ID: game.PlayerID(fmt.Sprintf("00000000-0000-4000-8000-%012d", n)), Name: fmt.Sprint("Player", n)}
}

func (b *bridge) join() *player {
	b.mu.Lock()
	who := playerNumbered(len(b.players))
	p := &player{game.Sender{Player: who, Location: game.Location{World: world}, Permissions: b.everybody}, b, make(chan string, 16)}
	b.players[p.ID] = p
	b.mu.Unlock()
	b.send("join", wire.Join{Player: who})
	return p
}

func (p *player) notice(what string) {
	select {
	case p.noticed <- what:
	default:
	}
}

// ask sends an input, and waits until the player notices something with these words.
func (p *player) ask(messageType string, message any, answer string) error {
	for len(p.noticed) > 0 {
		<-p.noticed
	}
	p.server.send(messageType, message)
	var others []string
	for timeout := time.After(patience); ; {
		select {
		case what := <-p.noticed:
			if strings.Contains(what, answer) {
				return nil
			}
			others = append(others, what)
		case <-timeout:
			return fmt.Errorf("%w: %s waited for %q after a %s, and noticed only %q", errUnanswered, p.Name, answer, messageType, others)
		}
	}
}
