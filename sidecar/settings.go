package sidecar

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/broker"
	"github.com/parlormc/parlor/sidecar/internal/config"
)

// A server's id is a token of NATS subjects.
var validServerID = regexp.MustCompile(`^[A-Za-z0-9_-]{1,40}$`)

// settings is the sidecar's own section of config.yml.
type settings struct {
	serverID string
	listen   string
	// games are those that are switched on, and dormant the rest.
	games, dormant []game.Game
}

func (s *settings) declare() []game.Setting {
	return []game.Setting{{
		Key: "server_id",
		Doc: "The name of this Minecraft server. Saved games are filed under it, " +
			"so changing it hides them until it is changed back.",
		Value: &s.serverID,
		Check: func() error {
			if !validServerID.MatchString(s.serverID) {
				return errors.New("write 1 to 40 letters, digits, '-' or '_'")
			}
			return nil
		},
	}, {
		Key: "listen",
		Doc: "Where the built-in NATS server waits for the bridge. Port 0 takes any free one. " +
			"The address and a secret are written to link.json, where the bridge finds them. " +
			"The connection is not encrypted, so keep it on loopback or a private network.",
		Value: &s.listen,
		Check: func() error {
			_, _, err := broker.SplitListen(s.listen)
			return err
		},
	}}
}

// configure reads config.yml, or writes it, and starts the games.
func configure(c Config, games []game.Game) (settings, error) {
	own := settings{serverID: "main", listen: "127.0.0.1:0"}
	sections := []config.Section{{Name: "sidecar", Settings: own.declare()}}
	enabled := slices.Repeat([]bool{true}, len(games))
	for i, g := range games {
		onOff := game.Setting{
			Key:   "enabled",
			Doc:   "Whether " + g.Name + " runs. While it is off, its saved games are kept, but nothing of it is shown or guarded.",
			Value: &enabled[i],
		}
		sections = append(sections, config.Section{Name: g.Name, Settings: append([]game.Setting{onOff}, g.Settings...)})
	}
	if err := config.Load(filepath.Join(c.Dir, "config.yml"), sections); err != nil {
		return own, err
	}
	for i, g := range games {
		if !enabled[i] {
			own.dormant = append(own.dormant, g)
			continue
		}
		if g.Start != nil {
			if err := g.Start(game.Env{Dir: c.Dir, Log: c.Log}); err != nil {
				return own, fmt.Errorf("starting %s: %w", g.Name, err)
			}
		}
		own.games = append(own.games, g)
	}
	return own, nil
}

func (s *settings) stopGames() {
	for _, g := range s.games {
		if g.Stop != nil {
			g.Stop()
		}
	}
}
