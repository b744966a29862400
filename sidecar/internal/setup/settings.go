package setup

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/parlormc/parlor/internal/site"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/broker"
	"github.com/parlormc/parlor/sidecar/internal/config"
	"github.com/parlormc/parlor/sidecar/internal/network"
)

// ConfigFile is in the data folder.
const ConfigFile = "config.yml"

const anyLoopbackPort = "127.0.0.1:0"

// Settings is the sidecar's own part of config.yml.
type Settings struct {
	Process
	Hosting
}

// Process is what holds until the sidecar stops.
type Process struct {
	ServerID  string
	HTTP      string
	WebListen string
	NATS      broker.External
	listen    string
	replicas  int
}

// Hosting is what a reload replaces.
type Hosting struct {
	// Text is config.yml as it was read.
	Text string
	// hasPassword says that the text holds NATS's password.
	hasPassword bool
	Policy      Policy
	Network     network.Settings
	Website     site.Settings
	// Enabled has a flag for each game.
	Enabled []bool
	// Games are those that have been started, and Dormant those that are switched off.
	Games, Dormant []game.Game
}

func (s *Settings) declare() []game.Setting {
	return []game.Setting{{
		Key: "server_id",
		Doc: "The name of this Minecraft server. Saved games are filed under it, " +
			"so changing it hides them until it is changed back.",
		Value: &s.ServerID,
		Check: func() error { return network.CheckServerID(s.ServerID) },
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
		Value: &s.HTTP,
		Check: func() (err error) {
			if s.HTTP != "off" {
				_, _, err = broker.SplitListen(s.HTTP)
			}
			return err
		},
	}}
}

func (s *Settings) declareNATS() []game.Setting {
	return []game.Setting{{
		Key: "urls", Value: &s.NATS.URLs, Check: func() error { return broker.CheckURLs(s.NATS.URLs) },
		Doc: `The nodes of a NATS of your own, with JetStream, to use in place of the built-in one: ["tls://nats1:4222"].`,
	}, {
		Key: "user", Value: &s.NATS.User,
		Doc: "The sidecar's user there. Give the bridge a different one.",
	}, {
		Key: "password", Value: &s.NATS.Password,
		Doc: "That user's password.",
	}, {
		Key: "password_file", Value: &s.NATS.PasswordFile,
		Doc: "A file that holds the password instead.",
	}, {
		Key: "ca_file", Value: &s.NATS.CAFile,
		Doc: "A PEM file of the authorities to trust in place of the system's. With it, the sidecar insists on TLS.",
	}, {
		Key: "replicas", Value: &s.replicas, Min: 1, Max: 5,
		Doc: "How many nodes of a cluster keep a copy of saved games. It is raised, but never lowered. From 1 to 5.",
	}}
}

// IsShared reports whether NATS is the owner's, so that other sidecars may be there too.
func (s *Settings) IsShared() bool { return len(s.NATS.URLs) > 0 }

// Sections returns all of config.yml, with the defaults of the sidecar's own keys in place.
func (s *Settings) Sections(games []game.Game) []config.Section {
	s.Process = Process{ServerID: "main", listen: anyLoopbackPort, HTTP: anyLoopbackPort, WebListen: stockWebListen, replicas: 1}
	s.Policy = defaultPolicy()
	s.Website = site.Settings{Title: "Parlor"}
	s.Enabled = slices.Repeat([]bool{true}, len(games))
	sections := []config.Section{{Name: "sidecar", Settings: s.declare()}, {Name: "nats", Settings: s.declareNATS()}, {Name: "players", Settings: s.Policy.declare()}}
	sections = append(sections, config.Section{Name: "network", Settings: s.Network.Declare()})
	sections = append(sections, config.Section{Name: "web", Settings: s.declareWeb()})
	for i, g := range games {
		onOff := game.Setting{
			Key:   "enabled",
			Doc:   "Whether " + g.Name + " runs. While it is off, its saved games are kept, but nothing of it is shown or guarded.",
			Value: &s.Enabled[i],
		}
		sections = append(sections, config.Section{Name: g.Name, Settings: append([]game.Setting{onOff}, g.Settings...)})
	}
	return sections
}

// ReadSettings reads config.yml, or writes it, and then the environment.
func ReadSettings(c Config, games []game.Game) (Settings, error) {
	var own Settings
	sections := own.Sections(games)
	if err := config.Load(filepath.Join(c.Dir, ConfigFile), sections); err != nil {
		return own, err
	}
	text, _ := os.ReadFile(filepath.Join(c.Dir, ConfigFile))
	own.Text, own.hasPassword = string(text), own.NATS.Password != ""
	warnings, err := config.Override(c.Environment, sections)
	for _, warning := range warnings {
		c.Log.Warn(warning)
	}
	for _, path := range []*string{&own.NATS.PasswordFile, &own.NATS.CAFile} {
		if *path != "" && !filepath.IsAbs(*path) {
			*path = filepath.Join(c.Dir, *path)
		}
	}
	if err == nil {
		err = own.Network.Resolve(own.ServerID, own.IsShared())
	}
	return own, err
}

// Configure reads the settings and starts the games.
func Configure(c Config, games []game.Game) (Settings, error) {
	own, err := ReadSettings(c, games)
	keepPrivate(c, own)
	if err == nil {
		err = own.StartGames(c, games)
	}
	return own, err
}

// StartGames starts those that are switched on.
func (h *Hosting) StartGames(c Config, games []game.Game) error {
	for i, g := range games {
		if !h.Enabled[i] {
			h.Dormant = append(h.Dormant, g)
			continue
		}
		if g.Start != nil {
			if err := g.Start(game.Env{Dir: c.Dir, Log: c.Log}); err != nil {
				return fmt.Errorf("starting %s: %w", g.Name, err)
			}
		}
		h.Games = append(h.Games, g)
	}
	return nil
}

// StopGames stops those that were started.
func (h *Hosting) StopGames() {
	for _, g := range h.Games {
		if g.Stop != nil {
			g.Stop()
		}
	}
	h.Games, h.Dormant = nil, nil
}
