package sidecar_test

import (
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

// rankedRace has a command by which Ann beats Bob.
func rankedRace() game.Game {
	g, topic := race(), standings.Summaries("heats")
	g.Topics = []game.Topic{topic}
	g.Commands = append(g.Commands, game.Command{Name: "race win", Run: func(call game.Call) error {
		return call.Enter(game.RoomID{Kind: "track", Name: "a"}, game.MustExist, func(_ game.Room, tx game.Tx) error {
			topic.Record(tx, standings.Duel(ann(), game.Player{ID: "bob", Name: "Bob"}, false))
			return nil
		})
	}})
	return g
}

// awaitPart takes in frames until a part has some words.
func (b *bridge) awaitPart(key, words string) {
	b.t.Helper()
	for !strings.Contains(string(b.data[key]), words) {
		next[wire.Scene](b, "scene")
	}
}

func TestAResultReachesHologramsAndOnlyAServerThatAsksGetsPlaceholders(t *testing.T) {
	const hologram, own = "parlor-hologram/top/text", "@sidecar/placeholders/player/ann"
	b := withTrack(start(t, t.TempDir(), rankedRace()))
	b.send("command", wire.Command{At: b.now(), Sender: game.Sender{Permissions: []string{"parlor.hologram"}}, Line: "parlor hologram create top race"})
	wantEqual(t, "created", next[wire.Reply](b, "reply").OK, true)

	b.run("race win")
	b.awaitPart(hologram, `"1016"`)
	wantEqual(t, "placeholders that nobody asked for", b.held[own], "")

	b.hello.Placeholders = true
	b.handshake()
	b.awaitPart(own, `"race_rating":"1016"`)
	b.run("race win")
	b.awaitPart(own, `"race_rating":"1031"`)
	b.awaitPart(hologram, `"1031"`)

	// One player who hides Ann takes nothing from her, but vanishing does.
	b.send("vanished", wire.Vanished{Players: []game.PlayerID{"ann"}})
	b.run("race win")
	b.awaitPart(own, `"race_wins":"3"`)
	b.send("vanished", wire.Vanished{Players: []game.PlayerID{"ann"}, FromMost: []game.PlayerID{"ann"}})
	for b.held[own] != "" {
		next[wire.Scene](b, "scene")
	}
}

func TestAHologramFollowsItsWorldToANewName(t *testing.T) {
	b := newBridge(start(t, t.TempDir(), rankedRace()))
	b.handshake()
	b.send("server", wire.Server{Server: game.Server{Loaded: map[string]string{"world": "id"}}})
	op := game.Sender{Location: game.Location{World: "world"}, Permissions: []string{"parlor.hologram"}}
	b.send("command", wire.Command{At: b.now(), Sender: op, Line: "parlor hologram create top race"})
	wantEqual(t, "created", next[wire.Reply](b, "reply").OK, true)

	b.send("server", wire.Server{Server: game.Server{Loaded: map[string]string{"hub": "id"}}})

	b.awaitPart("parlor-hologram/top/text", `"world":"hub"`)
}
