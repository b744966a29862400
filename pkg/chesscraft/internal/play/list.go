package play

import (
	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// List shows the public boards in use, and counts the others.
func List(call game.Call) error {
	var free []string
	for _, name := range venue.Names(call) {
		venue.ReadOpen(call, name, func(m *match.Match) {
			switch {
			case m.Options.Private:
			case m.IsEmpty():
				free = append(free, name)
			default:
				call.Reply(summary(m, name))
			}
		})
	}
	switch len(free) {
	case 0:
		call.Reply(game.T("No board is free. /chess play finds you an opponent, or queues for the next board."))
	case 1:
		call.Reply(game.T("The board <0> is free. <1>", free[0], chat.Button(game.T("Take a seat"), "play", free[0])))
	default:
		call.Reply(game.TN(len(free), "<0> board is free: <1>. <2>", "<0> boards are free, such as <1>. <2>", len(free), free[0], chat.Button(game.T("Take a seat"), "play", free[0])))
	}
	return nil
}

// summary describes a match in which somebody has a seat.
func summary(m *match.Match, board string) game.Text {
	watch := chat.Button(game.T("Watch"), "watch", board)
	switch {
	case m.IsOn():
		return game.T("<gold><0></gold>: <1> against <2>, at move <3>. <4>", board, m.Seats[rules.White], m.Seats[rules.Black], m.Game.MoveNumber(), watch)
	case m.IsStudied():
		return game.T("<gold><0></gold>: <1> <2>", board, m.Study.Title(m.Host()), watch)
	case m.Guest != nil:
		return game.T("<gold><0></gold>: held for a rematch between <1> and <2>.", board, m.Host().Name, m.Guest.Name)
	}
	return game.T("<gold><0></gold>: <1> wants an opponent. <gray><2></gray> <3>",
		board, m.Host().Name, m.DescribeTerms(), m.JoinButton(game.T("Play"), board))
}
