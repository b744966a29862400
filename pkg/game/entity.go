package game

import "github.com/parlormc/parlor/pkg/voxel"

// Entity is a creature or a thing. It exists while its chunk is loaded, is never
// saved with the world, and drops nothing. The room hears of it by [Touched] and [Slain].
type Entity struct {
	// Type is an entity type's key. A "minecraft:item" shows Item and can't be picked up,
	// and a "minecraft:text_display" shows only its Name.
	Type string   `json:"type"`
	At   Location `json:"at"`
	Name Text     `json:"name,omitzero"`
	Item string   `json:"item,omitempty"`
	// Block is what a "minecraft:block_display" shows, fully lit.
	Block voxel.State `json:"block,omitempty"`
	// Size stretches such a block from its lowest corner, which is at At. For a
	// "minecraft:interaction", X is the width and Y the height. Text is Size times as
	// large as a name tag, and three times without one.
	Size *voxel.Point `json:"size,omitempty"`
	// Sheared is for sheep.
	Sheared bool `json:"sheared,omitempty"`
	// Hunts, if above zero, makes it attack the players who come within that many
	// blocks of At, and lets them kill it. Other entities can't be harmed.
	Hunts int `json:"hunts,omitempty"`
	// Walk moves it over the ground, in a straight line from At.
	Walk *Walk `json:"walk,omitempty"`
}

// Walk is an entity's way to a place. Its times are in Unix milliseconds.
type Walk struct {
	To    Location `json:"to"`
	From  int64    `json:"from"`
	Until int64    `json:"until"`
}

// PartKind implements [Part].
func (Entity) PartKind() string { return "entity" }
