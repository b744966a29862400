package chesscraft

import (
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

const (
	menuWidth = 9
	menuSlots = 6 * menuWidth
)

// menuKind is the window that a seated player has asked for.
type menuKind string

const (
	noMenu       menuKind = ""
	clockMenu    menuKind = "clock"
	computerMenu menuKind = "computer"
	resignMenu   menuKind = "resign"
)

// action is what a button does, on a panel or in a menu.
type action func(game.Tx, game.Sender) error

// needs refuses an action to those who lack a permission.
func needs(node string, act action) action {
	return func(tx game.Tx, sender game.Sender) error {
		if !sender.Has(node) {
			return game.T("You need the permission <0> to do that.", node)
		}
		return act(tx, sender)
	}
}

type menu struct {
	title game.Text
	// options are in the order of their slots.
	options []option
}

type option struct {
	game.Button
	act action
}

func (m *match) menuOf(side rules.Colour) (menu, bool) {
	switch kind := m.Seats[side].Menu; {
	case m.Promoting != nil && side == m.Game.Turn():
		return m.promotionMenu(*m.Promoting), true
	case kind == clockMenu:
		return m.clockMenu(), true
	case kind == computerMenu:
		return m.computerMenu(), true
	case kind == resignMenu:
		return m.resignMenu(), true
	}
	return menu{}, false
}

func (m *match) describeMenus(scene game.Scene) {
	for side, s := range m.seated() {
		open, found := m.menuOf(side)
		if !found {
			continue
		}
		part := game.Menu{Player: s.ID, Title: open.title}
		for _, each := range open.options {
			part.Buttons, part.Rows = append(part.Buttons, each.Button), each.Slot/menuWidth+1
		}
		scene.Put("menu/"+string(s.ID), part)
	}
}

func (m *match) choose(tx game.Tx, sender game.Sender, slot int) error {
	side, seated := m.sideOf(sender.ID)
	if !seated {
		return errNotSeated()
	}
	open, _ := m.menuOf(side)
	i := slices.IndexFunc(open.options, func(o option) bool { return o.Slot == slot })
	if i < 0 {
		return nil
	}
	m.closeMenu(sender.ID)
	return open.options[i].act(tx, sender)
}

func (m *match) closeMenu(player game.PlayerID) {
	if side, seated := m.sideOf(player); seated {
		m.Seats[side].Menu = noMenu
		if side == m.Game.Turn() {
			m.Promoting = nil
		}
	}
}

// askTerms opens a menu of the next game's terms, for a player who is seated if need be.
func (m *match) askTerms(tx game.Tx, player game.Player, kind menuKind) error {
	side, err := m.host(tx, player, terms{})
	if err == nil {
		m.Seats[side].Menu = kind
	}
	return err
}

func (m *match) askResignation(tx game.Tx, player game.PlayerID) error {
	if side, seated := m.sideOf(player); seated && m.isOn() {
		m.closeMenu(player)
		m.Seats[side].Menu = resignMenu
		return nil
	}
	return m.resign(tx, player, false)
}

func (m *match) clockMenu() menu {
	clocks := menu{title: game.T("Choose a clock")}
	for slot, text := range m.house.clockMenu {
		control := checkedControl(text)
		b := game.Button{Slot: slot, Item: "minecraft:barrier", Name: game.T("<!italic>No clock")}
		if control.Timed() {
			b.Item, b.Name = "minecraft:clock", game.T("<!italic><0>", control)
			b.Lore = []game.Text{game.T("<!italic><gray><0>", describeControl(control))}
		}
		clocks.options = append(clocks.options, option{b, needs(maySetClock, func(tx game.Tx, sender game.Sender) error {
			return m.setClock(tx, sender.Player, control)
		})})
	}
	return clocks
}

func (m *match) computerMenu() menu {
	swords := []string{"wooden", "stone", "golden", "iron", "diamond", "netherite"}
	levels := menu{title: game.T("How well should it play?")}
	for i, level := range m.house.computer.Levels() {
		b := game.Button{Slot: i + 1, Item: "minecraft:command_block", Name: game.T("<!italic>Level <0>: <1>", i+1, level)}
		if i < len(swords) {
			b.Item = "minecraft:" + swords[i] + "_sword"
		}
		levels.options = append(levels.options, option{b, needs(mayPlayComputer, func(tx game.Tx, sender game.Sender) error {
			return m.playComputer(tx, sender.Player, level, terms{})
		})})
	}
	return levels
}

func (m *match) resignMenu() menu {
	return menu{game.T("Give up the game?"), []option{{
		game.Button{Slot: 2, Item: "minecraft:white_banner", Name: game.T("<!italic><red>Resign")},
		needs(mayResign, func(tx game.Tx, sender game.Sender) error { return m.resign(tx, sender.ID, true) }),
	}, {
		game.Button{Slot: 6, Item: "minecraft:shield", Name: game.T("<!italic><green>Play on")},
		func(game.Tx, game.Sender) error { return nil },
	}}}
}
