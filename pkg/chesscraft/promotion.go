package chesscraft

import (
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// promotion is a pawn's move that waits for the choice of a piece.
type promotion struct {
	From rules.Square `json:"from"`
	To   rules.Square `json:"to"`
}

func (m *match) promotionMenu(p promotion) menu {
	piece := func(slot int, item string, name game.Text, kind rules.Kind) option {
		return option{game.Button{Slot: slot, Item: item, Name: name}, func(tx game.Tx, _ game.Sender) error {
			return m.play(tx, rules.Move{From: p.From, To: p.To, Promotion: kind})
		}}
	}
	return menu{game.T("Promote the pawn on <0>", p.To), []option{
		piece(1, "minecraft:nether_star", game.T("<!italic>Queen"), rules.Queen),
		piece(3, "minecraft:stone_brick_wall", game.T("<!italic>Rook"), rules.Rook),
		piece(5, "minecraft:candle", game.T("<!italic>Bishop"), rules.Bishop),
		piece(7, "minecraft:iron_horse_armor", game.T("<!italic>Knight"), rules.Knight),
	}}
}
