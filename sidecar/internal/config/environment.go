package config

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/parlormc/parlor/pkg/game"
)

// Variable returns the name of the environment variable for a key of a section.
func Variable(section, key string) string {
	return strings.ToUpper(strings.ReplaceAll("parlor_"+section+"_"+key, "-", "_"))
}

// Override puts the values of an environment, as [os.Environ] lists it, into the
// settings. An empty variable counts as unset. The warnings are of variables
// that name a section but none of its keys, which other programs may have set.
func Override(environment []string, sections []Section) (warnings []string, err error) {
	values := map[string]string{}
	for _, entry := range environment {
		if name, value, _ := strings.Cut(entry, "="); value != "" {
			values[name] = value
		}
	}
	var mistakes []error
	for _, section := range sections {
		var known []string
		for _, setting := range section.Settings {
			name := Variable(section.Name, setting.Key)
			known = append(known, name)
			if value, set := values[name]; set && setting.PresetKeys != nil {
				r := &reader{path: "the environment variable " + name}
				r.presets(section, setting, setting.Key, parse(setting, value))
				mistakes = append(mistakes, r.mistakes...)
			} else if set {
				if err := assign(setting, parse(setting, value)); err != nil {
					mistakes = append(mistakes, fmt.Errorf("the environment variable %s: %w", name, err))
				}
			}
		}
		for _, name := range slices.Sorted(maps.Keys(values)) {
			if strings.HasPrefix(name, Variable(section.Name, "")) && !slices.Contains(known, name) {
				warnings = append(warnings, fmt.Sprintf("The environment variable %s is no setting; %s", name, suggest(name, known)))
			}
		}
	}
	return warnings, errors.Join(mistakes...)
}

// parse takes text as it is, and a list as YAML in brackets or else as split at commas.
func parse(setting game.Setting, value string) *yaml.Node {
	text := func(value string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: value} }
	_, isText := setting.Value.(*string)
	if _, isList := setting.Value.(*[]string); isList && !strings.HasPrefix(value, "[") {
		list := &yaml.Node{Kind: yaml.SequenceNode}
		for item := range strings.SplitSeq(value, ",") {
			list.Content = append(list.Content, text(strings.TrimSpace(item)))
		}
		return list
	}
	var document yaml.Node
	if isText || yaml.Unmarshal([]byte(value), &document) != nil || len(document.Content) == 0 {
		return text(value)
	}
	return document.Content[0]
}
