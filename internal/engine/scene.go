package engine

import (
	"fmt"
	"maps"
	"reflect"

	"github.com/parlormc/parlor/pkg/game"
)

// ungrouped stands for the parts that are in no group.
const ungrouped = ""

// scene implements [game.Scene].
type scene struct {
	*room
	check bool
	// parts are those that were described anew, and open is the group that takes the next.
	parts  map[string]game.Part
	groups map[string]*group
	open   *group
	last   map[string]*group
}

type group struct {
	basis any
	keys  []string
	// parts go with keys, and are kept only to be checked.
	parts []game.Part
}

// describe has a room describe its scene. It skips the groups of last whose basis is unchanged.
func (e *Engine) describe(r *room, as record, last map[string]*group) *scene {
	s := &scene{room: r, last: last, check: e.config.Strict, open: new(group), groups: make(map[string]*group, len(r.groups))}
	s.groups[ungrouped], s.parts = s.open, map[string]game.Part{}
	if !as.Closed {
		r.state.Describe(s)
	}
	return s
}

func (e *Engine) show(s *scene) {
	for name, last := range s.room.groups {
		if s.groups[name] == last {
			continue
		}
		for _, key := range last.keys {
			if s.parts[key] == nil {
				s.parts[key] = nil
			}
		}
	}
	s.room.groups = s.groups
	r, earlier, wasHidden := s.room, s.ground, s.hidden
	moved := false
	for key, part := range s.parts {
		moved = moved || r.movesGround(r.parts[key], part)
		e.windows.yieldTo(part, r.parts[key])
		if r.parts[key] = part; part == nil {
			delete(r.parts, key)
		}
	}
	if moved {
		r.computeGround()
	}
	if r.hidden = r.record.Suspended != nil; r.hidden != wasHidden {
		maps.Copy(s.parts, r.parts)
	}
	for _, g := range earlier {
		s.parts[g.key()] = nil
	}
	for _, g := range r.ground {
		s.parts[g.key()] = g
	}
	if r.hidden {
		for key := range s.parts {
			s.parts[key] = nil
		}
	}
	e.config.Output.Show(s.id, s.parts)
}

func (s *scene) Put(key string, part game.Part) {
	if s.parts[key] != nil || part == nil {
		panic(fmt.Errorf("the scene's key %q needs exactly one part", key))
	}
	// Empty blocks draw nothing, and have no ground to take.
	if blocks, ok := part.(game.Blocks); ok && blocks.Volume != nil && blocks.Volume.IsEmpty() {
		return
	}
	s.parts[key], s.open.keys = part, append(s.open.keys, key)
	if s.check {
		s.open.parts = append(s.open.parts, part)
	}
}

func (s *scene) Group(name string, basis any, describe func()) {
	if s.groups[name] != nil || s.open != s.groups[ungrouped] {
		panic(fmt.Errorf("the scene's group %q needs a name of its own, outside any other group", name))
	}
	last := s.last[name]
	same := last != nil && last.basis == basis
	if same && !s.check {
		s.groups[name] = last
		return
	}
	s.open = &group{basis: basis}
	describe()
	if same && !s.holds(last) {
		panic(fmt.Errorf("the scene's group %q has changed and its basis has not; add to the basis what it depends on", name))
	}
	s.groups[name], s.open = s.open, s.groups[ungrouped]
}

// holds reports whether the open group has just the parts of an earlier one, in any order.
func (s *scene) holds(last *group) bool {
	for i, key := range last.keys {
		if !reflect.DeepEqual(s.parts[key], last.parts[i]) {
			return false
		}
	}
	return len(s.open.keys) == len(last.keys)
}
