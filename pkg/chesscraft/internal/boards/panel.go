package boards

import (
	"cmp"
	"fmt"

	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/perm"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/menu"
	"github.com/parlormc/parlor/pkg/voxel"
)

// sign is one of the control panel's. Its first line never changes. One with no lines is not hung.
type sign struct {
	lines []game.Line
	// press is nil for a sign that is only read.
	press menu.Action
}

type signRow [board.PanelColumns]sign

// panel returns the signs by row from the top, and by column from White's end.
func (r *room) panel(view game.View) [board.PanelRows]signRow {
	buttons := r.buttonRows()
	return [...]signRow{r.statusRow(view), buttons[0], buttons[1]}
}

func (r *room) statusRow(view game.View) signRow {
	m := &r.Match
	return signRow{
		r.seatSign(rules.White), clockSign(m, rules.White), {},
		statusSign(m, view), lastMoveSign(m),
		{}, clockSign(m, rules.Black), r.seatSign(rules.Black),
	}
}

func (r *room) buttonRows() [2]signRow {
	m := &r.Match
	waiting, on := !m.IsBusy(), m.IsOn()
	return [...]signRow{{
		{},
		pushButton(game.TC("sign, bold", "Clock"), waiting, r.takingSeat(menu.Needs(perm.SetClock, func(tx game.Tx, s game.Sender) error {
			return m.OpenTermsMenu(tx, s.Player, match.ClockMenu)
		})), game.Plain(m.NextControl().String())),
		pushButton(game.TC("sign, bold", "Computer"), waiting && !m.Options.NoComputer, r.takingSeat(menu.Needs(perm.PlayComputer, func(tx game.Tx, s game.Sender) error {
			return m.OpenTermsMenu(tx, s.Player, match.ComputerMenu)
		})), game.TC("sign: Play it, at / any level", "Play it, at"), game.TC("sign: Play it, at / any level", "any level")),
		pushButton(game.TC("sign, bold", "Invite"), waiting, r.takingSeat(menu.Needs(perm.Invite, func(tx game.Tx, s game.Sender) error {
			return m.Invite(tx, s, match.Terms{})
		})), game.TC("sign: Ask everybody / for a game", "Ask everybody"), game.TC("sign: Ask everybody / for a game", "for a game")),
		pushButton(game.TC("sign, bold", "Watch"), !waiting, menu.Needs(perm.Watch, func(tx game.Tx, s game.Sender) error {
			return m.Watch(tx, s.Player)
		}), game.TC("sign", "Follow the game")),
		pushButton(game.TC("sign, bold", "View"), true, menu.Needs(perm.View, r.View), game.TC("sign: From above, / and back", "From above,"), game.TC("sign: From above, / and back", "and back")),
		pushButton(game.TC("sign, bold", "Leave"), true, menu.Needs(perm.Leave, r.pressLeave), game.TC("sign", "Go back")),
	}, {
		{},
		drawSign(m),
		pushButton(game.TC("sign, bold", "Takeback"), on, menu.Needs(perm.TakeBack, func(tx game.Tx, s game.Sender) error {
			return m.Takeback(tx, s.ID)
		}), game.TC("sign: Ask to undo / your last move", "Ask to undo"), game.TC("sign: Ask to undo / your last move", "your last move")),
		answerSign(m, game.TC("sign, bold", "Accept"), perm.Accept, true),
		answerSign(m, game.TC("sign, bold", "Decline"), perm.Decline, false),
		pushButton(game.TC("sign, bold", "Resign"), on, menu.Needs(perm.Resign, func(tx game.Tx, s game.Sender) error {
			return m.AskResignation(tx, s.ID)
		}), game.TC("sign", "Give up")),
		pushButton(game.TC("sign, bold", "Help"), true, menu.Needs(perm.Help, func(tx game.Tx, s game.Sender) error {
			tx.Tell(s.ID, game.T("<0> <1>", chat.HowToMove(), chat.Button(game.T("All commands"), "help")))
			return nil
		}), game.TC("sign", "How to play")),
	}}
}

