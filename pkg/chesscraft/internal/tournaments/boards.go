package tournaments

import (
	"maps"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
)

const (
	// checking names both the check of the boards and the timer that starts it. A board that is suspended or set aside
	// has no timers, so it would never report on its game.
	checking = "boards"
	// A game is given up when two checks in a row find its board closed. The gap lets a world load after a restart.
	checkGap = time.Minute
)

// checkBoards has the games found whose boards are closed, and interrupts those that are suspended for the second time.
func (r *Room) checkBoards(tx game.Tx) {
	if len(r.Boards) == 0 {
		r.Stalled = nil
		return
	}
	tx.After(checking, checkGap)
	room, boards, before := tx.Room(), maps.Clone(r.Boards), slices.Clone(r.Stalled)
	tx.GoCall(checking, func(call game.Call) any {
		var stalled []int
		for _, index := range slices.Sorted(maps.Keys(boards)) {
			if venue.Has(call, boards[index], func(*match.Match) bool { return true }) {
				continue
			}
			if stalled = append(stalled, index); slices.Contains(before, index) {
				// If this fails, the next check tries again.
				_ = venue.Update(call, boards[index], func(m *match.Match, tx game.Tx) error {
					if tx.Suspended() != nil && m.Origin.Room == room {
						m.InterruptSuspended(tx)
					}
					return nil
				})
			}
		}
		return stalled
	})
}

// noteStalled takes in a check, and reports in the place of any board that can't be entered at all.
func (r *Room) noteStalled(tx game.Tx, stalled []int) {
	for _, index := range stalled {
		if board, on := r.Boards[index]; on && slices.Contains(r.Stalled, index) && !venue.HasRoom(tx, board) {
			r.hear(tx, match.Report{Game: r.FirstGame + index, State: match.Unfinished})
		}
	}
	r.Stalled = stalled
}
