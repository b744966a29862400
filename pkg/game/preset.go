package game

import (
	"encoding/json"
	"fmt"
	"reflect"
)

// Preset is a named set of overrides for some of a game's settings, such as a mode of play. In
// config.yml it is a name with keys nested under it. See [Setting.PresetKeys].
type Preset struct {
	Name string
	// Values are by the settings' keys. They may be saved as JSON, and applied again later.
	Values map[string]any
}

// Apply puts the preset's values into settings, which usually point into a copy of the game's own.
// It passes over a key that is not among them, and never writes into a list that the copy shares.
func (p Preset) Apply(settings []Setting) error {
	for _, setting := range settings {
		value, given := p.Values[setting.Key]
		if !given {
			continue
		}
		place := reflect.ValueOf(setting.Value).Elem()
		fresh := reflect.New(place.Type())
		data, err := json.Marshal(value)
		if err == nil {
			err = json.Unmarshal(data, fresh.Interface())
		}
		if err != nil {
			return fmt.Errorf("%s.%s: %w", p.Name, setting.Key, err)
		}
		place.Set(fresh.Elem())
	}
	return nil
}
