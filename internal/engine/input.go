package engine

import (
	"errors"

	"github.com/parlormc/parlor/pkg/game"
)

// Input is something that a player did to a part of a room's scene.
type Input struct {
	Room game.RoomID
	// Player is told of a refusal. It is empty for an input that is nobody's choice.
	Player game.PlayerID
	Event  game.Event
	// Fresh is asked in the room's turn whether the input still means what the player meant.
	Fresh func() bool
}

// Submit queues an input without waiting. If it is refused, the player is told why.
func (e *Engine) Submit(in Input) {
	if in.Room.Kind == windowKind {
		e.submitToWindow(in)
		return
	}
	job := func() {
		if in.Fresh() {
			e.handle(in.Room, in.Player, in.Event)
		} else if _, dismissal := in.Event.(game.Dismissed); !dismissal {
			e.refuse(in.Player, ErrStale)
		}
	}
	switch event := in.Event.(type) {
	case game.Slain, game.Stood, game.Done, game.Died, game.Dismissed, game.Idle:
		e.turns.report(in.Room, job)
	case game.Moved:
		e.turns.offer(in.Room, event.Sender.ID, job)
	default:
		if !e.turns.offer(in.Room, in.Player, job) {
			e.refuse(in.Player, ErrBusy)
		}
	}
}

func (e *Engine) handle(id game.RoomID, player game.PlayerID, event game.Event) {
	err := e.transact(id, game.MustExist, func(state game.Room, t *tx) error {
		if _, resumed := event.(game.Resumed); resumed && t.isSuspended() {
			return nil
		}
		t.sender = senderOf(event)
		return state.Handle(t, event)
	})
	if err != nil && !errors.Is(err, game.ErrNoRoom) {
		e.refuse(player, err)
	}
}

func (e *Engine) refuse(player game.PlayerID, err error) {
	if player == "" {
		return
	}
	for _, line := range Explain(err) {
		e.config.Output.Emit(game.Say{Player: player, Place: game.Chat, Text: line})
	}
}
