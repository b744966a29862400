package history

import (
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
)

// MayRate reports whether two people have finished fewer than most rated games with each other in the last
// 24 hours. With most 0 there is no limit.
func MayRate(tx game.Tx, one, other game.PlayerID, most int) bool {
	if most == 0 {
		return true
	}
	played := 0
	for g := range Topic().In(tx).Recent(standings.Filter{Player: one}) {
		if played == most || tx.Now().Sub(g.Result.Ended) > 24*time.Hour {
			break
		}
		if _, together := g.Entries[other]; together && g.Result.IsRated() {
			played++
		}
	}
	return played < most
}
