package sidecar

import (
	"embed"
	"slices"
	"strings"
	"time"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/internal/site"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/hologram"
	"github.com/parlormc/parlor/sidecar/internal/setup"
	"github.com/parlormc/parlor/sidecar/internal/store/local"
)

//go:generate go run github.com/parlormc/parlor/pkg/game/listmessages
//go:embed locales
var locales embed.FS

const (
	maySeeStatus = "parlor.status"
	mayReload    = "parlor.reload"
	mayListRooms = "parlor.rooms.list"
	mayDiscard   = "parlor.rooms.discard"
)

// operatorCommands are the sidecar's own, declared as a game. They run only while the host serves.
func (h *host) operatorCommands() game.Game {
	holograms := hologram.New(h.own.Games)
	return h.selftest.AddTo(game.Game{
		Name:    "parlor",
		Locales: locales,
		Rooms:   []game.AnyKind{holograms.Kind()},
		Permissions: []game.Permission{
			hologram.Permission(),
			{Node: maySeeStatus, Grant: game.Operators, Moderator: true, Description: "See how Parlor stands"},
			{Node: mayReload, Grant: game.Operators, Description: "Reload Parlor's messages and settings"},
			{Node: mayListRooms, Grant: game.Operators, Moderator: true, Description: "List the rooms that are set aside or suspended"},
			{Node: mayDiscard, Grant: game.Operators, Description: "Discard a room that is set aside or suspended"},
			{Node: setup.MayTypeAnything, Grant: game.Operators, Moderator: true, Description: "Use any command during a match"},
			{Node: setup.MayEnterMatches, Grant: game.Operators, Moderator: true, Description: "Teleport into the world of somebody else's match"},
		},
		Commands: append([]game.Command{{
			Name: "parlor status", Help: "Show versions, connections, rooms and problems", Permission: maySeeStatus,
			Run: h.status,
		}, {
			Name: "parlor reload", Help: "Apply changes to messages.txt and config.yml", Permission: mayReload,
			Run: func(game.Call) error { return engine.Later(h.requestReload) },
		}, {
			Name: "parlor rooms", Help: "List what is set aside or suspended, and why", Permission: mayListRooms,
			Run: h.listRooms,
		}, {
			Name: "parlor rooms discard", Usage: "<room>", Help: "Save such a room to a file, and remove it", Permission: mayDiscard,
			Run: h.discard, Complete: h.completeRoom,
		}}, slices.Concat(site.Commands(func() *site.Site { return h.site }), holograms.Commands())...),
	})
}

func (h *host) isStandalone() bool {
	hello := h.bridge.Bridge()
	return hello != nil && hello.Host == "standalone"
}

func (h *host) status(call game.Call) error {
	status, words := h.monitor.Status(), h.bridge.Catalogue()
	call.Reply(game.T("<gold>Parlor <0></gold> has served <1> for <2>.", Version, h.own.ServerID, time.Since(h.started).Round(time.Second)))
	if hello := h.bridge.Bridge(); hello != nil {
		call.Reply(game.T("Bridge: <0>, on <1> for Minecraft <2>. Players online: <3>.", hello.Version, hello.Host, hello.Minecraft, status.Players))
	}
	if h.own.IsShared() {
		call.Reply(game.T("NATS: external, at <0>.", h.nats.URL()))
	} else {
		call.Reply(game.T("NATS: built in, at <0>.", h.nats.URL()))
	}
	for _, g := range h.own.Games {
		rooms := 0
		for _, kind := range g.Rooms {
			rooms += status.Rooms[kind.Untyped().Name]
		}
		call.Reply(game.T("<0>: <green>on</green>. Rooms: <1>.", g.Name, rooms))
	}
	for _, g := range h.own.Dormant {
		call.Reply(game.T("<0>: <gray>switched off</gray>.", g.Name))
	}
	call.Reply(game.T("Messages: <0>, of which <1> edited.", words.Messages, words.Edited))
	if url := h.monitor.URL(); url != "" {
		call.Reply(game.T("Health and metrics: <0>", url))
	}
	if url := h.web.URL(); url != "" {
		call.Reply(game.T("Website: <0>", url))
	} else if h.own.WebListen != "off" {
		call.Reply(game.T("<yellow>The website can't listen at <0>. The log says why.", h.own.WebListen))
	}
	if len(words.Problems) > 0 {
		call.Reply(game.T("<yellow>Problems with messages: <0>. /parlor reload lists them.", len(words.Problems)))
	}
	h.listTroubles(call)
	return nil
}

// greeting has an operator who logs in told of any play that was lost.
func greeting(saved local.Config) func(game.Player) []game.Effect {
	return func(player game.Player) (effects []game.Effect) {
		for _, r := range saved.Recoveries() {
			effects = append(effects, game.Say{Player: player.ID, Place: game.Chat, Text: game.T("<red><0>", setup.DescribeRecovery(r)), Permission: maySeeStatus})
		}
		return effects
	}
}

func (h *host) listTroubles(call game.Call) {
	for _, r := range setup.LocalStore(h.config, h.own).Recoveries() {
		call.Reply(game.T("<red><0>", setup.DescribeRecovery(r)))
	}
	var setAside, suspended, owed []string
	for _, t := range h.rooms.Troubles() {
		if t.SetAside {
			setAside = append(setAside, t.Room.String())
		} else {
			suspended = append(suspended, t.Room.String())
		}
	}
	for _, player := range h.bridge.Owed() {
		owed = append(owed, player.Name)
	}
	if len(setAside) > 0 {
		call.Reply(game.T("<red>Saved rooms that could not be opened: <0>. The log says why.", len(setAside)))
		call.Reply(game.T("<red>Set aside: <0>. /parlor rooms can discard them.", strings.Join(setAside, ", ")))
	}
	if len(suspended) > 0 {
		call.Reply(game.T("<red>Suspended: <0>. /parlor rooms says why.", strings.Join(suspended, ", ")))
	}
	if len(owed) > 0 {
		call.Reply(game.T("<yellow>Still owed their own things: <0>. Each gets them when they are online and have room.", strings.Join(owed, ", ")))
	}
}
