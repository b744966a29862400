package engine

import (
	"strconv"
	"sync"
	"sync/atomic"

	"github.com/parlormc/parlor/pkg/game"
)

// windowKind stands for a kind of room in the keys of windows, whose players' IDs stand for the names.
// No game can declare it, since a kind can't hold an '@'.
const windowKind = "@window"

// window is a menu that a command has opened.
type window struct {
	// key is new for each window, so that a click on one is never taken for a click on the next.
	key     string
	actions map[int]func(game.Call) error
	opener  command
	// visible are those whom the opener's sender could see. A click does not say who is hidden from its player.
	visible map[game.PlayerID]bool
	// clicked keeps a double click from running two actions.
	clicked atomic.Bool
}

// windows holds each player's open window, in memory only.
type windows struct {
	output Output

	mu     sync.Mutex
	open   map[game.PlayerID]*window
	opened int
}

func windowID(player game.PlayerID) game.RoomID {
	return game.RoomID{Kind: windowKind, Name: string(player)}
}

// show puts a window in place of any other of its player's, unless the player can't be reached.
func (ws *windows) show(w *window, part game.Menu, reachable func() bool) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if !reachable() {
		return
	}
	ws.opened++
	w.key = strconv.Itoa(ws.opened)
	parts := map[string]game.Part{w.key: part}
	if last := ws.open[part.Player]; last != nil {
		parts[last.key] = nil
	}
	ws.open[part.Player] = w
	ws.output.Show(windowID(part.Player), parts)
}

func (ws *windows) of(player game.PlayerID) *window {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	return ws.open[player]
}

func (ws *windows) close(player game.PlayerID) {
	if w := ws.of(player); w != nil {
		ws.closeKey(player, w.key)
	}
}

// closeKey closes a player's window, unless another has taken its place.
func (ws *windows) closeKey(player game.PlayerID, key string) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if w := ws.open[player]; w != nil && w.key == key {
		delete(ws.open, player)
		ws.output.Show(windowID(player), map[string]game.Part{key: nil})
	}
}

func (ws *windows) closeAll() {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	for player, w := range ws.open {
		ws.output.Show(windowID(player), map[string]game.Part{w.key: nil})
	}
	clear(ws.open)
}

// yieldTo closes the window of a player whom a room's part shows a menu, or takes somewhere.
func (ws *windows) yieldTo(part, last game.Part) {
	switch part := part.(type) {
	case game.Menu:
		ws.close(part.Player)
	case game.Visit:
		if earlier, _ := last.(game.Visit); earlier.Player != part.Player || earlier.Since != part.Since {
			ws.close(part.Player)
		}
	}
}

func (c *call) Open(part game.Menu, actions map[int]func(game.Call) error) error {
	e, player := c.engine, c.Sender().ID
	if player == "" {
		return game.T("Only a player can use /<0>.", c.command.Name)
	}
	part.Player = player
	w := &window{actions: actions, opener: c.command, visible: map[game.PlayerID]bool{}}
	for _, each := range c.Online() {
		w.visible[each.ID] = true
	}
	show := func() {
		e.windows.show(w, part, func() bool {
			_, online := e.player(player)
			return online && e.reader() != nil
		})
	}
	id, claimed := e.claims.roomOf(player)
	if !claimed {
		show()
		return nil
	}
	// In the room's turn, no menu of its own can come between the check and the window.
	return c.await(id, func() error {
		if r := e.room(id); r != nil && r.showsMenuTo(player) {
			return game.T("Your game has a window open for you. Choose from it, or close it, first.")
		}
		show()
		return nil
	})
}

func (r *room) showsMenuTo(player game.PlayerID) bool {
	for _, part := range r.parts {
		if menu, ok := part.(game.Menu); ok && menu.Player == player {
			return !r.hidden
		}
	}
	return false
}

// submitToWindow takes a window's inputs. A click waits its turn among the player's commands, and counts as one.
func (e *Engine) submitToWindow(in Input) {
	player := game.PlayerID(in.Room.Name)
	switch event := in.Event.(type) {
	case game.Dismissed:
		e.windows.closeKey(player, event.Key)
	case game.Choice:
		// Closing the window right after a click must not lose the click, so it is looked up now.
		w := e.windows.of(player)
		switch {
		case w == nil || w.key != event.Key || w.actions[event.Slot] == nil || event.ID != player:
		case !in.Fresh():
			e.refuse(player, ErrStale)
		case !w.clicked.CompareAndSwap(false, true):
		case !e.senders.offer(player, player, func() { e.choose(w, event) }):
			w.clicked.Store(false)
			e.refuse(player, ErrBusy)
		}
	}
}

func (e *Engine) choose(w *window, choice game.Choice) {
	defer e.windows.closeKey(choice.ID, w.key)
	if _, online := e.player(choice.ID); !online || e.reader() == nil {
		return
	}
	c := e.newCall(Request{Sender: choice.Sender, Read: e.readWorld})
	c.command = w.opener
	for _, each := range c.Online() {
		if !w.visible[each.ID] {
			c.request.Hidden = append(c.request.Hidden, each.ID)
		}
	}
	err := w.opener.allows(choice.Sender)
	if err == nil {
		err = CatchPanic(func() error { return w.actions[choice.Slot](c) })
	}
	c.conclude(err, func(lines []game.Text, _ bool) {
		for _, line := range lines {
			e.config.Output.Emit(game.Say{Player: choice.ID, Place: game.Chat, Text: line})
		}
	})
}
