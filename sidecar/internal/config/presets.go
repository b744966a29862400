package config

import (
	"bytes"
	"cmp"
	"fmt"
	"reflect"
	"regexp"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/parlormc/parlor/pkg/game"
)

// maxPresets is as many as two rows of a menu hold.
const maxPresets = 18

// presetName is one word of a command, and fits on a sign.
var presetName = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,14}$`)

// presets reads names with keys nested under them, in place of the presets that the setting had.
func (r *reader) presets(section Section, setting game.Setting, key string, node *yaml.Node) {
	if node.Kind != yaml.MappingNode && !isEmpty(node) {
		r.report(node, key, `expected lines of "name:", each with its own "key: value" lines indented below it`)
		return
	}
	var presets []game.Preset
	seen := map[string]int{}
	for pair := range slices.Chunk(node.Content, 2) {
		name, body := pair[0], cmp.Or(pair[1].Alias, pair[1])
		path := key + "." + conceal(name.Value)
		switch {
		case body.Kind != yaml.MappingNode && !isEmpty(body) && slices.Contains(keysOf(section.Settings), name.Value):
			r.report(name, path, "this is a setting, where a name belongs; indent it below a name, or move it out of "+setting.Key)
		case !presetName.MatchString(name.Value):
			r.report(name, path, "this name is not allowed; write 1 to 15 lower-case letters, digits, '-' or '_'")
		case seen[name.Value] > 0:
			r.report(name, path, fmt.Sprintf("it is already set on line %d; remove one of the two", seen[name.Value]))
		case len(presets) == maxPresets:
			r.report(name, path, fmt.Sprintf("there can be at most %d; remove some", maxPresets))
			return
		default:
			seen[name.Value] = name.Line
			presets = append(presets, game.Preset{Name: name.Value, Values: r.overrides(section, setting.PresetKeys(), path, body)})
		}
	}
	*setting.Value.(*[]game.Preset) = presets
}

// overrides reads one preset's keys, each as strictly as the setting that it overrides.
func (r *reader) overrides(section Section, allowed []game.Setting, path string, node *yaml.Node) map[string]any {
	keys, own := keysOf(allowed), *node
	if node.Kind == yaml.MappingNode {
		own.Content = nil
		for pair := range slices.Chunk(node.Content, 2) {
			if key := pair[0].Value; !slices.Contains(keys, key) && slices.Contains(keysOf(section.Settings), key) {
				r.report(pair[0], path+"."+key, "this key can't be overridden; set it directly under "+section.Name)
			} else {
				own.Content = append(own.Content, pair...)
			}
		}
	}
	values := map[string]any{}
	r.each(&own, path, keys, func(i int, key string, value *yaml.Node) {
		r.assign(allowed[i], key, value)
		values[keys[i]] = reflect.ValueOf(allowed[i].Value).Elem().Interface()
	})
	return values
}

// writePresets writes each preset's keys in the order in which they are declared.
func writePresets(out *bytes.Buffer, setting game.Setting, presets []game.Preset) error {
	fmt.Fprintf(out, "  %s:\n", setting.Key)
	for _, preset := range presets {
		fmt.Fprintf(out, "    %s:\n", preset.Name)
		for _, key := range keysOf(setting.PresetKeys()) {
			if value, given := preset.Values[key]; given {
				if err := writeValue(out, "      "+key, value); err != nil {
					return err
				}
			}
		}
	}
	return nil
}
