// Package hub builds the lobby that a new standalone server starts with: a garden with a chess board,
// a table, leaderboards, and signs that start games. It reaches the games by their commands and signs,
// as an owner would, and must not import any.
package hub

import (
	"errors"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	mayBuild = "parlor.lobby"
	roomName = "lobby"
)

// AddTo gives the sidecar's own game the lobby's command and its room.
func AddTo(own game.Game, isStandalone func() bool) game.Game {
	own.Rooms = append(own.Rooms, kind())
	own.Listening = append(own.Listening, kind().ID(roomName))
	own.Permissions = append(own.Permissions,
		game.Permission{Node: mayBuild, Grant: game.Operators, Description: "Take down the signs of the standalone server's lobby"})
	own.Commands = append(own.Commands, game.Command{
		Name: "parlor lobby create", Help: "Build the lobby of a new standalone server", Permission: mayBuild,
		Run: func(call game.Call) error {
			// Only the console is sure to be in the main world.
			if !isStandalone() || call.Sender().IsPlayer() {
				return game.T("Only the standalone server's console can build the lobby.")
			}
			return create(call)
		},
	})
	return own
}

// create goes on where it was interrupted, since the server gives its setup command until it has an answer.
func create(call game.Call) error {
	site := game.Region{World: call.Sender().Location.World, Box: bounds()}
	err := kind().Read(call, roomName, func(r *room, _ game.RoomView) error {
		if r.Furnished {
			return game.T("This server has its lobby already.")
		}
		return nil
	})
	if errors.Is(err, game.ErrNoRoom) {
		err = layOut(call, site)
	}
	if err != nil {
		return err
	}
	// A survey waits until the garden is drawn, which the board and the table must stand on.
	if _, err := call.Survey(site); err != nil {
		return err
	}
	for _, err := range furnish(call, site.World) {
		call.Reply(game.T("<yellow>Part of the lobby is left out. <0>", err))
	}
	err = kind().Update(call, roomName, func(r *room, _ game.Tx) error {
		r.Furnished = true
		return nil
	})
	if err == nil {
		call.Reply(game.T("<green>Built the lobby."))
	}
	return err
}

func layOut(call game.Call, site game.Region) error {
	if !call.MayRun("chess list") || !call.MayRun("set.status") {
		return game.T("No lobby was built, since it needs both chess and Settlers.")
	}
	found, err := call.Inspect(site)
	if err != nil {
		return err
	}
	if p, changed := firstChange(found, site.Box.Min); changed {
		return game.T("No lobby was built, since the world has been changed at <0>.", p)
	}
	return kind().Create(call, roomName, func(r *room, tx game.Tx) error {
		r.World, r.Since = site.World, tx.Now().UnixMilli()
		for _, b := range buttons() {
			if err := r.Signs.Add(signAt(site.World, b.side, b.place), b.command); err != nil {
				return err
			}
		}
		return nil
	})
}

// isGenerated reports whether a block is as the standalone server's flat world has it.
func isGenerated(p voxel.Pos, state voxel.State) bool {
	switch name := state.Name(); {
	case p.Y > lawn:
		return state.IsAir()
	case p.Y == lawn:
		return name == "grass_block"
	default:
		return name == "dirt" || name == "stone"
	}
}

func firstChange(found game.Inspection, origin voxel.Pos) (voxel.Pos, bool) {
	if len(found.Entities) > 0 {
		return found.Entities[0].At.Block(), true
	}
	for offset, state := range found.Blocks.All() {
		if p := origin.Add(offset); !isGenerated(p, state) {
			return p, true
		}
	}
	return voxel.Pos{}, false
}

// furnish has the games put up what is theirs, and returns their refusals.
func furnish(call game.Call, world string) (refusals []error) {
	note := func(err error) {
		if err != nil {
			refusals = append(refusals, err)
		}
	}
	note(call.Run("chess board create spawn pocket 10 58 40 west"))
	note(call.Run("chess table create terrace club 0 62 7 west"))
	for i, mode := range []string{"classic", "quick"} {
		note(call.Mark(signAt(world, settlersSide, i+1, "[Settlers]", mode)))
	}
	// These float over the notice boards.
	note(call.Run("parlor hologram create chess chess"))
	note(call.Run("parlor hologram move chess 8 64.3 9"))
	note(call.Run("parlor hologram create settlers settlers"))
	note(call.Run("parlor hologram move settlers -8 64.3 9"))
	return refusals
}

func signAt(world string, side, place int, lines ...string) game.Marked {
	return game.Marked{At: game.StandingIn(world, signPos(side, place), voxel.North), Lines: lines}
}
