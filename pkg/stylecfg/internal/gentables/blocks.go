package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/voxel"
)

// sourceBlock is an entry of minecraft-data's blocks.json.
type sourceBlock struct {
	Name         string
	MinStateID   int
	DefaultState int
	States       []struct {
		Name   string
		Type   string
		Values []string
	}
}

// block is what every supported version accepts of a block.
type block struct {
	values map[string][]string
	// spelt is what a state says when a style says nothing.
	spelt map[string]string
}

func (s sourceBlock) block() block {
	b := block{values: map[string][]string{}, spelt: map[string]string{}}
	// State ids count through the properties' values, the last property fastest.
	rest := s.DefaultState - s.MinStateID
	for _, property := range slices.Backward(s.States) {
		values := property.Values
		if property.Type == "bool" {
			values = []string{"true", "false"}
		}
		b.values[property.Name] = values
		if directional(property.Name, values) {
			b.spelt[property.Name] = values[rest%len(values)]
		}
		rest /= len(values)
	}
	// Leaves with no log nearby would otherwise decay out of a piece.
	if _, leaves := b.values["persistent"]; leaves {
		b.spelt["persistent"] = "true"
	}
	return b
}

// directional does not ask [voxel.State.Turn], so that the two check each other.
func directional(property string, values []string) bool {
	return property == "axis" || property == "rotation" ||
		slices.Contains(voxel.DirectionNames(), property) ||
		slices.ContainsFunc(values, func(value string) bool { return strings.Contains(value, "north") })
}

// common returns the blocks, properties and values that both versions have.
func common(older, newer []sourceBlock) map[string]block {
	inNewer := map[string]block{}
	for _, source := range newer {
		inNewer[source.Name] = source.block()
	}
	blocks := map[string]block{}
	for _, source := range older {
		other, ok := inNewer[source.Name]
		if !ok {
			continue
		}
		b := source.block()
		for property, values := range b.values {
			b.values[property] = slices.DeleteFunc(values, func(value string) bool {
				return !slices.Contains(other.values[property], value)
			})
		}
		maps.DeleteFunc(b.values, func(_ string, values []string) bool { return len(values) == 0 })
		blocks[source.Name] = b
	}
	return blocks
}

func (b block) state(name string, properties map[string]string) voxel.State {
	all := maps.Clone(b.spelt)
	maps.Copy(all, properties)
	return voxel.NewState(name, all)
}

// check refuses a state that, facing any way, is invalid or leaves a direction unsaid.
func (b block) check(state voxel.State) error {
	for turn := range voxel.Turn(4) {
		properties := state.Turn(turn).Properties()
		for property, value := range properties {
			if !slices.Contains(b.values[property], value) {
				return fmt.Errorf("%s after %d quarter turns: %s=%s is not valid in every version", state, turn, property, value)
			}
		}
		for property, values := range b.values {
			if directional(property, values) && properties[property] == "" {
				return fmt.Errorf("%s does not spell out %s", state, property)
			}
		}
	}
	return nil
}

func blockTable(blocks map[string]block) ([]string, error) {
	var lines []string
	var errs []error
	for _, name := range slices.Sorted(maps.Keys(blocks)) {
		b := blocks[name]
		fields := []string{short(b.state(name, nil))}
		for _, property := range slices.Sorted(maps.Keys(b.values)) {
			values, turns := b.values[property], false
			for _, value := range values {
				errs = append(errs, b.check(b.state(name, map[string]string{property: value})))
				alone := voxel.NewState(name, map[string]string{property: value})
				turns = turns || alone.Turn(1) != alone
			}
			if turns != directional(property, values) {
				errs = append(errs, fmt.Errorf("%s: State.Turn and the generator disagree on whether %s turns", name, property))
			}
			fields = append(fields, property+"="+strings.Join(values, ","))
		}
		lines = append(lines, strings.Join(fields, " "))
	}
	return lines, errors.Join(errs...)
}

func short(state voxel.State) string { return strings.TrimPrefix(string(state), "minecraft:") }
