package link

import (
	"maps"
	"time"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/scene"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

// maxAge is how long a player's input may take to arrive and still be what they want.
const maxAge = 3 * time.Second

// maxHandshake is the last place in a session at which a page of hashes counts,
// which bounds them. The parts on any later one are sent again.
const maxHandshake = 512

// dispatch hands on a message of the current session, without waiting for any room.
func (l *Link) dispatch(s *session, message wire.Up) {
	switch m := message.(type) {
	case *wire.Holding:
		if s.received <= maxHandshake {
			maps.Copy(s.held.Parts, m.Parts)
			maps.Copy(s.held.Kinds, m.Kinds)
		}
	case *wire.Locale:
		l.setLocale(m.Player, m.Locale)
	case *wire.Roster:
		l.keepLocales(m.Players)
		l.Sync(s, s.held, l.engine.SetAside())
		clear(s.held.Parts)
		clear(s.held.Kinds)
		l.engine.Resume(m.Players, s.survey)
		l.greet(m.Players...)
		s.introduced = true
		for _, early := range s.early {
			l.command(s, early)
		}
		s.early = nil
	case *wire.Join:
		l.engine.Join(m.Player)
		l.greet(m.Player)
	case *wire.Quit:
		l.engine.Quit(m.Player.ID)
		l.setLocale(m.Player.ID, "")
	case *wire.Command:
		l.command(s, m)
	case *wire.Complete:
		m.Sender.Language = l.languageOf(m.Sender.ID).Name()
		l.engine.Complete(s.request(m.Sender, m.Line, m.Hidden), func(options []string) {
			s.Send(wire.Completions{ID: m.ID, Options: options})
		})
	case *wire.Click:
		l.submit(s, m.Touch(), func(key string) game.Event { return game.Click{Sender: m.Sender, Key: key, Pos: m.Pos} })
	case *wire.Choice:
		l.submit(s, m.Touch(), func(key string) game.Event { return game.Choice{Sender: m.Sender, Key: key, Slot: m.Slot} })
	case *wire.Dismiss:
		room, key := scene.Split(m.Key)
		l.report(room, game.Dismissed{Player: m.Player, Key: key}, func() bool { return l.IsCurrent(m.Key, m.Hash) })
	case *wire.Server:
		l.engine.SetServer(m.Server)
	case *wire.Vanished:
		l.engine.SetVanished(m.Players)
		s.vanished.Store(&m.FromMost)
	case *wire.Owed:
		s.owed.Store(&m.Players)
	case *wire.Unstamped:
		if room, _ := scene.Split(m.Key); l.IsCurrent(m.Key, m.Hash) {
			l.engine.RecheckGround(room)
		} else {
			// A room that is set aside can't show that the ground is its own.
			l.Release(room)
		}
	case *wire.Attempt:
		l.submit(s, m.Touch(), func(key string) game.Event {
			return game.Attempt{Sender: m.Sender, Key: key, Action: m.Action, Pos: m.Pos, Token: m.Token}
		})
	case *wire.Touched:
		l.submit(s, m.Touch(), func(key string) game.Event { return game.Touched{Sender: m.Sender, Key: key, Token: m.Token} })
	case *wire.Aimed:
		l.submit(s, m.Touch(), func(key string) game.Event {
			return game.Aimed{Sender: m.Sender, Key: key, Sight: m.Sight, Bedrock: m.Bedrock}
		})
	case *wire.Stood:
		room, key := scene.Split(m.Key)
		l.report(room, game.Stood{Player: m.Player, Key: key}, func() bool { return l.IsCurrent(m.Key, m.Hash) })
	case *wire.Idle:
		room, _ := scene.Split(m.Key)
		l.report(room, game.Idle{Player: m.Player, Idle: m.Idle}, func() bool { return l.IsCurrent(m.Key, m.Hash) })
	case *wire.Marked:
		request := s.request(m.Sender, "", nil)
		request.Marked = &m.Marked
		l.engine.Run(request, s.replyTo(m.ID, m.Sender.ID))
	case *wire.Slain:
		room, key := scene.Split(m.Key)
		l.report(room, game.Slain{Key: key}, func() bool { return l.IsCurrent(m.Key, m.Hash) })
	case *wire.Done:
		room, key := scene.Split(m.Key)
		l.report(room, game.Done{Key: key}, func() bool { return l.IsCurrent(m.Key, m.Hash) })
	case *wire.Moved:
		l.moved(s, m)
	case *wire.Died:
		if room, claimed := l.engine.RoomOf(m.Player.ID); claimed {
			l.report(room, game.Died{Player: m.Player, At: m.Location}, s.isAlive)
		}
	case *wire.Found:
		s.addToRead(m)
	case *wire.Region:
		s.answerRead(m)
	case *wire.Probed:
		s.answerProbe(m)
	case *wire.Problem:
		l.config.OnProblem(*m)
		l.config.Log.Warn("The server could not carry out a part", "key", m.Key, "cause", m.Reason)
	}
}

func (l *Link) greet(players ...game.Player) {
	for _, player := range players {
		l.Emit(l.config.Greet(player)...)
	}
}

func (l *Link) command(s *session, m *wire.Command) {
	answer := s.replyTo(m.ID, m.Sender.ID)
	switch {
	case !s.introduced && s.received <= maxHandshake:
		s.early = append(s.early, m)
	case s.introduced && l.isRecent(m.At):
		request := s.request(m.Sender, m.Line, m.Hidden)
		request.Selected, request.Sender.Language = m.Selected, l.languageOf(m.Sender.ID).Name()
		l.engine.Run(request, answer)
	default:
		answer(engine.Explain(engine.ErrStale), false)
	}
}

func (s *session) request(sender game.Sender, line string, hidden []game.PlayerID) engine.Request {
	return engine.Request{Sender: sender, Line: line, Hidden: hidden, Read: s.survey, Wanted: s.isAlive}
}

func (l *Link) submit(s *session, touch wire.Touch, event func(key string) game.Event) {
	room, key := scene.Split(touch.Key)
	l.engine.Submit(engine.Input{
		Room:   room,
		Player: touch.Player.ID,
		Event:  event(key),
		Fresh:  func() bool { return s.isAlive() && l.isRecent(touch.At) && l.IsCurrent(touch.Key, touch.Hash) },
	})
}

// report tells a room of something that has happened, so that its age doesn't matter.
func (l *Link) report(room game.RoomID, event game.Event, fresh func() bool) {
	l.engine.Submit(engine.Input{Room: room, Event: event, Fresh: fresh})
}

func (l *Link) moved(s *session, m *wire.Moved) {
	room, claimed := l.engine.RoomOf(m.Sender.ID)
	if !claimed {
		return
	}
	event := game.Moved{Sender: m.Sender}
	for _, zone := range m.Zones {
		if owner, key := scene.Split(zone); owner == room {
			event.Zones = append(event.Zones, key)
		}
	}
	l.report(room, event, s.isAlive)
}

func (l *Link) isRecent(at int64) bool {
	return at >= l.clock()-(maxAge+l.config.Slack).Milliseconds()
}
