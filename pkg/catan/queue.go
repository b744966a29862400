package catan

import (
	"maps"
	"slices"

	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/lobby"
)

type (
	queue      = lobby.Queue[match.Entrant]
	queueState = lobby.QueueState[match.Entrant]
)

// queue returns a mode's queue. One that nobody is in is saved only once [lobbyRoom.join] has added somebody.
func (l *lobbyRoom) queue(m mode) queue {
	state, name := l.Queues[m.Name], m.Name
	if m.isDefault() {
		state, name = &l.QueueState, ""
	} else if state == nil {
		state = new(queueState)
	}
	return queue{
		QueueState: state,
		Name:       name,
		Size:       m.settings.PlayersToStart,
		AllowFewer: m.settings.Bots,
		Wait:       seconds(m.settings.QueueWait),
		Countdown:  seconds(m.settings.GameStartCountdown),
		NeedsRival: func() bool { return !m.settings.Bots && m.settings.PlayersToStart > 1 && l.areOneParty(state.Entrants) },
		HasRoom:    func() bool { return l.freeWorlds() > l.queuesAhead(m) },
		NoRoom:     game.T("<yellow>Every island is in use. Your match starts when one is free, and the sidebar shows your place."),
		Start:      func(tx game.Tx, entrants []match.Entrant) { l.launch(tx, m, entrants) },
	}
}

// waiting returns the players in each mode's queue.
func (s *settlers) waiting(call game.Call) map[string][]game.PlayerID {
	queues := map[string][]game.PlayerID{}
	// A lobby that can't be read has no queues.
	_ = s.lobbies.Read(call, lobbyName, func(l *lobbyRoom, _ game.RoomView) error {
		for _, m := range l.modes {
			queues[m.Name] = nil
			for _, e := range l.queue(m).Entrants {
				queues[m.Name] = append(queues[m.Name], e.ID)
			}
		}
		return nil
	})
	return queues
}

// queuedFor returns the mode whose queue a player is in.
func (l *lobbyRoom) queuedFor(player game.PlayerID) (mode, bool) {
	for _, m := range l.modes {
		if l.queue(m).Index(player) >= 0 {
			return m, true
		}
	}
	return mode{}, false
}

// entrant returns a player's entry in whichever queue they are in, or nil.
func (l *lobbyRoom) entrant(player game.PlayerID) *match.Entrant {
	m, queued := l.queuedFor(player)
	if !queued {
		return nil
	}
	q := l.queue(m)
	return &q.Entrants[q.Index(player)]
}

func (l *lobbyRoom) areOneParty(entrants []match.Entrant) bool {
	if len(entrants) == 0 {
		return false
	}
	party := l.PartyOf(entrants[0].ID)
	return !slices.ContainsFunc(entrants, func(e match.Entrant) bool { return !party.Has(e.ID) })
}

// freeWorlds counts the worlds that neither a match nor a countdown has taken.
func (l *lobbyRoom) freeWorlds() int {
	free := l.settings.MaxWorlds - len(l.Matches)
	for _, m := range l.modes {
		if isCounting(l.queue(m).Phase) {
			free--
		}
	}
	return free
}

func isCounting(phase lobby.Phase) bool { return phase == lobby.Counting || phase == lobby.Forced }

// queuesAhead counts the queues that have waited longer for a world than a mode's.
func (l *lobbyRoom) queuesAhead(m mode) (ahead int) {
	for _, name := range l.Blocked {
		if name == m.Name {
			break
		}
		if l.isBlocked(name) {
			ahead++
		}
	}
	return ahead
}

func (l *lobbyRoom) isBlocked(name string) bool {
	m, known := l.mode(name)
	return known && l.queue(m).Phase == lobby.Blocked
}

// change runs anything that may touch a queue. The queues share the worlds, so each then looks again at what it waits for.
func (l *lobbyRoom) change(tx game.Tx, action func() error) error {
	l.closeRemovedModes(tx)
	before := map[string]lobby.Phase{}
	for _, m := range l.modes {
		before[m.Name] = l.queue(m).Phase
	}
	if err := action(); err != nil {
		return err
	}
	for _, name := range slices.Concat(l.Blocked, l.modeNames()) {
		if m, known := l.mode(name); known {
			l.queue(m).Update(tx)
		}
	}
	l.Blocked = slices.DeleteFunc(l.Blocked, func(name string) bool { return !l.isBlocked(name) })
	for _, m := range l.modes {
		q := l.queue(m)
		if q.Phase == lobby.Blocked && !slices.Contains(l.Blocked, m.Name) {
			l.Blocked = append(l.Blocked, m.Name)
		}
		if q.Phase != before[m.Name] && q.Phase != lobby.Forced {
			l.offerMatches(tx, m, q.Entrants...)
		}
	}
	maps.DeleteFunc(l.Queues, func(_ string, q *queueState) bool { return len(q.Entrants) == 0 })
	return nil
}

func (l *lobbyRoom) closeRemovedModes(tx game.Tx) {
	for _, name := range slices.Sorted(maps.Keys(l.Queues)) {
		if _, known := l.mode(name); !known {
			queue{QueueState: l.Queues[name], Name: name}.Clear(tx, game.T("<yellow>The mode <0> has been removed, so you are no longer in its queue.", name))
			delete(l.Queues, name)
		}
	}
}

// force counts down for a mode with however few players it has.
func (l *lobbyRoom) force(tx game.Tx, m mode) error {
	q := l.queue(m)
	switch {
	case len(q.Entrants) == 0:
		return game.T("Nobody is in the queue. Add somebody with /set.q \\<player>.")
	case !isCounting(q.Phase) && !q.HasRoom():
		return game.T("No match world is free, of the <0> that max_worlds allows. Wait, use /set.stop, or raise it.", l.settings.MaxWorlds)
	}
	q.Force(tx)
	return nil
}
