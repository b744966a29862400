package sidecar_test

import (
	"fmt"
	"log/slog"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar"
	"github.com/parlormc/parlor/sidecar/internal/broker"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

const offersRace = "PARLOR_NETWORK_GAMES={race: {servers: [hub], command: race build}}"

func (b *bridge) playRace() {
	sender := game.Sender{Player: ann(), Permissions: []string{"parlor.play"}}
	b.send("command", wire.Command{At: b.now(), Sender: sender, Line: "parlor play race"})
}

func TestAPlayerCrossesBetweenTwoServersWhoseSidecarsRestart(t *testing.T) {
	t.Parallel()
	d := compose(t, "docker-compose.yml")
	d.startNATS("nats")
	first := d.startSidecar(t.TempDir(), offersRace, "PARLOR_NETWORK_PROXY_NAME=Lobby-1").serving()
	lobby := newBridge(first)
	wantOffline := func() {
		t.Helper()
		lobby.handshake()
		lobby.playRace()
		wantWords(t, fmt.Sprint(next[wire.Reply](lobby, "reply").Lines), "The server for race is offline")
	}
	dir := t.TempDir()
	startHub := func() *running {
		hub := d.startSidecar(dir, "PARLOR_SIDECAR_SERVER_ID=hub", "PARLOR_NETWORK_RETURN_AFTER=2").serving()
		hub.address = broker.Address{URL: first.address.URL, Server: "hub", User: "sidecar", Password: d.services["sidecar"].Environment["PARLOR_NATS_PASSWORD"]}
		return hub
	}

	wantOffline()
	hub := startHub()
	// Its sidecar now runs, but its Minecraft server does not.
	wantOffline()

	games := newBridge(hub)
	games.beats = true
	lobby.handshake()
	games.handshake()
	games.send("quit", wire.Quit{Player: ann()})
	games.run("race results")
	lobby.playRace()
	wantEqual(t, "where Ann is sent", next[game.Connect](lobby, "connect"), game.Connect{Player: ann().ID, Server: "hub"})

	// She logs in while the sidecar is away.
	hub.stop()
	games.connect(startHub())
	games.handshake()
	wantEqual(t, "the answer", games.run(next[game.Perform](games, "perform").Line).OK, true)
	wantEqual(t, "the track is built", games.kinds["track/a/floor"], "blocks")

	wantEqual(t, "where she goes back to", next[game.Connect](games, "connect").Server, "Lobby-1")
}

func TestWhatCanBeWrongWithALobbysGames(t *testing.T) {
	t.Parallel()
	d := compose(t, "docker-compose.yml")
	shared := d.localise("", "nats: {urls: [\"nats://nats:4222\"]}\n")
	for config, want := range map[string]string{
		"network: {games: {a: {servers: [b], command: c}}}":                "set nats.urls",
		shared + "network: {games: {a: {servers: [b]}}}":                   "network.games.a needs both servers and command",
		shared + "network: {games: {a: {servers: [main], command: c}}}":    "which is this server",
		shared + "network: {games: {a: {servers: [\"b.>\"], command: c}}}": "is no server_id",
		shared + "network: {proxy_name: my lobby}":                         "write one word",
	} {
		err := sidecar.Run(t.Context(), sidecar.Config{Dir: folderWith(t, config), Log: slog.New(slog.DiscardHandler)})
		wantWords(t, fmt.Sprint(err), want)
	}
}
