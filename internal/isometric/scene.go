// Package isometric draws blocks as a picture, without a client or its textures.
// It knows no game, and imports only voxel.
package isometric

import "github.com/parlormc/parlor/pkg/voxel"

// Scene is a box of blocks to be drawn. It starts empty, and drops what is put outside the box.
type Scene struct {
	box voxel.Box
	// columns hold indexes of looks from the bottom up, and end at their highest block.
	columns [][]uint16
	looks   []look
	ids     map[voxel.State]uint16
}

// NewScene returns an empty scene.
func NewScene(box voxel.Box) *Scene {
	return &Scene{
		box: box, columns: make([][]uint16, box.Size().X*box.Size().Z),
		looks: []look{{}}, ids: map[voxel.State]uint16{},
	}
}

// Fill puts one state in every cell of a box.
func (s *Scene) Fill(box voxel.Box, state voxel.State) {
	id := s.id(state)
	for p := range box.All() {
		s.set(p, id)
	}
}

// Paste puts in a volume with its lowest corner at origin, except for its [voxel.None] cells.
func (s *Scene) Paste(origin voxel.Pos, v *voxel.Volume) {
	if !v.Bounds().Move(origin).Overlaps(s.box) {
		return
	}
	last, id := voxel.None, uint16(0)
	for p, state := range v.All() {
		if state != last {
			last, id = state, s.id(state)
		}
		s.set(origin.Add(p), id)
	}
}

func (s *Scene) id(state voxel.State) uint16 {
	if state == voxel.None || state.IsAir() {
		return 0
	}
	if _, known := s.ids[state]; !known {
		s.ids[state] = uint16(len(s.looks))
		s.looks = append(s.looks, lookOf(state))
	}
	return s.ids[state]
}

func (s *Scene) set(p voxel.Pos, id uint16) {
	if !s.box.Contains(p) {
		return
	}
	p = p.Sub(s.box.Min)
	column := &s.columns[p.Z*s.box.Size().X+p.X]
	if p.Y >= len(*column) {
		if id == 0 {
			return
		}
		*column = append(*column, make([]uint16, p.Y+1-len(*column))...)
	}
	(*column)[p.Y] = id
}
