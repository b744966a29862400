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
	// parts and groups are those that were described anew. A nil one has gone.
	parts  map[string]game.Part
	groups map[string]*group
	// open takes the next part, and is outside unless a group is being described.
	open, outside *group
	last          map[string]*group
}

type group struct {
	basis any
	keys  []string
	// parts go with keys, and are kept only to be checked.
	parts []game.Part
	// keptIn is the number of the latest scene that had the group unchanged.
	keptIn uint64
}

// describe has a room describe its scene. It skips the groups of last whose basis is unchanged.
func (e *Engine) describe(r *room, as record, last map[string]*group) *scene {
	r.scenes++
	s := &scene{room: r, last: last, check: e.config.Strict, outside: new(group), parts: map[string]game.Part{}}
	s.groups, s.open = map[string]*group{ungrouped: s.outside}, s.outside
	if !as.Closed {
		r.state.Describe(s)
	}
	for name, shown := range r.groups {
		if shown.keptIn == r.scenes {
			continue
		}
		if s.groups[name] == nil {
			s.groups[name] = nil
		}
		for _, key := range shown.keys {
			if s.parts[key] == nil {
				s.parts[key] = nil
			}
		}
	}
	return s
}

// changesOnlyMenus reports whether all else in the scene is as it was last shown.
func (s *scene) changesOnlyMenus() bool {
	for key, part := range s.parts {
		shown := s.room.parts[key]
		if menu := isMenuOrNil(part) && isMenuOrNil(shown); !menu && !reflect.DeepEqual(part, shown) {
			return false
		}
	}
	return true
}

func isMenuOrNil(part game.Part) bool {
	_, isMenu := part.(game.Menu)
	return isMenu || part == nil
}

func (e *Engine) show(s *scene) {
	r, earlier, wasHidden := s.room, s.ground, s.hidden
	if r.groups == nil {
		r.groups = map[string]*group{}
	}
	for name, described := range s.groups {
		if r.groups[name] = described; described == nil {
			delete(r.groups, name)
		}
	}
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
	last := s.last[name]
	if s.groups[name] != nil || last != nil && last.keptIn == s.scenes || s.open != s.outside {
		panic(fmt.Errorf("the scene's group %q needs a name of its own, outside any other group", name))
	}
	same := last != nil && last.basis == basis
	if same && !s.check {
		last.keptIn = s.scenes
		return
	}
	s.open = &group{basis: basis}
	describe()
	if same && !s.holds(last) {
		panic(fmt.Errorf("the scene's group %q has changed and its basis has not; add to the basis what it depends on", name))
	}
	s.groups[name], s.open = s.open, s.outside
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
