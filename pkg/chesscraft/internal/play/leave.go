package play

import (
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/queue"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// groundSearch is how far above and below a board's floor somewhere to stand is looked for.
const groundSearch = 128

// Leave frees a seat or a place in the queue, and is the way out for anybody whom a board's walls have shut in.
func Leave(call game.Call) error {
	player := call.Sender().ID
	name, found := ownOrUnder(call)
	if _, visiting := venue.Own(call); !visiting {
		if left, err := queue.Leave(call); left || err != nil {
			return err
		}
	}
	if !found {
		return venue.ErrNowhereToLeave()
	}
	var exit *venue.Exit
	err := venue.Enter(call, name, func(room venue.Room, tx game.Tx) (err error) {
		exit, err = room.Exit(tx, player)
		return err
	})
	if err != nil {
		return err
	}
	// Stepping out comes first, so that a player whom the board brought here still ends up back home.
	if under, _ := venue.Under(call); under == name && exit != nil {
		if err := stepOut(call, name, *exit); err != nil {
			return err
		}
	}
	return venue.Update(call, name, func(m *match.Match, tx game.Tx) error { return m.Leave(tx, player) })
}

func stepOut(call game.Call, name string, exit venue.Exit) error {
	to := exit.Outside
	column := voxel.Span(to.Block().Up(-groundSearch), to.Block().Up(groundSearch))
	survey, err := call.Survey(game.Region{World: to.World, Box: column})
	if err != nil {
		return err
	}
	if rise, found := footing(survey.Blocks, groundSearch); found {
		to.Y += float64(rise)
	} else {
		to = exit.Rim
	}
	return venue.Enter(call, name, func(_ venue.Room, tx game.Tx) error {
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

func isHarmful(state voxel.State) bool {
	switch state.Name() {
	case "lava", "magma_block", "cactus", "powder_snow", "sweet_berry_bush", "pointed_dripstone":
		return true
	}
	return strings.HasSuffix(state.Name(), "fire")
}
