package catan

import (
	"embed"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/catan/internal/pages"
	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/game"
)

//go:generate go run github.com/parlormc/parlor/pkg/game/listmessages
//go:embed locales
var locales embed.FS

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
	// modes start with the default one.
	modes   []mode
	lobbies game.Kind[*lobbyRoom]
	matches game.Kind[*match.Room]
}

// New returns the game.
func New() game.Game {
	s := &settlers{settings: DefaultSettings()}
	s.lobbies = game.Kind[*lobbyRoom]{Name: "settlers-lobby", Version: 1, New: func() *lobbyRoom { return &lobbyRoom{settlers: s} }}
	s.matches = game.Kind[*match.Room]{Name: "settlers-match", Version: 1, New: func() *match.Room { return match.New(&s.options) }}
	return game.Game{
		Name:        "settlers",
		Title:       game.T("Settlers"),
		Rooms:       []game.AnyKind{s.lobbies, s.matches, match.Inbox().Kind(), standingsCommands().Kind()},
		Standing:    []game.RoomID{s.lobbies.ID(lobbyName), match.Inbox().ID()},
		Topics:      []game.Topic{match.Results()},
		Queues:      s.waiting,
		Commands:    slices.Concat(s.commands(), s.partyCommands().Commands(), s.teamCommands(), s.mapCommands(), s.templateCommands(), standingsCommands().Commands()),
		Marks:       []game.Mark{{Sign: "[Settlers]", Permission: mayManage, Run: s.addSign}},
		Permissions: permissions(),
		Settings:    s.settings.Declare(),
		Pages:       pages.New(s.matches),
		Locales:     locales,
		Start:       s.start,
	}
}

func (s *settlers) start(env game.Env) (err error) {
	s.options = s.settings.options()
	s.options.With = func(overrides game.Preset) match.Options {
		settings, err := s.settings.With(overrides)
		if err != nil {
			env.Log.Warn("A match of Settlers goes on without some of its mode's overrides: " + err.Error())
		}
		return settings.options()
	}
	s.modes, err = s.settings.resolveModes()
	return err
}

func (s *Settings) options() match.Options {
	return match.Options{
		Teams:        s.Teams,
		Protection:   s.Protection,
		Bots:         s.Bots,
		BotStrength:  s.Strength(),
		PvP:          s.PvP,
		RobberMobs:   s.RobberMobs,
		RoadSpeeds:   [2]float64{s.SprintSpeed1, s.SprintSpeed2},
		RegrowTime:   seconds(s.RegrowTime),
		AbandonAfter: seconds(s.AbandonAfter),
		Breakable:    s.Breakable,
	}
}

// hasLobby reports whether this server is dedicated to Settlers. On any other, Settlers makes no lobby
// world and moves nobody at login.
func (s *settlers) hasLobby(tx game.Tx) bool {
	return s.settings.Dedicated || tx.Server().MainWorld == lobbyWorld
}

func seconds(n int) time.Duration { return time.Duration(n) * time.Second }
