package boards

import (
	"fmt"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/confirm"
	"github.com/parlormc/parlor/pkg/game"
)

// Delete deletes a board, and puts back the terrain that it replaced.
func (c *Commands) Delete(req confirm.Request) error {
	s, err := c.read(req, NameArg().Get(req))
	if err != nil {
		return err
	}
	if err := s.refuseDesign(); err != nil && s.suspended == nil {
		return err
	}
	q := s.deletion()
	if !req.HasAgreed(q) {
		warnings := []game.Text{game.T("<yellow>This would delete the board <0>, and put back the terrain that it replaced.", s.name)}
		if s.suspended != nil {
			warnings[0] = game.T("<yellow>This would delete the board <0>. It is suspended, so the world would stay as it is.", s.name)
		}
		if s.gameIsOn {
			warnings = append(warnings, game.T(
				"<yellow><0> and <1> are playing on it. Their game would be adjourned, or aborted if it has only just begun.", s.players[0], s.players[1]))
		}
		return confirm.Ask(req, q, warnings...)
	}
	remove := func(r *room, tx game.Tx) error {
		if r.snapshot(tx).deletion() != q {
			return game.T("A game has just begun or ended on <0>, so it was not deleted. Try again.", s.name)
		}
		r.Match.Interrupt(tx, game.T("An operator has deleted the board <0>.", s.name))
		tx.Close()
		return nil
	}
	done := game.T("<green>Deleted the board <0>. The terrain that it replaced is being put back.", s.name)
	if s.suspended == nil {
		err = c.updateAndRestore(req, s, nil, remove)
	} else {
		err, done = c.update(req, s.name, remove), game.T("<green>Deleted the board <0>, and left the world as it is.", s.name)
	}
	if err == nil {
		req.Reply(done)
	}
	return err
}

// deletion is the question that deleting a board raises. A new game, or a suspension, raises a new one.
func (s snapshot) deletion() confirm.Question {
	q := confirm.Question{Site: s.site}
	if s.gameIsOn {
		q.Terms = fmt.Sprint(s.players, s.started.UnixMilli())
	}
	if s.suspended != nil {
		q.Terms += "suspended"
	}
	return q
}
