package sidecar

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/broker"
	"github.com/parlormc/parlor/sidecar/internal/config"
)

// A server's id is a token of NATS subjects.
var validServerID = regexp.MustCompile(`^[A-Za-z0-9_-]{1,40}$`)

const (
	configFile      = "config.yml"
	anyLoopbackPort = "127.0.0.1:0"
)

// settings is the sidecar's own part of config.yml.
type settings struct {
	process
	hosting
}

// process is what holds until the sidecar stops.
type process struct {
	serverID string
	listen   string
	http     string
	nats     broker.External
	replicas int
}

// hosting is what a reload replaces.
type hosting struct {
	// text is config.yml as it was read.
	text string
	// hasPassword says that the text holds NATS's password.
	hasPassword bool
	policy      policy
	// enabled has a flag for each game.
	enabled []bool
	// games are those that have been started, and dormant those that are switched off.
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
	}, {
		Key:   "http",
		Doc:   `Where /healthz and /metrics are served, to anybody who can reach it. Port 0 takes any free one, which the log names. "off" serves neither.`,
		Value: &s.http,
		Check: func() (err error) {
			if s.http != "off" {
				_, _, err = broker.SplitListen(s.http)
			}
			return err
		},
	}}
}

func (s *settings) declareNATS() []game.Setting {
	return []game.Setting{{
		Key: "urls", Value: &s.nats.URLs, Check: func() error { return broker.CheckURLs(s.nats.URLs) },
		Doc: `The nodes of a NATS of your own, with JetStream, to use in place of the built-in one: ["tls://nats1:4222"].`,
	}, {
		Key: "user", Value: &s.nats.User,
		Doc: "The sidecar's user there. Give the bridge a different one.",
	}, {
		Key: "password", Value: &s.nats.Password,
		Doc: "That user's password.",
	}, {
		Key: "password_file", Value: &s.nats.PasswordFile,
		Doc: "A file that holds the password instead.",
	}, {
		Key: "ca_file", Value: &s.nats.CAFile,
		Doc: "A PEM file of the authorities to trust in place of the system's. With it, the sidecar insists on TLS.",
	}, {
		Key: "replicas", Value: &s.replicas, Min: 1, Max: 5,
		Doc: "How many nodes of a cluster keep a copy of saved games. It is raised, but never lowered. From 1 to 5.",
	}}
}

// isShared reports whether NATS is the owner's, so that other sidecars may be there too.
func (s *settings) isShared() bool { return len(s.nats.URLs) > 0 }

// sections returns all of config.yml, with the defaults of the sidecar's own keys in place.
func (s *settings) sections(games []game.Game) []config.Section {
	s.process = process{serverID: "main", listen: anyLoopbackPort, http: anyLoopbackPort, replicas: 1}
	s.policy = defaultPolicy()
	s.enabled = slices.Repeat([]bool{true}, len(games))
	sections := []config.Section{{Name: "sidecar", Settings: s.declare()}, {Name: "nats", Settings: s.declareNATS()}, {Name: "players", Settings: s.policy.declare()}}
	for i, g := range games {
		onOff := game.Setting{
			Key:   "enabled",
			Doc:   "Whether " + g.Name + " runs. While it is off, its saved games are kept, but nothing of it is shown or guarded.",
			Value: &s.enabled[i],
		}
		sections = append(sections, config.Section{Name: g.Name, Settings: append([]game.Setting{onOff}, g.Settings...)})
	}
	return sections
}

// readSettings reads config.yml, or writes it, and then the environment.
func readSettings(c Config, games []game.Game) (settings, error) {
	var own settings
	sections := own.sections(games)
	if err := config.Load(filepath.Join(c.Dir, configFile), sections); err != nil {
		return own, err
	}
	text, _ := os.ReadFile(filepath.Join(c.Dir, configFile))
	own.text, own.hasPassword = string(text), own.nats.Password != ""
	warnings, err := config.Override(c.Environment, sections)
	for _, warning := range warnings {
		c.Log.Warn(warning)
	}
	for _, path := range []*string{&own.nats.PasswordFile, &own.nats.CAFile} {
		if *path != "" && !filepath.IsAbs(*path) {
			*path = filepath.Join(c.Dir, *path)
		}
	}
	return own, err
}

// configure reads the settings and starts the games.
func configure(c Config, games []game.Game) (settings, error) {
	own, err := readSettings(c, games)
	keepPrivate(c, own)
	if err == nil {
		err = own.startGames(c, games)
	}
	return own, err
}

func (h *hosting) startGames(c Config, games []game.Game) error {
	for i, g := range games {
		if !h.enabled[i] {
			h.dormant = append(h.dormant, g)
			continue
		}
		if g.Start != nil {
			if err := g.Start(game.Env{Dir: c.Dir, Log: c.Log}); err != nil {
				return fmt.Errorf("starting %s: %w", g.Name, err)
			}
		}
		h.games = append(h.games, g)
	}
	return nil
}

func (h *hosting) stopGames() {
	for _, g := range h.games {
		if g.Stop != nil {
			g.Stop()
		}
	}
	h.games, h.dormant = nil, nil
}
