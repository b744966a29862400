package main

import (
	"encoding/json"
	"maps"
	"slices"
)

// collisionShapes is minecraft-data's blockCollisionShapes.json.
type collisionShapes struct {
	// Blocks has the id of a shape, or a list of them if it varies with the state.
	Blocks map[string]json.RawMessage
	Shapes map[string][][6]float64
}

func (c collisionShapes) cubes(blocks map[string]block) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(blocks)), func(name string) bool {
		return !slices.Equal(c.Shapes[string(c.Blocks[name])], [][6]float64{{0, 0, 0, 1, 1, 1}})
	})
}
