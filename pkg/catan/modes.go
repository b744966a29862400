package catan

import (
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// mode is a way to play, with a queue of its own.
type mode struct {
	game.Preset
	// settings are the section's, with the mode's overrides in place.
	settings *Settings
}

func defaultModes() []game.Preset {
	return []game.Preset{
		{Name: match.DefaultMode},
		{Name: "quick", Values: map[string]any{
			"hex_radius": 24, "points_to_win": 7, "resource_timer": 20, "refine_amount": 3, "balanced_dice": true, "rolls_without_seven": 5,
		}},
		{Name: "pvp", Values: map[string]any{"pvp": true}},
	}
}

func (s *Settings) modesKey() game.Setting {
	return game.Setting{
		Key: "modes", Value: &s.Modes, PresetKeys: func() []game.Setting { return DefaultSettings().overridableKeys() },
		Doc: "The ways to play, each with its own queue: /set.q quick. Under a mode's name goes any key from above that is to differ in it, " +
			"except dedicated, max_worlds and the spawns. Plain /set.q joins classic, which is there even if it is not listed. " +
			"A mode with a hex_radius of its own does not use the template world.",
	}
}

// overridableKeys are those that can differ from one match to the next. The spawns belong to the one template.
func (s *Settings) overridableKeys() []game.Setting {
	return slices.DeleteFunc(s.singleKeys(), func(setting game.Setting) bool {
		return slices.Contains([]string{"dedicated", "max_worlds", "number_height"}, setting.Key)
	})
}

// With returns a copy of the settings that has a mode's overrides in place.
func (s *Settings) With(overrides game.Preset) (*Settings, error) {
	changed := *s
	return &changed, overrides.Apply(changed.overridableKeys())
}

// resolveModes returns the modes in the owner's order, except that the default one comes first.
func (s *Settings) resolveModes() ([]mode, error) {
	modes := []mode{{game.Preset{Name: match.DefaultMode}, s}}
	for _, preset := range s.Modes {
		settings, err := s.With(preset)
		if err != nil {
			return nil, err
		}
		if preset.Name == match.DefaultMode {
			modes[0] = mode{preset, settings}
		} else {
			modes = append(modes, mode{preset, settings})
		}
	}
	return modes, nil
}

func (s *settlers) defaultMode() mode { return s.modes[0] }

// mode finds a mode by its name in any letter case.
func (s *settlers) mode(name string) (mode, bool) {
	for _, m := range s.modes {
		if strings.EqualFold(m.Name, name) {
			return m, true
		}
	}
	return mode{}, false
}

func (s *settlers) modeNames() (names []string) {
	for _, m := range s.modes {
		names = append(names, m.Name)
	}
	return names
}

func (s *settlers) noSuchMode(name string) game.Text {
	return game.T("There is no mode named <0>. The modes are: <1>.", name, strings.Join(s.modeNames(), ", "))
}

func (m mode) isDefault() bool { return m.Name == match.DefaultMode }

// summary words what a player would want to know before choosing the mode.
func (m mode) summary() []game.Text {
	config, usual := m.settings.Rules, rules.DefaultConfig().HexRadius
	lines := []game.Text{game.T("Points to win: <0>", config.PointsToWin), game.T("Seconds between rolls: <0>", config.ResourceTimer)}
	if config.HexRadius < usual {
		lines = append(lines, game.T("A small island"))
	} else if config.HexRadius > usual {
		lines = append(lines, game.T("A large island"))
	}
	if m.settings.PvP {
		lines = append(lines, game.T("<red>Players can fight"))
	}
	return lines
}
