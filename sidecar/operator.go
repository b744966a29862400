package sidecar

import (
	_ "embed" // for the messages
	"time"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/pkg/game"
)

//go:generate go run github.com/parlormc/parlor/pkg/game/listmessages
//go:embed messages.list
var messages string

const (
	maySeeStatus = "parlor.status"
	mayReload    = "parlor.reload"
)

// operatorCommands are the sidecar's own, declared as a game without rooms. They
// run only while the host serves.
func (h *host) operatorCommands() game.Game {
	return game.Game{
		Name:     "parlor",
		Messages: messages,
		Permissions: []game.Permission{
			{Node: maySeeStatus, Grant: game.Operators, Description: "See how Parlor stands"},
			{Node: mayReload, Grant: game.Operators, Description: "Reload Parlor's messages and settings"},
		},
		Commands: []game.Command{{
			Name: "parlor status", Help: "Show versions, connections, rooms and problems", Permission: maySeeStatus,
			Run: h.status,
		}, {
			Name: "parlor reload", Help: "Apply changes to messages.txt and config.yml", Permission: mayReload,
			Run: func(game.Call) error { return engine.Later(h.requestReload) },
		}},
	}
}

func (h *host) status(call game.Call) error {
	status, words := h.monitor.Status(), h.bridge.Catalogue()
	call.Reply(game.T("<gold>Parlor <0></gold> has served <1> for <2>.", Version, h.own.serverID, time.Since(h.started).Round(time.Second)))
	if hello := h.bridge.Bridge(); hello != nil {
		call.Reply(game.T("Bridge: <0>, on <1> for Minecraft <2>. Players online: <3>.", hello.Version, hello.Host, hello.Minecraft, status.Players))
	}
	if h.own.isShared() {
		call.Reply(game.T("NATS: external, at <0>.", h.nats.url()))
	} else {
		call.Reply(game.T("NATS: built in, at <0>.", h.nats.url()))
	}
	for _, g := range h.own.games {
		rooms := 0
		for _, kind := range g.Rooms {
			rooms += status.Rooms[kind.Untyped().Name]
		}
		call.Reply(game.T("<0>: <green>on</green>. Rooms: <1>.", g.Name, rooms))
	}
	for _, g := range h.own.dormant {
		call.Reply(game.T("<0>: <gray>switched off</gray>.", g.Name))
	}
	call.Reply(game.T("Messages: <0>, of which <1> edited.", words.Messages, words.Edited))
	if url := h.monitor.URL(); url != "" {
		call.Reply(game.T("Health and metrics: <0>", url))
	}
	if len(words.Problems) > 0 {
		call.Reply(game.T("<yellow>Problems in messages.txt: <0>. /parlor reload lists them.", len(words.Problems)))
	}
	if status.SetAside > 0 {
		call.Reply(game.T("<red>Saved rooms that could not be opened: <0>. The log says why.", status.SetAside))
	}
	return nil
}
