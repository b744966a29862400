// Package menu makes chest windows whose buttons are actions.
//
// A room saves only which menu a player has open. One function of the room builds
// that [Menu], both in Describe and for a [game.Choice], so a button always does
// what it says. With [game.Tx.DeferSave], opening and closing it need no disk. A
// [Page] needs no room: a command opens it, and its buttons give commands. The
// package must not import the engine or any game.
package menu

import "github.com/parlormc/parlor/pkg/game"

const (
	// Width is the number of slots in a row.
	Width = 9
	// MaxSlots is the number of slots in the largest window.
	MaxSlots = 6 * Width
)

// Action is what a button does for whoever clicks it. Its error is shown to them.
type Action func(game.Tx, game.Sender) error

// Needs returns an action that refuses those who lack a permission.
func Needs(node string, action Action) Action {
	return func(tx game.Tx, sender game.Sender) error {
		if !sender.Has(node) {
			return game.T("You need the permission <0> to do that.", node)
		}
		return action(tx, sender)
	}
}

// Menu is a window as it looks now. It is built when needed, and never saved.
type Menu struct {
	Title game.Text
	// Rows is the least number of rows. The window grows to hold its last button.
	Rows    int
	Options []Option
}

// Option is a button and what it does. With no action it is only a label.
type Option struct {
	game.Button
	Action Action
}

// Add puts in a button. With a nil action it is only a label.
func (m *Menu) Add(button game.Button, action Action) {
	m.Options = append(m.Options, Option{button, action})
}

// For returns the part that shows the menu to a player, for [game.Scene.Put].
func (m Menu) For(player game.PlayerID) game.Menu {
	part := game.Menu{Player: player, Title: m.Title, Rows: max(m.Rows, 1)}
	for _, option := range m.Options {
		part.Buttons = append(part.Buttons, option.Button)
		part.Rows = max(part.Rows, option.Slot/Width+1)
	}
	return part
}

// ActionAt returns the action of a slot, or nil for a label or an empty slot.
func (m Menu) ActionAt(slot int) Action {
	for _, option := range m.Options {
		if option.Slot == slot {
			return option.Action
		}
	}
	return nil
}

// Choose runs the action of the button that was clicked, if it has one.
func (m Menu) Choose(tx game.Tx, choice game.Choice) error {
	if action := m.ActionAt(choice.Slot); action != nil {
		return action(tx, choice.Sender)
	}
	return nil
}
