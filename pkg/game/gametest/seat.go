package gametest

import (
	"math"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

const standingEyes = 1.62

// Seat returns the seat that the player is described as sitting on.
func (p *Player) Seat() (game.Seat, bool) {
	seat, seated := p.seat()
	return seat.part, seated
}

// StandUp leaves the player's seat, if they have one.
func (p *Player) StandUp() {
	if seat, seated := p.seat(); seated {
		p.Location = seat.part.Exit
		p.server.report(seat.room, game.Stood{Player: p.Player, Key: seat.key})
	}
}

func (p *Player) seat() (placed[game.Seat], bool) {
	for _, seat := range find[game.Seat](p.server.bridge) {
		if seat.part.Player == p.ID {
			return seat, true
		}
	}
	return placed[game.Seat]{}, false
}

// LookAt turns the player toward a point.
func (p *Player) LookAt(point voxel.Point) {
	along := p.sight(point).Along
	p.Location.Yaw, p.Location.Pitch = math.Atan2(-along.X, along.Z)*180/math.Pi, -math.Asin(along.Y)*180/math.Pi
}

// ClickAt clicks toward a point, which does nothing unless the player has an aim.
func (p *Player) ClickAt(point voxel.Point) {
	for _, aim := range find[game.Aim](p.server.bridge) {
		if aim.part.Player == p.ID {
			p.submit(aim.room, aim.key, game.Aimed{Sender: p.sender(), Key: aim.key, Sight: p.sight(point), Bedrock: p.Bedrock})
		}
	}
}

func (p *Player) sight(point voxel.Point) voxel.Ray {
	eyes := p.Location.Point().Add(voxel.Point{Y: standingEyes})
	camera := eyes
	if seat, seated := p.Seat(); seated {
		eyes = seat.At.Point().Add(voxel.Point{Y: game.SeatedEyes})
		if camera = eyes; p.Bedrock {
			camera = seat.At.Point().Add(voxel.Point{Y: game.BedrockSeatedEyes})
		}
	}
	along := point.Sub(camera)
	return voxel.Ray{From: eyes, Along: along.Scale(1 / along.Length())}
}
