package match

import (
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/game"
)

const yieldTimer = "yield"

// watchQueue gives a game against the computer as long as a lone seat has, once others queue for its board. No move
// puts that off.
func (m *Match) watchQueue(tx game.Tx) {
	switch wanted := m.IsOn() && m.hasComputer() && m.isWanted(tx.HasRoom(m.config.Queue)); {
	case wanted && m.Yield == nil:
		m.Yield = &Wait{Limit: m.loneLimit()}
		tx.After(yieldTimer, m.Yield.Limit-m.Yield.notice())
	case !wanted && m.Yield != nil:
		m.Yield = nil
		tx.Cancel(yieldTimer)
	}
}

// loneLimit is how long one player may have a board to themselves.
func (m *Match) loneLimit() time.Duration { return 2 * time.Duration(m.config.IdleTime) * time.Second }

func (m *Match) handleYield(tx game.Tx) {
	switch m.watchQueue(tx); {
	case m.Yield == nil:
	case m.Yield.Warned:
		m.Interrupt(tx, game.T("Others are waiting for a board."))
	default:
		m.Yield.Warned = true
		tx.After(yieldTimer, m.Yield.notice())
		for _, s := range m.Seated() {
			tx.Tell(s.ID, yieldWarning(chat.Countdown(m.Yield.notice())))
			chat.Sound(tx, chat.AskSound, s.ID)
		}
	}
}

func yieldWarning(within string) game.Text {
	return game.T("<yellow>Others are waiting for a board, so you give this one up in <0>.", within)
}
