package chesscraft

import (
	"fmt"

	"github.com/parlormc/parlor/pkg/game"
)

func (c *chess) deleteBoard(o order) error {
	s, err := c.lookAt(o, o.Args()[0])
	if err != nil {
		return err
	}
	if err := s.refuseDesign(); err != nil && s.suspended == nil {
		return err
	}
	q := s.deletion()
	if !o.hasAgreed(q) {
		warnings := []game.Text{game.T("<yellow>This would delete the board <0>, and put back the terrain that it replaced.", s.name)}
		if s.suspended != nil {
			warnings[0] = game.T("<yellow>This would delete the board <0>. It is suspended, so the world would stay as it is.", s.name)
		}
		if s.gameIsOn {
			warnings = append(warnings, game.T(
				"<yellow><0> and <1> are playing on it. Their game would end without a result, and count for nothing.", s.players[0], s.players[1]))
		}
		return c.ask(o, q, warnings...)
	}
	remove := func(r *boardRoom, tx game.Tx) error {
		if r.standing(tx).deletion() != q {
			return game.T("A game has just begun or ended on <0>, so it was not deleted. Try again.", s.name)
		}
		if s.gameIsOn {
			r.Match.announce(tx, game.T("<gold>An operator has deleted the board <0>. The game ends without a result.", s.name))
		} else {
			r.Match.announce(tx, game.T("<gold>An operator has deleted the board <0>.", s.name))
		}
		tx.Close()
		return nil
	}
	done := game.T("<green>Deleted the board <0>. The terrain that it replaced is being put back.", s.name)
	if s.suspended == nil {
		err = c.giveBack(o, s, nil, remove)
	} else {
		err, done = c.atBoard(o, s.name, remove), game.T("<green>Deleted the board <0>, and left the world as it is.", s.name)
	}
	if err == nil {
		o.Reply(done)
	}
	return err
}

// deletion is the question that deleting a board raises. A new game, or a suspension, raises a new one.
func (s standing) deletion() question {
	q := question{Site: s.site}
	if s.gameIsOn {
		q.Terms = fmt.Sprint(s.players, s.started.UnixMilli())
	}
	if s.suspended != nil {
		q.Terms += "suspended"
	}
	return q
}
