package catan

import (
	"errors"
	"strings"

	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/lobby"
)

// teamCommands are for joining late.
func (s *settlers) teamCommands() []game.Command {
	return []game.Command{
		game.Command{Name: "set.join", Help: "Join a match that has just begun", Permission: mayQueue, PlayersOnly: true, Run: s.joinLate}.
			With(s.worldArg().Optional()),
	}
}

// joinLate puts the sender into the match that they name, or else into any that takes them, by choice one
// of the mode that they are queued for. They keep their place in a queue unless there is such a match.
func (s *settlers) joinLate(call game.Call) error {
	sender := call.Sender()
	if _, playing := s.matchOf(call, sender.ID); playing {
		return game.T("You are already in a match. Leave it first with /set.leave.")
	}
	rooms, wanted := s.matches.IDs(call), s.modeAwaited(call)
	if name, given := s.worldArg().Lookup(call); given {
		rooms = []game.RoomID{s.matches.ID(strings.ToLower(name))}
		err := s.matches.Read(call, rooms[0].Name, func(m *match.Room, view game.RoomView) error { return m.CanJoin(view, sender.ID) })
		if errors.Is(err, game.ErrNoRoom) {
			return game.T("No match is running in <0>. <1>", name, s.listMatches(call))
		} else if err != nil {
			return err
		}
	}
	err := lobby.Search[*match.Room]{
		Rooms: rooms,
		Fit: func(m *match.Room, view game.RoomView) lobby.Fit {
			switch {
			case !m.Joinable(view, sender.ID):
				return lobby.Unfit
			case m.ModeName() == wanted:
				return lobby.Preferred
			}
			return lobby.Usable
		},
		Before: func(game.RoomID) error {
			if err := sender.Hindrance.Refusal(); err != nil || !s.isQueued(call, sender.ID) {
				return err
			}
			// Only the sender goes, so the rest of a party that they lead keep their places.
			return s.inLobby(call, func(l *lobbyRoom, tx game.Tx) error {
				l.leaveQueue(tx, sender.ID)
				return nil
			})
		},
	}.Enter(call, func(m *match.Room, tx game.Tx) error { return m.Join(tx, sender.Player) })
	if errors.Is(err, lobby.ErrNoFreeRoom) && s.isQueued(call, sender.ID) {
		return game.T("No match can take you just now. You keep your place in the queue.")
	} else if errors.Is(err, lobby.ErrNoFreeRoom) {
		return game.T("No match can take you just now. Queue for the next with /set.q.")
	}
	return err
}

// modeAwaited returns the name of the mode that the sender is queued for, or else of the default one.
func (s *settlers) modeAwaited(call game.Call) string {
	name := match.DefaultMode
	// A lobby that can't be read has no queues.
	_ = s.lobbies.Read(call, lobbyName, func(l *lobbyRoom, _ game.RoomView) error {
		if m, queued := l.queuedFor(call.Sender().ID); queued {
			name = m.Name
		}
		return nil
	})
	return name
}

func (s *Settings) teamKeys() []game.Setting {
	return []game.Setting{
		number("idle_after", &s.Teams.IdleAfter, 0, day, "Seconds for which a player may do nothing before they count as away, or 0 for no limit."),
		number("absence_grace", &s.Teams.AbsenceGrace, 0, day, "Seconds before what a player who is away carries goes to their wreck's chest."),
		number("stand_in_after", &s.Teams.StandInAfter, 1, day, "With bots, the seconds for which a whole team is away before a bot stands in."),
		number("abandon_idle_after", &s.Teams.AbandonIdleAfter, 1, day, "Seconds before a match is abandoned in which all who are online are idle."),
		number("join_window", &s.Teams.JoinWindow, 0, day, "Seconds for which a match takes latecomers, or 0 for none."),
		number("bot_rewards", &s.Teams.BotRewards, 0, 1000,
			"How many rewards a player can get in a day for wins in which no rival was a person, or 0 for no limit."),
	}
}
