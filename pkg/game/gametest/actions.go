package gametest

import (
	"slices"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// Has returns how many of a token the player carries.
func (p *Player) Has(token string) int {
	for _, hands := range Parts[game.Hands](p.server) {
		for _, each := range hands.Tokens {
			if hands.Player == p.ID && each.Key == token {
				return each.Count
			}
		}
	}
	return 0
}

// Break tries to break a block while holding a token, or with "" a bare hand.
func (p *Player) Break(pos voxel.Pos, token string) { p.attempt(game.Break, &pos, token) }

// Use right-clicks a block while holding a token.
func (p *Player) Use(pos voxel.Pos, token string) { p.attempt(game.Use, &pos, token) }

// Wave right-clicks the air while holding a token.
func (p *Player) Wave(token string) { p.attempt(game.Use, nil, token) }

// Drop throws a token away.
func (p *Player) Drop(token string) { p.attempt(game.Drop, nil, token) }

func (p *Player) attempt(action game.Action, pos *voxel.Pos, token string) {
	at := p.Location.Block()
	if pos != nil {
		at = *pos
	}
	for _, guard := range find[game.Guard](p.server.bridge) {
		if guard.part.World == p.Location.World && guard.part.Box.Contains(at) && slices.Contains(guard.part.Relay, action) {
			p.submit(guard.room, guard.key, game.Attempt{Sender: p.sender(), Key: guard.key, Action: action, Pos: pos, Token: token})
			return
		}
	}
}

// Touch clicks the first entity that is wanted, while holding a token.
func (p *Player) Touch(wanted func(game.Entity) bool, token string) {
	p.server.t.Helper()
	entity := p.server.entity(wanted)
	p.submit(entity.room, entity.key, game.Touched{Sender: p.sender(), Key: entity.key, Token: token})
}

// Slay kills the first entity that is wanted.
func (s *Server) Slay(wanted func(game.Entity) bool) {
	s.t.Helper()
	entity := s.entity(wanted)
	s.report(entity.room, game.Slain{Key: entity.key})
}

func (s *Server) entity(wanted func(game.Entity) bool) placed[game.Entity] {
	s.t.Helper()
	entities := find[game.Entity](s.bridge)
	i := slices.IndexFunc(entities, func(e placed[game.Entity]) bool { return wanted(e.part) })
	if i < 0 {
		s.t.Fatal("there is no such entity")
	}
	return entities[i]
}

// WalkTo moves the player within their world, and tells their room which zones they are then in.
func (p *Player) WalkTo(feet voxel.Pos) {
	p.Location = game.StandingIn(p.Location.World, feet, voxel.South)
	room, claimed := p.server.engine.RoomOf(p.ID)
	if !claimed {
		return
	}
	moved := game.Moved{Sender: p.sender()}
	for _, zone := range find[game.Zone](p.server.bridge) {
		if zone.room == room && p.isIn(zone.part.World, zone.part.Box) && encloses(zone.part.Polygon, p.Location) {
			moved.Zones = append(moved.Zones, zone.key)
		}
	}
	p.server.report(room, moved)
}

// encloses reports whether a location is in a polygon, by counting the sides that a ray going east
// from it crosses.
func encloses(polygon [][2]float64, at game.Location) bool {
	inside := len(polygon) == 0
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		if (a[1] > at.Z) != (b[1] > at.Z) && at.X < a[0]+(at.Z-a[1])*(b[0]-a[0])/(b[1]-a[1]) {
			inside = !inside
		}
	}
	return inside
}

// Die kills the player, who respawns at the entrance of their visit.
func (p *Player) Die() {
	if room, claimed := p.server.engine.RoomOf(p.ID); claimed {
		p.server.report(room, game.Died{Player: p.Player, At: p.Location})
	}
	if visit, visiting := p.Visit(); visiting && visit.Entrance != nil {
		p.Location = *visit.Entrance
	}
}

// RunErrands does the errands that are waiting, and returns them.
// One for a player who is offline waits.
func (s *Server) RunErrands() (done []game.Errand) {
	for _, errand := range find[game.Errand](s.bridge) {
		if slices.ContainsFunc(s.players, func(p *Player) bool { return p.ID == errand.part.Player && !p.online }) {
			continue
		}
		done = append(done, errand.part)
		s.report(errand.room, game.Done{Key: errand.key})
	}
	return done
}

func (s *Server) report(room game.RoomID, event game.Event) {
	s.engine.Submit(engine.Input{Room: room, Event: event, Fresh: func() bool { return true }})
}
