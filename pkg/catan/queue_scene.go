package catan

import (
	"cmp"
	"strings"

	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/lobby"
)

// describeQueue gives each player who waits a sidebar with their place, and what they wait for.
func (l *lobbyRoom) describeQueue(scene game.Scene, m mode) {
	q := l.queue(m)
	why := l.waitLines(m)
	for i, e := range q.Entrants {
		lines := append([]game.Line{
			{Text: game.T("Mode: <0>", m.Name)},
			{Text: game.T("Queue: <0>/<1>", len(q.Entrants), q.Size)},
			{Text: game.T("Your place: <0>", i+1)},
		}, why...)
		if team := cmp.Or(e.Team, e.Wish); team != nil {
			lines = append(lines, game.Line{Text: game.T("Colour: <0>", *team)})
		}
		lines = append(lines, game.Line{Text: game.T("<gray>/set.dq to leave")})
		scene.Put("sidebar/"+string(e.ID), game.Sidebar{Players: []game.PlayerID{e.ID}, Title: game.T("<gold>Settlers"), Lines: lines})
	}
}

// waitLines words what a mode's queue is waiting for.
func (l *lobbyRoom) waitLines(m mode) []game.Line {
	switch q := l.queue(m); {
	case q.Phase == lobby.Waiting:
		return []game.Line{{Text: game.T("<gray>Bots fill in after"), Until: q.DueAt}}
	case isCounting(q.Phase):
		return []game.Line{{Text: game.T("<green>Starting in"), Until: q.DueAt}}
	case q.Phase == lobby.Blocked:
		turn := game.T("<gray>The next one is yours")
		if ahead := l.queuesAhead(m); ahead > 0 {
			turn = game.T("<gray>Queues ahead of yours: <0>", ahead)
		}
		return []game.Line{{Text: game.T("<gray>Every island is in use")}, {Text: turn}}
	case len(q.Entrants) >= q.Size:
		return []game.Line{{Text: game.T("<gray>Waiting for a rival")}}
	}
	return []game.Line{{Text: game.T("<gray>Waiting for players")}}
}

// queueStatus is a mode's line in /set.status.
func (l *lobbyRoom) queueStatus(m mode) game.Text {
	q := l.queue(m)
	var names []string
	for _, e := range q.Entrants {
		names = append(names, e.Name)
	}
	if m.isDefault() {
		return game.T("<gold>Queue</gold>: <0>/<1> <gray><2>", len(names), q.Size, strings.Join(names, ", "))
	}
	return game.T("<gold>Queue for <0></gold>: <1>/<2> <gray><3>", m.Name, len(names), q.Size, strings.Join(names, ", "))
}

// addSign makes a sign a join sign for the mode on its second line.
func (s *settlers) addSign(call game.Call, marked game.Marked) error {
	name := cmp.Or(strings.TrimSpace(marked.Lines[1]), match.DefaultMode)
	m, known := s.mode(name)
	if !known {
		return game.T("<0> Write one on the sign's second line.", s.noSuchMode(name))
	}
	err := s.inLobby(call, func(l *lobbyRoom, _ game.Tx) error { return l.Signs.Add(marked, m.Name) })
	if err == nil {
		call.Reply(game.T("<green>A right-click on that sign now joins the queue for <0>. To take it down, break it twice.", m.Name))
	}
	return err
}

func (l *lobbyRoom) signLines(name string) []game.Line {
	lines := []game.Line{{Text: game.TC("sign", "<b>Settlers")}, {Text: game.Plain(name)}}
	if m, known := l.mode(name); known {
		return append(lines, l.queue(m).SignLines()...)
	}
	return append(lines, game.Line{Text: game.TC("sign", "Closed")})
}

func (l *lobbyRoom) clickedSign(tx game.Tx, attempt game.Attempt) error {
	name := l.Signs.Attempted(tx, attempt, mayManage)
	m, known := l.mode(name)
	switch {
	case name == "":
		return nil
	case !known:
		return l.noSuchMode(name)
	case !attempt.Sender.Has(mayQueue) && !attempt.Sender.Has(mayManage):
		return game.T("You need the permission <0> for that.", mayQueue)
	}
	return l.join(tx, request{player: attempt.Sender.Player, own: true, mode: &m})
}
