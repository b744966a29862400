package gametest

import (
	"cmp"
	"maps"
	"slices"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/pkg/game"
)

// fakeBridge stands in for the bridge plugin: it holds the rooms' scenes and carries out their
// effects.
type fakeBridge struct {
	server *Server
	scenes map[game.RoomID]map[string]game.Part
	// drawn has each room's latest scene whose ground was stamped.
	drawn  map[game.RoomID]map[string]game.Part
	stamps map[string]bool
	// built is the blocks that tests and removed parts have left in the main world, oldest first.
	built    []game.Blocks
	summoned []game.Specimen
}

type placed[P game.Part] struct {
	room game.RoomID
	key  string
	part P
}

func newFakeBridge(server *Server) *fakeBridge {
	return &fakeBridge{
		server: server, stamps: map[string]bool{},
		scenes: map[game.RoomID]map[string]game.Part{}, drawn: map[game.RoomID]map[string]game.Part{},
	}
}

// Show receives the whole scene and not only its changes, since the engine runs in strict mode.
func (s *fakeBridge) Show(id game.RoomID, scene map[string]game.Part) {
	maps.DeleteFunc(scene, func(_ string, part game.Part) bool { return part == nil })
	for key, part := range s.scenes[id] {
		if ground, ok := part.(engine.Ground); ok && scene[key] == nil {
			delete(s.stamps, ground.Stamp)
		}
	}
	s.scenes[id] = scene
	s.draw(id)
	for _, p := range s.server.players {
		p.followVisit()
	}
}

func (s *fakeBridge) draw(id game.RoomID) {
	for _, part := range s.scenes[id] {
		if ground, ok := part.(engine.Ground); ok && !s.stamps[ground.Stamp] {
			return
		}
	}
	s.keepRemovedBlocks(s.drawn[id], s.scenes[id])
	s.drawn[id] = s.scenes[id]
}

func (s *fakeBridge) Emit(effects ...game.Effect) {
	for _, effect := range effects {
		for _, p := range s.server.players {
			p.receive(effect)
		}
	}
}

// Parts returns every described part of one type, in the order of their rooms and keys.
func Parts[P game.Part](s *Server) []P { return partsOf[P](s.bridge.scenes) }

func partsOf[P game.Part](scenes map[game.RoomID]map[string]game.Part) []P {
	var parts []P
	for _, each := range findIn[P](scenes) {
		parts = append(parts, each.part)
	}
	return parts
}

func find[P game.Part](s *fakeBridge) []placed[P] { return findIn[P](s.scenes) }

func findIn[P game.Part](scenes map[game.RoomID]map[string]game.Part) []placed[P] {
	var found []placed[P]
	for id, scene := range scenes {
		for key, part := range scene {
			if part, ok := part.(P); ok {
				found = append(found, placed[P]{id, key, part})
			}
		}
	}
	slices.SortFunc(found, func(a, b placed[P]) int {
		return cmp.Or(cmp.Compare(a.room.String(), b.room.String()), cmp.Compare(a.key, b.key))
	})
	return found
}
