package engine

import "github.com/parlormc/parlor/pkg/game"

// senderOf returns whoever asked for an event, if anybody did.
func senderOf(event game.Event) game.Sender {
	switch event := event.(type) {
	case game.Click:
		return event.Sender
	case game.Choice:
		return event.Sender
	case game.Attempt:
		return event.Sender
	case game.Touched:
		return event.Sender
	case game.Aimed:
		return event.Sender
	}
	return game.Sender{}
}

// refuseEscape fails a transaction that would take its hindered sender somewhere, or lend them anything.
func (t *tx) refuseEscape(changed map[string]game.Part) error {
	who := t.sender.ID
	if t.sender.Hindrance == "" {
		return nil
	}
	for _, effect := range t.effects {
		teleport, _ := effect.(game.Teleport)
		spawn, _ := effect.(game.ToSpawn)
		if teleport.Player == who || spawn.Player == who {
			return t.sender.Hindrance.Refusal()
		}
	}
	for key, part := range changed {
		visit, _ := part.(game.Visit)
		last, _ := t.parts[key].(game.Visit)
		seat, _ := part.(game.Seat)
		if visit.Player == who && (last.Player != who || last.Since != visit.Since) || seat.Player == who && t.parts[key] == nil {
			return t.sender.Hindrance.Refusal()
		}
	}
	return nil
}
