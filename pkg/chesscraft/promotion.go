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

type promotionChoice struct {
	game.Button
	kind rules.Kind
}

func promotionChoices() []promotionChoice {
	return []promotionChoice{
		{game.Button{Slot: 1, Item: "minecraft:nether_star", Name: game.T("<!italic>Queen")}, rules.Queen},
		{game.Button{Slot: 3, Item: "minecraft:stone_brick_wall", Name: game.T("<!italic>Rook")}, rules.Rook},
		{game.Button{Slot: 5, Item: "minecraft:candle", Name: game.T("<!italic>Bishop")}, rules.Bishop},
		{game.Button{Slot: 7, Item: "minecraft:iron_horse_armor", Name: game.T("<!italic>Knight")}, rules.Knight},
	}
}

func (m *match) describeMenu(scene game.Scene) {
	if m.Promoting == nil {
		return
	}
	menu := game.Menu{Player: m.Seats[m.Game.Turn()].ID, Title: game.T("Promote the pawn on <0>", m.Promoting.To), Rows: 1}
	for _, choice := range promotionChoices() {
		menu.Buttons = append(menu.Buttons, choice.Button)
	}
	scene.Put("promotion", menu)
}

func (m *match) promote(tx game.Tx, player game.PlayerID, slot int) error {
	if err := m.mayMove(player); err != nil {
		return err
	}
	for _, choice := range promotionChoices() {
		if choice.Slot == slot && m.Promoting != nil {
			return m.play(tx, rules.Move{From: m.Promoting.From, To: m.Promoting.To, Promotion: choice.kind})
		}
	}
	return nil
}
