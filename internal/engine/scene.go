package engine

import (
	"fmt"
	"reflect"

	"github.com/parlormc/parlor/pkg/game"
)

// scene implements [game.Scene]. A part that its group has spared is nil in parts.
type scene struct {
	*room
	check  bool
	parts  map[string]game.Part
	groups map[string]group
	// open has the parts of the group that is being described.
	open map[string]game.Part
}

type group struct {
	basis any
	parts map[string]game.Part
}

func (e *Engine) describe(r *room, as record) *scene {
	s := &scene{room: r, check: e.config.CheckGroups, parts: make(map[string]game.Part, r.shown), groups: make(map[string]group, len(r.groups))}
	if !as.Closed {
		r.state.Describe(s)
	}
	return s
}

func (e *Engine) show(s *scene) {
	s.room.groups, s.shown = s.groups, len(s.parts)
	e.config.Output.Show(s.id, s.parts)
}

func (s *scene) Put(key string, part game.Part) {
	if part == nil {
		panic(fmt.Errorf("the scene's key %q needs exactly one part", key))
	}
	s.add(key, part)
	if s.open != nil {
		s.open[key] = part
	}
}

func (s *scene) add(key string, part game.Part) {
	before := len(s.parts)
	if s.parts[key] = part; len(s.parts) == before {
		panic(fmt.Errorf("the scene's key %q needs exactly one part", key))
	}
}

func (s *scene) Group(name string, basis any, describe func()) {
	if _, taken := s.groups[name]; taken || s.open != nil {
		panic(fmt.Errorf("the scene's group %q needs a name of its own, outside any other group", name))
	}
	last, known := s.room.groups[name]
	same := known && last.basis == basis
	if same && !s.check {
		for key := range last.parts {
			s.add(key, nil)
		}
		s.groups[name] = last
		return
	}
	s.open = map[string]game.Part{}
	describe()
	if same && !reflect.DeepEqual(s.open, last.parts) {
		panic(fmt.Errorf("the scene's group %q has changed and its basis has not; add to the basis what it depends on", name))
	}
	s.groups[name], s.open = group{basis, s.open}, nil
}
