package engine

import (
	"time"

	"github.com/parlormc/parlor/pkg/game"
)

// maxOnline is more than any server holds, and bounds one that reports logins without end.
const maxOnline = 1 << 16

// Resume starts the rooms' clocks, now that these players can reach them, and
// tells each room which of its players are there. Each first has its ground checked.
func (e *Engine) Resume(roster []game.Player, read Reader) {
	e.mu.Lock()
	e.read = func(query Query) (Reading, error) {
		e.reads <- struct{}{}
		defer func() { <-e.reads }()
		return read(query)
	}
	clear(e.online)
	for _, player := range roster {
		e.online[player.ID] = player
	}
	e.mu.Unlock()
	for _, player := range roster {
		e.updateName(player)
	}
	e.playtime.run(true)
	e.config.Website.PresenceChanged()
	for _, id := range e.roomIDs() {
		e.inTurn(id, func(r *room) { e.checkGround(r, false) })
		e.resume(id)
		for _, player := range e.claims.playersOf(id) {
			e.sendPresence(player)
		}
	}
}

// Heartbeat records that players can reach the engine now. After the first call, the rooms' clocks run
// at most credit past the latest call, so they stop in an outage even before it is detected.
func (e *Engine) Heartbeat(credit time.Duration) {
	if e.playtime.extend(credit) {
		for _, id := range e.roomIDs() {
			e.resume(id)
		}
	}
}

func (e *Engine) resume(id game.RoomID) {
	e.runPendingLater(id)
	e.turns.post(id, func() { e.handle(id, "", game.Resumed{}) })
}

// Pause stops the rooms' clocks and their slow work.
func (e *Engine) Pause() {
	e.mu.Lock()
	e.read = nil
	e.mu.Unlock()
	e.playtime.run(false)
	e.config.Website.PresenceChanged()
	e.windows.closeAll()
	e.jobs.cancel(func(jobKey) bool { return true })
}

// Join records that a player has logged in.
func (e *Engine) Join(player game.Player) {
	e.mu.Lock()
	if len(e.online) < maxOnline {
		e.online[player.ID] = player
	}
	e.mu.Unlock()
	e.config.Website.PresenceChanged()
	e.updateName(player)
	_, claimed := e.claims.roomOf(player.ID)
	if claimed {
		e.sendPresence(player.ID)
	}
	for _, id := range e.listening() {
		e.turns.report(id, func() {
			if !claimed {
				e.handle(id, player.ID, game.Arrived{Player: player})
			}
			e.handle(id, player.ID, game.LoggedIn{Player: player})
		})
	}
}

// listening returns the rooms that hear of logins, if they exist.
func (e *Engine) listening() (ids []game.RoomID) {
	for _, g := range e.config.Games {
		ids = append(ids, g.Listening...)
	}
	return append(ids, e.standing()...)
}

func (e *Engine) reader() Reader {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.read
}

// readWorld reads the world for work that no command asked for.
func (e *Engine) readWorld(query Query) (Reading, error) {
	if read := e.reader(); read != nil {
		return read(query)
	}
	return Reading{}, ErrBusy
}

// RoomOf returns the room that has claimed a player.
func (e *Engine) RoomOf(player game.PlayerID) (game.RoomID, bool) { return e.claims.roomOf(player) }

// Quit records that a player has logged out.
func (e *Engine) Quit(player game.PlayerID) {
	e.mu.Lock()
	delete(e.online, player)
	e.mu.Unlock()
	e.config.Website.PresenceChanged()
	e.windows.close(player)
	e.sendPresence(player)
}

func (e *Engine) player(id game.PlayerID) (game.Player, bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	player, online := e.online[id]
	return player, online
}

// sendPresence tells the room that has a player whether they are online.
func (e *Engine) sendPresence(id game.PlayerID) {
	owner, claimed := e.claims.roomOf(id)
	if !claimed {
		return
	}
	var event game.Event = game.Quit{Player: id}
	if player, online := e.player(id); online {
		event = game.Joined{Player: player}
	}
	e.turns.report(owner, func() { e.handle(owner, id, event) })
}