func (r *room) describePanel(scene game.Scene, b *board.Board) {
	m, panel := &r.Match, b.Panel()
	write := func(row int, signs signRow) {
		for column, s := range signs {
			if s.lines != nil {
				scene.Put(fmt.Sprint("sign/", row, "/", column), game.Sign{World: r.World, Pos: panel.At(column, row), Lines: s.lines})
			}
		}
	}
	write(0, r.statusRow(scene))
	var waiting match.Offer
	if m.Offer != nil {
		waiting = *m.Offer
	}
	_, claimable := m.Game.Claimable()
	scene.Group("buttons", [...]any{r.drawingBasis(), m.IsOn(), m.IsBusy(), m.Options.NoComputer, m.NextControl().String(),
		m.Offer != nil, waiting, claimable, len(m.Shown) > 0}, func() {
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

func (r *room) press(tx game.Tx, sender game.Sender, column, row int) error {
	press := r.panel(tx)[row][column].press
	if press == nil {
		return nil
	}
	chat.Sound(tx, chat.ButtonSound, sender.ID)
	return press(tx, sender)
}

// takingSeat wraps an action that may take a seat.
func (r *room) takingSeat(act menu.Action) menu.Action {
	return menu.Needs(perm.Play, func(tx game.Tx, sender game.Sender) error {
		if err := cmp.Or(r.CheckOpen(tx), r.Match.CheckQueue(tx)); err != nil {
			return err
		}
		return act(tx, sender)
	})
}

// pushButton is greyed while it is of no use. Pressing it then says why.
func pushButton(name game.Text, useful bool, press menu.Action, about ...game.Text) sign {
	if !useful {
		return sign{chat.SignLines(game.T("<dark_gray><0>", name), about...), press}
	}
	return sign{chat.SignLines(game.T("<dark_blue><b><0>", name), about...), press}
}

// bySide picks between two lines that are each translated whole, since a sign has no room to spare.
func bySide(side rules.Colour, white, black game.Text) game.Text {
	if side == rules.White {
		return white
	}
	return black
}

func (r *room) seatSign(side rules.Colour) sign {
	about := []game.Text{game.TC("sign", "Click to sit")}
	switch s := r.Match.Seats[side]; {
	case s == nil:
	case s.IsComputer():
		about = []game.Text{game.TC("sign", "Computer"), game.T("<0>", s.Level)}
	case s.Absence != match.Present:
		about = []game.Text{game.Plain(s.Name), game.TC("sign", "<dark_red>offline")}
	default:
		about = []game.Text{game.Plain(s.Name)}
	}
	name := bySide(side, game.TC("sign, bold", "Play White"), game.TC("sign, bold", "Play Black"))
	return pushButton(name, r.Match.Seats[side] == nil && !r.Match.IsStudied(), r.takingSeat(func(tx game.Tx, s game.Sender) error {
		return r.Match.Sit(tx, s.Player, match.Terms{Side: &side})
	}), about...)
}

func clockSign(m *match.Match, side rules.Colour) sign {
	label := game.TC("sign, before a time", "Time")
	if m.IsOn() && side == m.Game.Turn() {
		label = game.TC("sign, before a time", "<dark_green>Time")
	}
	name := bySide(side, game.TC("sign", "<b>White clock"), game.TC("sign", "<b>Black clock"))
	return sign{lines: append(chat.SignLines(name), match.ClockLine(m, side, label))}
}

func statusSign(m *match.Match, view game.View) sign {
	var about []game.Text
	toMove := bySide(m.Game.Turn(), game.TC("sign", "White to move"), game.TC("sign", "Black to move"))
	switch outcome, over := m.Game.Outcome(); {
	case over && outcome.Drawn():
		about = []game.Text{game.TC("sign", "Draw"), game.Plain(outcome.Result())}
	case over:
		about = []game.Text{bySide(outcome.Winner, game.TC("sign", "White won"), game.TC("sign", "Black won")), game.Plain(outcome.Result())}
	case m.IsEmpty():
		about = []game.Text{game.TC("sign", "Take a seat")}
	case !m.IsBusy():
		about = []game.Text{game.TC("sign: Waiting for / an opponent", "Waiting for"), game.TC("sign: Waiting for / an opponent", "an opponent")}
	case m.Game.InCheck():
		about = []game.Text{toMove, game.TC("sign", "<dark_red>Check!")}
	default:
		about = []game.Text{toMove}
	}
	return sign{lines: chat.SignLines(game.TC("sign", "<b>Chess"), append([]game.Text{game.Plain(view.Room().Name)}, about...)...)}
}

func lastMoveSign(m *match.Match) sign {
	name := game.TC("sign", "<b>Last move")
	move, played := m.Game.Last()
	if !played {
		return sign{lines: chat.SignLines(name)}
	}
	number, san := match.LastMove(&m.Game)
	return sign{lines: chat.SignLines(name, game.T("<0> <1>", number, san), game.TC("sign", "<0> to <1>", move.From, move.To))}
}

func drawSign(m *match.Match) sign {
	about := game.TC("sign: under Draw", "Offer one")
	if _, claimable := m.Game.Claimable(); claimable && m.IsOn() {
		about = game.TC("sign", "<dark_green>Claim it now")
	}
	return pushButton(game.TC("sign, bold", "Draw"), m.IsOn(), menu.Needs(perm.Draw, func(tx game.Tx, s game.Sender) error { return m.Draw(tx, s.ID) }), about)
}

func answerSign(m *match.Match, name game.Text, node string, accepted bool) sign {
	var about []game.Text
	switch {
	case len(m.Shown) > 0:
		about = []game.Text{game.TC("sign: under Accept and Decline", "the terms")}
	case m.Offer == nil:
	case m.Offer.Kind == match.DrawOffer:
		about = []game.Text{
			bySide(m.Offer.By, game.TC("sign: … offers / a draw", "White offers"), game.TC("sign: … offers / a draw", "Black offers")),
			game.TC("sign: … offers / a draw", "a draw"),
		}
	case m.Offer.Kind == match.AdjournOffer:
		about = []game.Text{
			bySide(m.Offer.By, game.TC("sign: … asks / to adjourn", "White asks"), game.TC("sign: … asks / to adjourn", "Black asks")),
			game.TC("sign: … asks / to adjourn", "to adjourn"),
		}
	default:
		about = []game.Text{
			bySide(m.Offer.By, game.TC("sign: … asks for / a takeback", "White asks for"), game.TC("sign: … asks for / a takeback", "Black asks for")),
			game.TC("sign: … asks for / a takeback", "a takeback"),
		}
	}
	return pushButton(name, about != nil, menu.Needs(node, func(tx game.Tx, s game.Sender) error {
		switch {
		case !m.HasShown(s.ID):
			return m.Answer(tx, s.ID, "", accepted)
		case accepted:
			return m.AcceptTerms(tx, s.Player)
		}
		m.DeclineTerms(tx, s.ID)
		return nil
	}), about...)
}

// pressLeave ends a visit. Only a command can look for safe ground beside the board, so it offers that to anybody else.
func (r *room) pressLeave(tx game.Tx, sender game.Sender) error {
	if _, visiting := r.Match.VisitOf(sender.ID); visiting {
		return r.Match.Leave(tx, sender.ID)
	}
	tx.Tell(sender.ID, game.T("You have no seat here. <0>", chat.Button(game.T("Step off the board"), "leave")))
	return nil
}
