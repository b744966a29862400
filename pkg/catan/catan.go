package catan

import (
	_ "embed" // for the messages
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/game"
)

//go:generate go run github.com/parlormc/parlor/pkg/game/listmessages
//go:embed messages.list
var messages string

// The worlds that the original plugin had owners install, and that are used if they are there.
const (
	lobbyWorld    = "settlers_lobby"
	templateWorld = "settlers_template"
)

const lobbyName = "lobby"

// settlers is what the commands and rooms of one sidecar share. It does not change after start.
type settlers struct {
	settings *Settings
	options  match.Options
	lobbies  game.Kind[*lobbyRoom]
	matches  game.Kind[*match.Room]
}

// New returns the game.
func New() game.Game {
	s := &settlers{settings: DefaultSettings()}
	s.lobbies = game.Kind[*lobbyRoom]{Name: "settlers-lobby", Version: 1, New: func() *lobbyRoom { return &lobbyRoom{settlers: s} }}
	s.matches = game.Kind[*match.Room]{Name: "settlers-match", Version: 1, New: func() *match.Room { return match.New(&s.options) }}
	return game.Game{
		Name:        "settlers",
		Rooms:       []game.AnyKind{s.lobbies, s.matches, match.Inbox().Kind(), standingsCommands().Kind()},
		Standing:    []game.RoomID{s.lobbies.ID(lobbyName), match.Inbox().ID()},
		Topics:      []game.Topic{match.Results()},
		Commands:    slices.Concat(s.commands(), s.teamCommands(), s.mapCommands(), s.templateCommands(), standingsCommands().Commands()),
		Permissions: permissions(),
		Settings:    s.settings.Declare(),
		Messages:    messages,
		Start:       s.start,
	}
}

func (s *settlers) start(game.Env) error {
	s.options = match.Options{
		Teams:        s.settings.Teams,
		Protection:   s.settings.Protection,
		Bots:         s.settings.Bots,
		BotStrength:  s.settings.Strength(),
		PvP:          s.settings.PvP,
		RobberMobs:   s.settings.RobberMobs,
		RoadSpeeds:   [2]float64{s.settings.SprintSpeed1, s.settings.SprintSpeed2},
		RegrowTime:   seconds(s.settings.RegrowTime),
		AbandonAfter: seconds(s.settings.AbandonAfter),
		Breakable:    s.settings.Breakable,
	}
	return nil
}

// hasLobby reports whether this server is dedicated to Settlers. On any other, Settlers makes no lobby
// world and moves nobody at login.
func (s *settlers) hasLobby(tx game.Tx) bool {
	return s.settings.Dedicated || tx.Server().MainWorld == lobbyWorld
}

func seconds(n int) time.Duration { return time.Duration(n) * time.Second }
