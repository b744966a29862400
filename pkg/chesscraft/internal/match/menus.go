package match

import (
	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/perm"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/menu"
)

// MenuKind names the menu that a seated player has open. A [Venue] may add kinds of its own.
type MenuKind string

// The menus that every match has, as they are saved.
const (
	NoMenu       MenuKind = ""
	ClockMenu    MenuKind = "clock"
	ComputerMenu MenuKind = "computer"
	ResignMenu   MenuKind = "resign"
)

func menuOf(m *Match, side rules.Colour) (menu.Menu, bool) {
	switch kind := m.Seats[side].Menu; {
	case m.Promoting != nil && (side == m.Game.Turn() || m.IsStudied()):
		return promotionChoices(m, *m.Promoting), true
	case kind == ClockMenu:
		return ClockChoices(m), true
	case kind == ComputerMenu:
		return LevelChoices(m), true
	case kind == ResignMenu:
		return resignChoices(m), true
	}
	return m.venue.Menu(m, side)
}

func describeMenus(m *Match, scene game.Scene) {
	for side, s := range m.Seated() {
		if open, found := menuOf(m, side); found {
			scene.Put("menu/"+string(s.ID), open.For(s.ID))
		}
	}
}

func (m *Match) choose(tx game.Tx, sender game.Sender, slot int) error {
	side, seated := m.SideOf(sender.ID)
	if !seated {
		return ErrNotSeated()
	}
	open, _ := menuOf(m, side)
	action := open.ActionAt(slot)
	if action == nil {
		return nil
	}
	m.CloseMenu(sender.ID)
	return action(tx, sender)
}

// CloseMenu closes whatever menu a player has open, and drops a promotion that they were choosing.
func (m *Match) CloseMenu(player game.PlayerID) {
	if side, seated := m.SideOf(player); seated {
		m.Seats[side].Menu = NoMenu
		if side == m.Game.Turn() || m.IsStudied() {
			m.Promoting = nil
		}
	}
}

// OpenTermsMenu opens a menu of the next game's terms, for a player who is seated if need be.
func (m *Match) OpenTermsMenu(tx game.Tx, player game.Player, kind MenuKind) error {
	if kind == ComputerMenu && m.Options.NoComputer {
		return errNoComputer(tx)
	}
	side, err := m.seatAlone(tx, player, Terms{})
	if err == nil {
		m.Seats[side].Menu = kind
	}
	return err
}

// AskResignation asks a player to confirm their resignation in a menu. Before the game starts it frees their seat.
func (m *Match) AskResignation(tx game.Tx, player game.PlayerID) error {
	if side, seated := m.SideOf(player); seated && m.IsOn() && (!m.isOpening() || m.Origin.Tournament != "") {
		m.CloseMenu(player)
		m.Seats[side].Menu = ResignMenu
		tx.DeferSave()
		return nil
	}
	return m.Resign(tx, player, false)
}

// ClockChoices builds the menu of time controls.
func ClockChoices(m *Match) menu.Menu {
	clocks := menu.Menu{Title: game.T("Choose a clock")}
	for slot, text := range m.config.ClockMenu {
		control := MustParseControl(text)
		b := game.Button{Slot: slot, Item: "minecraft:barrier", Name: game.T("<!italic>No clock")}
		if control.Timed() {
			b.Item, b.Name = "minecraft:clock", game.T("<!italic><0>", control)
			b.Lore = []game.Text{game.T("<!italic><gray><0>", chat.DescribeClock(control))}
		}
		clocks.Add(b, menu.Needs(perm.SetClock, func(tx game.Tx, sender game.Sender) error {
			return m.SetClock(tx, sender.Player, control)
		}))
	}
	return clocks
}

// LevelChoices builds the menu of the computer's levels.
func LevelChoices(m *Match) menu.Menu {
	swords := []string{"wooden", "stone", "golden", "iron", "diamond", "netherite"}
	levels := menu.Menu{Title: game.T("How well should it play?")}
	for i, level := range m.config.Computer.Levels() {
		b := game.Button{Slot: i + 1, Item: "minecraft:command_block", Name: game.T("<!italic>Level <0>: <1>", i+1, level)}
		if i < len(swords) {
			b.Item = "minecraft:" + swords[i] + "_sword"
		}
		levels.Add(b, menu.Needs(perm.PlayComputer, func(tx game.Tx, sender game.Sender) error {
			return m.PlayComputer(tx, sender.Player, level, Terms{})
		}))
	}
	return levels
}

func resignChoices(m *Match) menu.Menu {
	choices := menu.Menu{Title: game.T("Give up the game?")}
	choices.Add(game.Button{Slot: 2, Item: "minecraft:white_banner", Name: game.T("<!italic><red>Resign")},
		menu.Needs(perm.Resign, func(tx game.Tx, sender game.Sender) error { return m.Resign(tx, sender.ID, true) }))
	choices.Add(game.Button{Slot: 6, Item: "minecraft:shield", Name: game.T("<!italic><green>Play on")}, JustClose)
	return choices
}

// JustClose is the action of a button that only closes its menu, as every button of a match does.
func JustClose(tx game.Tx, _ game.Sender) error {
	tx.DeferSave()
	return nil
}

// Promotion is a pawn's move that waits for the choice of a piece.
type Promotion struct {
	From rules.Square `json:"from"`
	To   rules.Square `json:"to"`
}

func promotionChoices(m *Match, p Promotion) menu.Menu {
	choices := menu.Menu{Title: game.T("Promote the pawn on <0>", p.To)}
	add := func(slot int, item string, name game.Text, kind rules.Kind) {
		choices.Add(game.Button{Slot: slot, Item: item, Name: name}, func(tx game.Tx, _ game.Sender) error {
			return m.play(tx, rules.Move{From: p.From, To: p.To, Promotion: kind})
		})
	}
	add(1, "minecraft:nether_star", game.T("<!italic>Queen"), rules.Queen)
	add(3, "minecraft:stone_brick_wall", game.T("<!italic>Rook"), rules.Rook)
	add(5, "minecraft:candle", game.T("<!italic>Bishop"), rules.Bishop)
	add(7, "minecraft:iron_horse_armor", game.T("<!italic>Knight"), rules.Knight)
	return choices
}
