package menu

import (
	"slices"

	"github.com/parlormc/parlor/pkg/game"
)

// Item is a button of a [Page]. With neither Command nor Next it is only a label.
type Item struct {
	// Icon is an item's key, such as "minecraft:clock".
	Icon string
	Name game.Text
	Lore []game.Text
	// Command is the line, without its slash, that a click gives as the player. The item is left out
	// for a player who may not use that command.
	Command string
	// Next, if set, is called in place of giving the command, and usually opens another page.
	Next func(game.Call) error
}

// Page is a window that a command opens, with [game.Call.Open]. It claims nobody and saves nothing, and shows
// things as they were when it was opened, which is safe since each command checks again.
type Page struct {
	Title game.Text
	// Rows come first, each with its items centred. An empty one takes no room, and a long one wraps.
	// What does not fit into the window is left out.
	Rows [][]Item
	// List fills the room that is left, and is turned by arrows if it needs more.
	List []Item
	// Empty, if set, is shown in place of a List that has nothing for the player.
	Empty *Item
	// Back, if set, is what the button at the bottom does.
	Back func(game.Call) error
}

// Open shows the page to a command's sender.
func (p Page) Open(call game.Call) error { return p.openAt(call, 0) }

// openAt shows the page with its list from an index on.
func (p Page) openAt(call game.Call, first int) error {
	w := layout{Menu: game.Menu{Title: p.Title}, actions: map[int]func(game.Call) error{}}
	list := allowed(call, p.List)
	// The last row is for the arrows, and a list needs one more.
	most := MaxSlots/Width - 1 - min(len(list), 1)
	for _, row := range p.Rows {
		for items := range slices.Chunk(allowed(call, row), Width) {
			if w.Rows < most {
				w.addRow(items...)
			}
		}
	}
	if len(list) == 0 && p.Empty != nil && w.Rows < most {
		w.addRow(*p.Empty)
	}
	room := MaxSlots - Width - w.Rows*Width
	first = min(first, len(list))
	shown := list[first:min(first+room, len(list))]
	for i, item := range shown {
		w.put(w.Rows*Width+i, item)
	}
	w.Rows += (len(shown) + Width - 1) / Width
	if len(shown) < len(list) {
		// Each part of a long list has its arrows in the same place.
		w.Rows = MaxSlots/Width - 1
	}
	p.addFooter(&w, first, room, len(list))
	w.Rows = max(w.Rows, 1)
	return call.Open(w.Menu, w.actions)
}

func (p Page) addFooter(w *layout, first, room, listed int) {
	start, before := w.Rows*Width, len(w.Buttons)
	turn := func(slot int, name game.Text, to int) {
		w.put(start+slot, Item{Icon: "minecraft:arrow", Name: name, Next: func(call game.Call) error { return p.openAt(call, to) }})
	}
	if first > 0 {
		turn(0, game.T("Previous page"), max(first-room, 0))
	}
	if p.Back != nil {
		w.put(start+Width/2, Item{Icon: "minecraft:oak_door", Name: game.T("Back"), Next: p.Back})
	}
	if first+room < listed {
		turn(Width-1, game.T("Next page"), first+room)
	}
	if len(w.Buttons) > before {
		w.Rows++
	}
}

func allowed(call game.Call, items []Item) []Item {
	return slices.DeleteFunc(slices.Clone(items), func(item Item) bool { return item.Command != "" && !call.MayRun(item.Command) })
}

// layout is a window that is being filled from the top.
type layout struct {
	game.Menu
	actions map[int]func(game.Call) error
}

// addRow centres up to nine items, with gaps between them if there is room.
func (w *layout) addRow(items ...Item) {
	step := 1
	if 2*len(items)-1 <= Width {
		step = 2
	}
	start := w.Rows*Width + (Width-1-step*(len(items)-1))/2
	for i, item := range items {
		w.put(start+i*step, item)
	}
	w.Rows++
}

func (w *layout) put(slot int, item Item) {
	button := game.Button{Slot: slot, Item: item.Icon, Name: game.T("<!italic><0>", item.Name)}
	for _, line := range item.Lore {
		button.Lore = append(button.Lore, game.T("<!italic><gray><0>", line))
	}
	w.Buttons = append(w.Buttons, button)
	switch {
	case item.Next != nil:
		w.actions[slot] = item.Next
	case item.Command != "":
		w.actions[slot] = func(call game.Call) error { return call.Run(item.Command) }
	}
}
