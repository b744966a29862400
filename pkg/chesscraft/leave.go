package chesscraft

import (
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// groundSearch is how far above and below a board's floor somewhere to stand is looked for.
const groundSearch = 128

// leave frees a seat, and is the way out for anybody whom an enclosure has shut in.
func (c *chess) leave(call game.Call) error {
	sender := call.Sender()
	name, found := c.ownBoard(call)
	if !found {
		name, found = c.boardUnder(call)
	}
	if !found {
		return errNowhereToLeave()
	}
	stand := func(m *match, tx game.Tx) error { return m.stand(tx, sender.ID) }
	if c.isTable(call, name) {
		return c.atMatch(call, name, stand)
	}
	var bounds game.Region
	var outside game.Location
	var drawn bool
	err := c.atBoard(call, name, func(r *boardRoom, tx game.Tx) error {
		if err := r.Match.mayStand(tx, sender.ID); err != nil {
			return err
		}
		if _, visiting := r.Match.visitOf(sender.ID); !visiting && tx.Suspended() != nil {
			return errNowhereToLeave()
		}
		b := r.Board.Get(tx)
		drawn = tx.Suspended() == nil
		bounds = game.Region{World: r.World, Box: b.Bounds()}
		outside = game.StandingIn(r.World, b.Behind(rules.White, b.Style.Board.FrameWidth+2), b.Facing)
		return nil
	})
	if err != nil {
		return err
	}
	// Stepping out comes first, so that a player whom the board brought here still ends up back home.
	if under, _ := c.boardUnder(call); under == name && drawn {
		if err := c.stepOut(call, name, bounds, outside); err != nil {
			return err
		}
	}
	return c.atMatch(call, name, stand)
}

func errNowhereToLeave() error { return game.T("You have no seat, and are not on a board.") }

// pressLeave ends a visit. Only a command can look for safe ground beside the board, so it offers that to anybody else.
func (r *boardRoom) pressLeave(tx game.Tx, sender game.Sender) error {
	if _, visiting := r.Match.visitOf(sender.ID); visiting {
		return r.Match.stand(tx, sender.ID)
	}
	tx.Tell(sender.ID, game.T("You have no seat here. <0>", button(game.T("Step off the board"), "leave")))
	return nil
}

func (c *chess) stepOut(call game.Call, name string, bounds game.Region, to game.Location) error {
	column := voxel.Span(to.Block().Up(-groundSearch), to.Block().Up(groundSearch))
	survey, err := call.Survey(game.Region{World: to.World, Box: column})
	if err != nil {
		return err
	}
	if rise, found := footing(survey.Blocks, groundSearch); found {
		to.Y += float64(rise)
	} else {
		// With nothing beside the board, as in an empty world, its own rim has to do.
		to = game.StandingIn(to.World, bounds.Box.Min.Up(bounds.Box.Size().Y), voxel.South)
	}
	return c.atBoard(call, name, func(_ *boardRoom, tx game.Tx) error {
		tx.Emit(game.Teleport{Player: call.Sender().ID, To: to})
		tx.Tell(call.Sender().ID, game.T("You have stepped off the board."))
		return nil
	})
}

// footing finds the safe place to stand in a column that is nearest to the height start.
func footing(column *voxel.Volume, start int) (rise int, found bool) {
	for distance := range start {
		for _, rise := range []int{distance, -distance} {
			feet := voxel.Pos{Y: start + rise}
			ground := column.At(feet.Up(-1))
			if column.At(feet).IsAir() && column.At(feet.Up(1)).IsAir() &&
				ground != voxel.None && !ground.IsAir() && !isHarmful(ground) {
				return rise, true
			}
		}
	}
	return 0, false
}
