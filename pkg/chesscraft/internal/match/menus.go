package match

import (
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/perm"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// The sizes of a menu, in slots.
const (
	MenuWidth = 9
	MenuSlots = 6 * MenuWidth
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

// Menu is a window of buttons.
type Menu struct {
	Title game.Text
	// Options are in the order of their slots.
	Options []Option
}

// Option is a button of a menu, and what it does.
type Option struct {
	game.Button
	Act perm.Action
}

func menuOf(m *Match, side rules.Colour) (Menu, bool) {
	switch kind := m.Seats[side].Menu; {
	case m.Promoting != nil && side == m.Game.Turn():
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
		open, found := menuOf(m, side)
		if !found {
			continue
		}
		part := game.Menu{Player: s.ID, Title: open.Title}
		for _, each := range open.Options {
			part.Buttons, part.Rows = append(part.Buttons, each.Button), each.Slot/MenuWidth+1
		}
		scene.Put("menu/"+string(s.ID), part)
	}
}

func (m *Match) choose(tx game.Tx, sender game.Sender, slot int) error {
	side, seated := m.SideOf(sender.ID)
	if !seated {
		return ErrNotSeated()
	}
	open, _ := menuOf(m, side)
	i := slices.IndexFunc(open.Options, func(o Option) bool { return o.Slot == slot })
	if i < 0 {
		return nil
	}
	m.CloseMenu(sender.ID)
	return open.Options[i].Act(tx, sender)
}

// CloseMenu closes whatever menu a player has open, and drops a promotion that they were choosing.
func (m *Match) CloseMenu(player game.PlayerID) {
	if side, seated := m.SideOf(player); seated {
		m.Seats[side].Menu = NoMenu
		if side == m.Game.Turn() {
			m.Promoting = nil
		}
	}
}

// OpenTermsMenu opens a menu of the next game's terms, for a player who is seated if need be.
func (m *Match) OpenTermsMenu(tx game.Tx, player game.Player, kind MenuKind) error {
	side, err := m.seatAlone(tx, player, Terms{})
	if err == nil {
		m.Seats[side].Menu = kind
	}
	return err
}

// AskResignation asks a player to confirm their resignation in a menu. Before the game starts it frees their seat.
func (m *Match) AskResignation(tx game.Tx, player game.PlayerID) error {
	if side, seated := m.SideOf(player); seated && m.IsOn() {
		m.CloseMenu(player)
		m.Seats[side].Menu = ResignMenu
		return nil
	}
	return m.Resign(tx, player, false)
}

// ClockChoices builds the menu of time controls.
func ClockChoices(m *Match) Menu {
	clocks := Menu{Title: game.T("Choose a clock")}
	for slot, text := range m.config.ClockMenu {
		control := MustParseControl(text)
		b := game.Button{Slot: slot, Item: "minecraft:barrier", Name: game.T("<!italic>No clock")}
		if control.Timed() {
			b.Item, b.Name = "minecraft:clock", game.T("<!italic><0>", control)
			b.Lore = []game.Text{game.T("<!italic><gray><0>", chat.DescribeClock(control))}
		}
		clocks.Options = append(clocks.Options, Option{b, perm.Require(perm.SetClock, func(tx game.Tx, sender game.Sender) error {
			return m.SetClock(tx, sender.Player, control)
		})})
	}
	return clocks
}

// LevelChoices builds the menu of the computer's levels.
func LevelChoices(m *Match) Menu {
	swords := []string{"wooden", "stone", "golden", "iron", "diamond", "netherite"}
	levels := Menu{Title: game.T("How well should it play?")}
	for i, level := range m.config.Computer.Levels() {
		b := game.Button{Slot: i + 1, Item: "minecraft:command_block", Name: game.T("<!italic>Level <0>: <1>", i+1, level)}
		if i < len(swords) {
			b.Item = "minecraft:" + swords[i] + "_sword"
		}
		levels.Options = append(levels.Options, Option{b, perm.Require(perm.PlayComputer, func(tx game.Tx, sender game.Sender) error {
			return m.PlayComputer(tx, sender.Player, level, Terms{})
		})})
	}
	return levels
}

func resignChoices(m *Match) Menu {
	return Menu{game.T("Give up the game?"), []Option{{
		game.Button{Slot: 2, Item: "minecraft:white_banner", Name: game.T("<!italic><red>Resign")},
		perm.Require(perm.Resign, func(tx game.Tx, sender game.Sender) error { return m.Resign(tx, sender.ID, true) }),
	}, {
		game.Button{Slot: 6, Item: "minecraft:shield", Name: game.T("<!italic><green>Play on")},
		func(game.Tx, game.Sender) error { return nil },
	}}}
}

// Promotion is a pawn's move that waits for the choice of a piece.
type Promotion struct {
	From rules.Square `json:"from"`
	To   rules.Square `json:"to"`
}

func promotionChoices(m *Match, p Promotion) Menu {
	piece := func(slot int, item string, name game.Text, kind rules.Kind) Option {
		return Option{game.Button{Slot: slot, Item: item, Name: name}, func(tx game.Tx, _ game.Sender) error {
			return m.play(tx, rules.Move{From: p.From, To: p.To, Promotion: kind})
		}}
	}
	return Menu{game.T("Promote the pawn on <0>", p.To), []Option{
		piece(1, "minecraft:nether_star", game.T("<!italic>Queen"), rules.Queen),
		piece(3, "minecraft:stone_brick_wall", game.T("<!italic>Rook"), rules.Rook),
		piece(5, "minecraft:candle", game.T("<!italic>Bishop"), rules.Bishop),
		piece(7, "minecraft:iron_horse_armor", game.T("<!italic>Knight"), rules.Knight),
	}}
}
