package catan

import (
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/game"
)

// phase is what the queue is waiting for.
type phase string

const (
	// gathering waits for players, for as long as it takes.
	gathering phase = ""
	// waiting gives the queue until its due time to fill, before bots fill the teams.
	waiting phase = "waiting"
	// blocked is ready but for a free world.
	blocked phase = "blocked"
	// counting starts a match at its due time. forced does so however many leave meanwhile.
	counting phase = "counting"
	forced   phase = "forced"
)

const phaseTimer = "phase"

func (l *lobby) place(id game.PlayerID) int {
	return slices.IndexFunc(l.Queue, func(e match.Entrant) bool { return e.ID == id })
}

func (l *lobby) enqueue(tx game.Tx, player game.Player) error {
	if l.place(player.ID) >= 0 {
		return game.T("<0> is already in the queue.", player.Name)
	}
	err := tx.Claim(player.ID)
	if taken, ok := errors.AsType[*game.TakenError](err); ok {
		return game.T("<0> is in a game at <1>, and must finish or leave it first.", player.Name, taken.By.Name)
	}
	l.Queue = append(l.Queue, match.Entrant{Player: player})
	l.tellQueue(tx, game.T("<green><0> joined the queue (<1>/<2>).", player.Name, len(l.Queue), l.settings.PlayersToStart))
	l.review(tx)
	return err
}

func (l *lobby) dequeue(tx game.Tx, id game.PlayerID) (found bool) {
	i := l.place(id)
	if i < 0 {
		return false
	}
	l.tellQueue(tx, game.T("<yellow><0> left the queue (<1>/<2>).", l.Queue[i].Name, len(l.Queue)-1, l.settings.PlayersToStart))
	l.Queue = slices.Delete(l.Queue, i, i+1)
	tx.Release(id)
	l.review(tx)
	return true
}

// review moves to the phase that the queue's length calls for.
func (l *lobby) review(tx game.Tx) {
	full := len(l.Queue) >= l.settings.PlayersToStart
	switch {
	case len(l.Queue) == 0:
		l.enter(tx, gathering, 0)
	case l.Phase == forced, l.Phase == counting && (full || l.settings.Bots):
	case full, l.Phase == blocked && l.settings.Bots:
		l.countDown(tx, counting)
	case !l.settings.Bots:
		l.enter(tx, gathering, 0)
	case l.Phase != waiting:
		l.enter(tx, waiting, seconds(l.settings.QueueWait))
	}
}

func (l *lobby) force(tx game.Tx) error {
	switch {
	case len(l.Queue) == 0:
		return game.T("Nobody is in the queue. Add somebody with /set.q \\<player>.")
	case !l.hasFreeWorld():
		return game.T("All <0> match worlds are in use. Wait, use /set.stop, or raise max_worlds.", l.settings.MaxWorlds)
	case l.Phase == counting || l.Phase == forced:
		l.Phase = forced
	default:
		l.countDown(tx, forced)
	}
	return nil
}

func (l *lobby) hasFreeWorld() bool { return len(l.Matches) < l.settings.MaxWorlds }

func (l *lobby) countDown(tx game.Tx, as phase) {
	switch delay := l.settings.GameStartCountdown; {
	case !l.hasFreeWorld():
		if l.Phase != blocked {
			l.tellQueue(tx, game.T("<yellow>Every island is in use. Your match starts when one ends."))
		}
		l.enter(tx, blocked, 0)
	case delay == 0:
		l.launch(tx)
	default:
		l.tellQueue(tx, game.T("<gold>The match starts in <0> seconds.", delay))
		l.enter(tx, as, seconds(delay))
	}
}

func (l *lobby) enter(tx game.Tx, next phase, lasting time.Duration) {
	l.Phase, l.Due = next, 0
	tx.Cancel(phaseTimer)
	if l.isTimed() {
		l.Due = tx.Clock() + lasting
		tx.After(phaseTimer, lasting)
	}
	l.align(tx)
}

func (l *lobby) isTimed() bool { return l.Phase != gathering && l.Phase != blocked }

// align works out the time of day at which the phase ends, which an outage puts off.
func (l *lobby) align(tx game.Tx) {
	if l.DueAt = 0; l.isTimed() {
		l.DueAt = tx.Now().Add(l.Due - tx.Clock()).UnixMilli()
	}
}

func (l *lobby) phaseEnded(tx game.Tx) {
	if l.Phase == waiting {
		l.countDown(tx, counting)
	} else {
		l.launch(tx)
	}
}

// launch hands everybody in the queue over to a new match.
func (l *lobby) launch(tx game.Tx) {
	worlds, name := tx.Server().Worlds, ""
	for name == "" || slices.Contains(worlds, name) {
		l.Started++
		name = "settlers_" + strconv.Itoa(l.Started)
	}
	start := match.Start{Rules: l.settings.Rules, Players: l.Queue, Spawns: l.settings.Spawns}
	if slices.Contains(worlds, templateWorld) {
		start.Template = templateWorld
	}
	if l.hasLobby(tx) {
		start.Exit = lobbyWorld
	}
	tx.Send(l.matches.ID(name), match.StartTopic, start)
	for _, e := range l.Queue {
		tx.Release(e.ID)
	}
	l.Queue, l.Matches = nil, append(l.Matches, name)
	l.enter(tx, gathering, 0)
}

func (l *lobby) tellQueue(tx game.Tx, text game.Text) {
	for _, e := range l.Queue {
		tx.Tell(e.ID, text)
	}
}

func (l *lobby) describeQueue(scene game.Scene) {
	if len(l.Queue) == 0 {
		return
	}
	next := map[phase]game.Text{
		gathering: game.T("<gray>Waiting for players"),
		waiting:   game.T("<gray>Bots fill in after"),
		blocked:   game.T("<gray>Waiting for an island"),
		counting:  game.T("<green>Starting in"),
		forced:    game.T("<green>Starting in"),
	}
	sidebar := game.Sidebar{Title: game.T("<gold>Settlers"), Lines: []game.Line{
		{Text: game.T("Queue: <0>/<1>", len(l.Queue), l.settings.PlayersToStart)},
		{Text: next[l.Phase], Until: l.DueAt},
		{Text: game.T("<gray>/set.dq to leave")},
	}}
	for _, e := range l.Queue {
		sidebar.Players = append(sidebar.Players, e.ID)
	}
	scene.Put("sidebar", sidebar)
}
