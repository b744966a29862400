package voxel

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

// State is a block state as Minecraft writes it, with its namespace and with
// its properties sorted by name: "minecraft:oak_stairs[facing=east,half=top]".
// A property that is left out takes the block's default.
type State string

const (
	// None marks a cell of a volume that says nothing about the world.
	None State = ""
	// Air is the empty block.
	Air State = "minecraft:air"
)

// NewState returns the state of the block with this name and these properties.
// A name without a namespace is one of Minecraft's own.
func NewState(name string, properties map[string]string) State {
	if !strings.Contains(name, ":") {
		name = "minecraft:" + name
	}
	if len(properties) == 0 {
		return State(name)
	}
	var pairs []string
	for _, key := range slices.Sorted(maps.Keys(properties)) {
		pairs = append(pairs, key+"="+properties[key])
	}
	return State(name + "[" + strings.Join(pairs, ",") + "]")
}

// Name returns the block's name without properties or Minecraft's namespace.
func (s State) Name() string {
	name, _, _ := strings.Cut(string(s), "[")
	return strings.TrimPrefix(name, "minecraft:")
}

// Properties returns the properties that s spells out, in a map of the caller's own.
func (s State) Properties() map[string]string {
	properties := map[string]string{}
	_, list, _ := strings.Cut(strings.TrimSuffix(string(s), "]"), "[")
	for pair := range strings.SplitSeq(list, ",") {
		if key, value, ok := strings.Cut(pair, "="); ok {
			properties[key] = value
		}
	}
	return properties
}

// IsAir reports whether s is any of Minecraft's three kinds of air.
func (s State) IsAir() bool {
	return s == Air || s == "minecraft:cave_air" || s == "minecraft:void_air"
}

// Turn returns s as it is after the block has turned about the vertical axis.
// Only properties that s spells out can turn.
func (s State) Turn(t Turn) State {
	if t.quarters() == 0 || !strings.Contains(string(s), "[") {
		return s
	}
	turned := map[string]string{}
	for key, value := range s.Properties() {
		// Fences, panes, walls and vines have a property for each side.
		turned[turnWords(key, t)] = turnProperty(key, value, t)
	}
	return NewState(s.Name(), turned)
}

func turnProperty(key, value string, t Turn) string {
	switch key {
	case "facing", "orientation":
		return turnWords(value, t)
	case "shape":
		return railShape(turnWords(value, t))
	case "axis":
		if t.quarters()%2 == 1 {
			return strings.NewReplacer("x", "z", "z", "x").Replace(value)
		}
	case "rotation":
		if sixteenths, err := strconv.Atoi(value); err == nil {
			return strconv.Itoa((sixteenths + 4*t.quarters()) % 16)
		}
	}
	return value
}

// turnWords turns each direction in a name such as "ascending_east".
func turnWords(name string, t Turn) string {
	words := strings.Split(name, "_")
	for i, word := range words {
		if d := slices.Index(DirectionNames(), word); d >= 0 {
			words[i] = Direction(d).Turn(t).String()
		}
	}
	return strings.Join(words, "_")
}

// railShape puts a rail's two ends in the one order that Minecraft accepts.
func railShape(shape string) string {
	order := []string{"north", "south", "east", "west"}
	first, second, _ := strings.Cut(shape, "_")
	if i := slices.Index(order, second); i >= 0 && i < slices.Index(order, first) {
		return second + "_" + first
	}
	return shape
}
