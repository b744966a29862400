package link

import (
	"encoding/json"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

// maxReplyBytes leaves half of a frame for a translation, which may be longer.
const maxReplyBytes = wire.MaxPayload / 2

// reply is sent as its Reply is, in the language of whoever asked.
type reply struct {
	wire.Reply
	to game.PlayerID
}

// replyTo cuts short an answer that would not fit in a frame, whose loss would end the session.
func (s *session) replyTo(id int64, sender game.PlayerID) engine.Answer {
	return func(lines []game.Text, ok bool) {
		size := 0
		for i, line := range lines {
			// A text always has a form in JSON.
			data, _ := json.Marshal(line)
			if size += len(data) + len(","); size > maxReplyBytes {
				lines = append(lines[:i:i], game.T("<gray>The rest of the answer is too long to show."))
				break
			}
		}
		s.Send(reply{wire.Reply{ID: id, OK: ok, Lines: lines}, sender})
	}
}
