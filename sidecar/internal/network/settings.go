package network

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/game"
)

var (
	// A server's id is a token of NATS subjects.
	validServerID  = regexp.MustCompile(`^[A-Za-z0-9_-]{1,40}$`)
	validProxyName = regexp.MustCompile(`^[!-~]{0,64}$`)
)

// CheckServerID refuses what can't be a server's id.
func CheckServerID(id string) error {
	if !validServerID.MatchString(id) {
		return errors.New("write 1 to 40 letters, digits, '-' or '_'")
	}
	return nil
}

// Settings is the section "network" of config.yml. [Settings.Resolve] must follow the reading of it.
type Settings struct {
	proxyName    string
	returnAfter  int
	maxPlayers   int
	games        []game.Preset
	destinations []destination
}

// destination is a game that a lobby offers.
type destination struct {
	name    string
	servers []string
	command string
}

// Declare puts the defaults in place, and returns the keys.
func (s *Settings) Declare() []game.Setting {
	*s = Settings{returnAfter: 16, maxPlayers: 1000}
	return []game.Setting{{
		Key: "proxy_name", Value: &s.proxyName,
		Doc: `This server's name in the settings of BungeeCord or Velocity. "" is the same as sidecar.server_id.`,
		Check: func() error {
			if !validProxyName.MatchString(s.proxyName) {
				return errors.New("write one word of up to 64 ASCII characters")
			}
			return nil
		},
	}, {
		Key: "return_after", Value: &s.returnAfter, Min: 2, Max: 3600,
		Doc: "Seconds for which a player whom a lobby has sent here may stay outside any game or queue, before they are sent back. From 2 to 3600.",
	}, {
		Key: "max_players", Value: &s.maxPlayers, Min: 0, Max: 2000,
		Doc: "Lobbies send nobody here who would make more players than this. Keep it within the server's own max-players. From 0 to 2000.",
	}, {
		Key: "games", Value: &s.games, PresetKeys: func() []game.Setting { return new(destination).keys() },
		Doc: "On a lobby server, what /parlor play and [Parlor] signs offer. Under each name go the ids of the servers to try, in order, " +
			"and the command that players give there, as in: blitz: {servers: [games], command: chess play 5+3}",
	}}
}

func (d *destination) keys() []game.Setting {
	return []game.Setting{{Key: "command", Value: &d.command}, {Key: "servers", Value: &d.servers, Check: func() error {
		for _, id := range d.servers {
			if err := CheckServerID(id); err != nil {
				return fmt.Errorf("%q is no server_id; %w", id, err)
			}
		}
		return nil
	}}}
}

// Resolve checks the settings against this server's id, and against whether its NATS is shared.
func (s *Settings) Resolve(serverID string, shared bool) error {
	s.proxyName, s.destinations = cmp.Or(s.proxyName, serverID), nil
	for _, preset := range s.games {
		d := destination{name: preset.Name}
		if err := preset.Apply(d.keys()); err != nil {
			return err
		}
		d.command = strings.Join(strings.Fields(strings.TrimPrefix(strings.TrimSpace(d.command), "/")), " ")
		switch {
		case !shared:
			return errors.New("network.games needs a NATS that the servers share; set nats.urls")
		case len(d.servers) == 0 || d.command == "":
			return fmt.Errorf("network.games.%s needs both servers and command, as in: {servers: [games], command: chess play}", d.name)
		case slices.Contains(d.servers, serverID):
			return fmt.Errorf("network.games.%s.servers has %s, which is this server; list only others", d.name, serverID)
		}
		s.destinations = append(s.destinations, d)
	}
	return nil
}

func (s *Settings) destination(name string) (destination, error) {
	for _, d := range s.destinations {
		if strings.EqualFold(d.name, name) {
			return d, nil
		}
	}
	if len(s.destinations) == 0 {
		return destination{}, errNoGames()
	}
	return destination{}, game.T("There is no game named <0>. Choose from: <1>.", name, strings.Join(s.names(), ", "))
}

func errNoGames() error { return game.T("This server offers no games on other servers.") }

func (s *Settings) names() (names []string) {
	for _, d := range s.destinations {
		names = append(names, d.name)
	}
	return names
}
