package gametest

import (
	"cmp"
	"maps"
	"slices"

	"github.com/parlormc/parlor/pkg/game"
)

// stage plays the bridge: it holds the rooms' scenes and carries out their effects.
type stage struct {
	server *Server
	scenes map[game.RoomID]map[string]game.Part
	// standing is what has been left in the main world, oldest first.
	standing []game.Blocks
	summoned []game.Specimen
}

type placed[P game.Part] struct {
	room game.RoomID
	key  string
	part P
}

func newStage(server *Server) *stage {
	return &stage{server: server, scenes: map[game.RoomID]map[string]game.Part{}}
}

// Show is given the whole scene, since the engine is checking its groups.
func (s *stage) Show(id game.RoomID, scene map[string]game.Part) {
	maps.DeleteFunc(scene, func(_ string, part game.Part) bool { return part == nil })
	s.leaveStanding(s.scenes[id], scene)
	s.scenes[id] = scene
	for _, p := range s.server.players {
		p.followVisit()
	}
}

func (s *stage) Emit(effect game.Effect) {
	for _, p := range s.server.players {
		p.receive(effect)
	}
}

// Parts returns every described part of one type, in the order of their rooms and keys.
func Parts[P game.Part](s *Server) []P {
	var parts []P
	for _, each := range find[P](s.stage) {
		parts = append(parts, each.part)
	}
	return parts
}

func find[P game.Part](s *stage) []placed[P] {
	var found []placed[P]
	for id, scene := range s.scenes {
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
