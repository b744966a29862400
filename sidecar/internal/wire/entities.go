package wire

import (
	"math"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// leashSlack is how many blocks a mob may chase beyond its range before it is put back.
const leashSlack = 8

// glideTicks is how long an adopted entity takes to reach a new place.
const glideTicks = 10

// glideRise is the height of its arc, as a fraction of the distance.
const glideRise = 0.125

// Form returns a part as the wire carries it. Most parts travel as they are. Entities are turned
// into generic properties and keyframes, so that the bridge needn't know what games do with them.
func Form(part game.Part) game.Part {
	switch part := part.(type) {
	case game.Entity:
		return entityPart(part)
	case *game.Entity:
		return entityPart(*part)
	case game.Adopted:
		return adoptedPart(part)
	case *game.Adopted:
		return adoptedPart(*part)
	}
	return part
}

// EntityPart is a [game.Entity] on the wire.
type EntityPart struct {
	Type string        `json:"type"`
	At   game.Location `json:"at"`
	Name game.Text     `json:"name,omitzero"`
	// Properties apply to only some types. The bridge hands them to its host unread.
	Properties map[string]string `json:"properties,omitempty"`
	Size       *voxel.Point      `json:"size,omitempty"`
	Hunts      int               `json:"hunts,omitempty"`
	// Leash is how many blocks from At a mob that hunts may go before it is put back.
	Leash int        `json:"leash,omitempty"`
	Walk  *game.Walk `json:"walk,omitempty"`
}

// PartKind implements [game.Part].
func (EntityPart) PartKind() string { return "entity" }

func entityPart(e game.Entity) EntityPart {
	part := EntityPart{Type: e.Type, At: e.At, Name: e.Name, Properties: map[string]string{}, Size: e.Size, Hunts: e.Hunts, Walk: e.Walk}
	if e.Item != "" {
		part.Properties["item"] = e.Item
	}
	if e.Block != "" {
		part.Properties["block"] = string(e.Block)
	}
	if e.Sheared {
		part.Properties["sheared"] = "true"
	}
	if e.Hunts > 0 {
		part.Leash = e.Hunts + leashSlack
	}
	return part
}

// AdoptedPart is a [game.Adopted] on the wire.
type AdoptedPart struct {
	game.Adopted
	// Keyframes are where the entity is in each tick of a move, before the one in which it arrives.
	Keyframes []Keyframe `json:"keyframes,omitempty"`
}

// Keyframe is a point of a move. Only the bridge knows where the move starts, so both numbers are
// fractions of its length.
type Keyframe struct {
	// Along is how much of the straight line has been covered.
	Along float64 `json:"along"`
	// Lift is the height above that line.
	Lift float64 `json:"lift"`
}

func adoptedPart(a game.Adopted) AdoptedPart {
	if a.Custody == game.Hidden || a.Custody == game.Released {
		return AdoptedPart{Adopted: a}
	}
	return AdoptedPart{Adopted: a, Keyframes: arc()}
}

// arc is a low parabola that starts and ends slowly.
func arc() []Keyframe {
	frames := make([]Keyframe, glideTicks-1)
	for i := range frames {
		t := float64(i+1) / glideTicks
		along := t * t * (3 - 2*t)
		frames[i] = Keyframe{Along: round(along), Lift: round(4 * along * (1 - along) * glideRise)}
	}
	return frames
}

// round keeps four decimals, so that a part is short and has the same hash on every processor.
func round(x float64) float64 { return math.Round(x*1e4) / 1e4 }
