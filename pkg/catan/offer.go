package catan

import (
	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/lobby"
)

// opening is a match that a waiting player could join instead.
type opening struct {
	player game.PlayerID
	world  string
}

// joinableMatch returns the world of a mode's match that takes a player as a latecomer, or "".
func (s *settlers) joinableMatch(call game.Call, mode string, player game.PlayerID) string {
	id, _ := lobby.Search[*match.Room]{
		Rooms: s.matches.IDs(call),
		Fit: func(m *match.Room, view game.RoomView) lobby.Fit {
			return lobby.PreferredIf(m.ModeName() == mode && m.Joinable(view, player))
		},
	}.Find(call)
	return id.Name
}

// offerMatches looks for a match under way for entrants who would get an island to themselves, or who wait for one.
// Members of a party are passed over, since joining would part them.
func (l *lobbyRoom) offerMatches(tx game.Tx, m mode, entrants ...match.Entrant) {
	if q := l.queue(m); len(l.Matches) == 0 || len(q.Entrants) > 1 && q.Phase != lobby.Blocked {
		return
	}
	shared := l.settlers
	for _, e := range entrants {
		if l.PartyOf(e.ID) == nil {
			tx.GoCall("offer/"+string(e.ID), func(call game.Call) any { return opening{e.ID, shared.joinableMatch(call, m.Name, e.ID)} })
		}
	}
}

func (l *lobbyRoom) foundOpening(tx game.Tx, finished game.Finished) {
	if found, _ := finished.Result.(opening); found.world != "" && l.entrant(found.player) != nil {
		tx.Tell(found.player, offer(found.world))
	}
}

func offer(world string) game.Text {
	return game.T("<gold>A match has just begun, and has room for you: /set.join <0></gold> <1>", world, button(game.T("Join it now"), "set.join "+world))
}
