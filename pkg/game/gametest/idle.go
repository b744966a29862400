package gametest

import "github.com/parlormc/parlor/pkg/game"

// SetIdle tells each room that has a [game.IdleWatch] on the player that they are idle, or no longer.
// Nobody becomes idle by the clock.
func (p *Player) SetIdle(idle bool) {
	for _, watch := range find[game.IdleWatch](p.server.bridge) {
		if watch.part.Player == p.ID {
			p.server.report(watch.room, game.Idle{Player: p.Player, Idle: idle})
		}
	}
}
