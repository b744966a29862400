package chesscraft

import (
	"fmt"

	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// sign is one of the control panel's. Its first line never changes. One with no lines is not hung.
type sign struct {
	lines []game.Line
	// press is nil for a sign that is only read.
	press action
}

type signRow [board.PanelColumns]sign

// panel returns the signs by row from the top, and by column from White's end.
func (r *boardRoom) panel(view game.View) [board.PanelRows]signRow {
	buttons := r.buttonRows()
	return [...]signRow{r.statusRow(view), buttons[0], buttons[1]}
}

func (r *boardRoom) statusRow(view game.View) signRow {
	m := &r.Match
	return signRow{
		r.seatSign(rules.White), m.clockSign(rules.White), {},
		m.statusSign(view), m.lastMoveSign(),
		{}, m.clockSign(rules.Black), r.seatSign(rules.Black),
	}
}

func (r *boardRoom) buttonRows() [2]signRow {
	m := &r.Match
	waiting, on := !m.isOn(), m.isOn()
	return [...]signRow{{
		{},
		pushButton(game.T("Clock"), waiting, r.seating(needs(maySetClock, func(tx game.Tx, s game.Sender) error {
			return m.askTerms(tx, s.Player, clockMenu)
		})), game.Plain(m.control().String())),
		pushButton(game.T("Computer"), waiting, r.seating(needs(mayPlayComputer, func(tx game.Tx, s game.Sender) error {
			return m.askTerms(tx, s.Player, computerMenu)
		})), game.T("Play it, at"), game.T("any level")),
		pushButton(game.T("Invite"), waiting, r.seating(needs(mayInvite, func(tx game.Tx, s game.Sender) error {
			return m.invite(tx, s, terms{})
		})), game.T("Ask everybody"), game.T("for a game")),
		pushButton(game.T("Watch"), on, needs(mayWatch, func(tx game.Tx, s game.Sender) error {
			return m.watch(tx, s.Player)
		}), game.T("Follow the game")),
		pushButton(game.T("View"), true, needs(mayView, r.view), game.T("From above,"), game.T("and back")),
		pushButton(game.T("Leave"), true, needs(mayLeave, r.pressLeave), game.T("Go back")),
	}, {
		{},
		m.drawSign(),
		pushButton(game.T("Takeback"), on, needs(mayTakeBack, func(tx game.Tx, s game.Sender) error {
			return m.takeback(tx, s.ID)
		}), game.T("Ask to undo"), game.T("your last move")),
		m.answerSign(game.T("Accept"), mayAccept, true),
		m.answerSign(game.T("Decline"), mayDecline, false),
		pushButton(game.T("Resign"), on, needs(mayResign, func(tx game.Tx, s game.Sender) error {
			return m.askResignation(tx, s.ID)
		}), game.T("Give up")),
		pushButton(game.T("Help"), true, needs(mayAsk, func(tx game.Tx, s game.Sender) error {
			tx.Tell(s.ID, game.T("<0> <1>", howToMove(), button(game.T("All commands"), "help")))
			return nil
		}), game.T("How to play")),
	}}
}

func (r *boardRoom) describePanel(scene game.Scene, b *board.Board) {
	m, panel := &r.Match, b.Panel()
	write := func(row int, signs signRow) {
		for column, s := range signs {
			if s.lines != nil {
				scene.Put(fmt.Sprint("sign/", row, "/", column), game.Sign{World: r.World, Pos: panel.At(column, row), Lines: s.lines})
			}
		}
	}
	write(0, r.statusRow(scene))
	var waiting offer
	if m.Offer != nil {
		waiting = *m.Offer
	}
	_, claimable := m.Game.Claimable()
	scene.Group("buttons", [...]any{r.look(), m.isOn(), m.control().String(), m.Offer != nil, waiting, claimable}, func() {
		blocks := voxel.NewBuilder(panel.Signs())
		for row, signs := range r.panel(scene) {
			for column, s := range signs {
				if s.lines != nil {
					blocks.Set(panel.At(column, row), panel.Sign())
				}
			}
			if row > 0 {
				write(row, signs)
			}
		}
		r.draw(scene, "panel", pieceLayer, board.Drawing{Origin: panel.Signs().Min, Volume: blocks.Volume()})
	})
}

func (r *boardRoom) press(tx game.Tx, sender game.Sender, column, row int) error {
	press := r.panel(tx)[row][column].press
	if press == nil {
		return nil
	}
	sound(tx, buttonSound, sender.ID)
	return press(tx, sender)
}

// seating is an action that may take a seat.
func (r *boardRoom) seating(act action) action {
	return needs(mayPlay, func(tx game.Tx, sender game.Sender) error {
		if err := r.Upkeep.isClosed(); err != nil {
			return err
		}
		return act(tx, sender)
	})
}

// pushButton is greyed while it is of no use. Pressing it then says why.
func pushButton(name game.Text, useful bool, press action, about ...game.Text) sign {
	if !useful {
		return sign{lines(game.T("<dark_gray><0>", name), about...), press}
	}
	return sign{lines(game.T("<dark_blue><b><0>", name), about...), press}
}

func lines(first game.Text, rest ...game.Text) []game.Line {
	all := []game.Line{{Text: first}}
	for _, text := range rest {
		all = append(all, game.Line{Text: text})
	}
	return all
}

func (r *boardRoom) seatSign(side rules.Colour) sign {
	about := []game.Text{game.T("Click to sit")}
	switch s := r.Match.Seats[side]; {
	case s == nil:
	case s.isComputer():
		about = []game.Text{game.T("Computer"), game.Plain(string(s.Level))}
	case s.Absence != present:
		about = []game.Text{game.Plain(s.Name), game.T("<dark_red>offline")}
	default:
		about = []game.Text{game.Plain(s.Name)}
	}
	return pushButton(game.T("Play <0>", side), r.Match.Seats[side] == nil, r.seating(func(tx game.Tx, s game.Sender) error {
		return r.Match.sit(tx, s.Player, &side)
	}), about...)
}

func (m *match) clockSign(side rules.Colour) sign {
	label := game.T("Time")
	if m.isOn() && side == m.Game.Turn() {
		label = game.T("<dark_green>Time")
	}
	return sign{lines: append(lines(game.T("<b><0> clock", side)), m.clockLine(side, label))}
}

func (m *match) statusSign(view game.View) sign {
	var about []game.Text
	switch outcome, over := m.Game.Outcome(); {
	case over && outcome.Drawn():
		about = []game.Text{game.T("Draw"), game.Plain(outcome.Result())}
	case over:
		about = []game.Text{game.T("<0> won", outcome.Winner), game.Plain(outcome.Result())}
	case m.isEmpty():
		about = []game.Text{game.T("Take a seat")}
	case !m.isOn():
		about = []game.Text{game.T("Waiting for"), game.T("an opponent")}
	case m.Game.InCheck():
		about = []game.Text{game.T("<0> to move", m.Game.Turn()), game.T("<dark_red>Check!")}
	default:
		about = []game.Text{game.T("<0> to move", m.Game.Turn())}
	}
	return sign{lines: lines(game.T("<b>Chess"), append([]game.Text{game.Plain(view.Room().Name)}, about...)...)}
}

func (m *match) lastMoveSign() sign {
	name := game.T("<b>Last move")
	move, played := m.Game.Last()
	if !played {
		return sign{lines: lines(name)}
	}
	number, san := lastMove(&m.Game)
	return sign{lines: lines(name, game.T("<0> <1>", number, san), game.T("<0> to <1>", move.From, move.To))}
}

func (m *match) drawSign() sign {
	about := game.T("Offer one")
	if _, claimable := m.Game.Claimable(); claimable && m.isOn() {
		about = game.T("<dark_green>Claim it now")
	}
	return pushButton(game.T("Draw"), m.isOn(), needs(mayDraw, func(tx game.Tx, s game.Sender) error { return m.draw(tx, s.ID) }), about)
}

func (m *match) answerSign(name game.Text, node string, accepted bool) sign {
	var about []game.Text
	switch {
	case m.Offer == nil:
	case m.Offer.Kind == drawOffer:
		about = []game.Text{game.T("<0> offers", m.Offer.By), game.T("a draw")}
	default:
		about = []game.Text{game.T("<0> asks for", m.Offer.By), game.T("a takeback")}
	}
	return pushButton(name, m.Offer != nil, needs(node, func(tx game.Tx, s game.Sender) error {
		return m.answer(tx, s.ID, "", accepted)
	}), about...)
}
