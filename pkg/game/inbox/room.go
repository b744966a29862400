package inbox

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/game"
)

const (
	linesPerPlayer = 20
	lifetime       = 30 * 24 * time.Hour
	maxBytes       = 512 << 10
	// maxLineBytes keeps one line from pushing out everybody else's.
	maxLineBytes = 16 << 10
	// lineOverhead is about what a saved line takes besides its text.
	lineOverhead = 80
)

// room holds the lines that have yet to be told, the oldest first.
type room struct {
	Lines []line `json:"lines,omitempty"`
}

type line struct {
	Player game.PlayerID `json:"player"`
	// Text is a [game.Text], kept encoded so that its size is known.
	Text json.RawMessage `json:"text"`
	// Sent is in Unix seconds.
	Sent int64 `json:"sent"`
}

func (r *room) Describe(game.Scene) {}

func (r *room) Handle(tx game.Tx, event game.Event) error {
	switch event := event.(type) {
	case game.Message:
		added := line{Sent: tx.Now().Unix()}
		if err := json.Unmarshal(event.Body, &added); err != nil {
			return err
		}
		if len(added.Text) > maxLineBytes {
			return game.T("That line is too long to keep.")
		}
		r.Lines = append(r.Lines, added)
		r.trim(added.Player)
		// They may have logged in while the message was on its way.
		return r.deliver(tx, added.Player)
	case game.LoggedIn:
		return r.deliver(tx, event.Player.ID)
	case game.Resumed:
		// Logins during an outage were not heard.
		for _, each := range slices.Clone(r.Lines) {
			if err := r.deliver(tx, each.Player); err != nil {
				return err
			}
		}
	}
	return nil
}

// trim drops the oldest lines that are over the limits, after one was added for a player.
func (r *room) trim(player game.PlayerID) {
	var kept []line
	var own, size int
	for _, each := range slices.Backward(r.Lines) {
		if each.Player == player {
			if own++; own > linesPerPlayer {
				continue
			}
		}
		if size += len(each.Text) + lineOverhead; size > maxBytes || each.expiredAt(r.Lines[len(r.Lines)-1].Sent) {
			break
		}
		kept = append(kept, each)
	}
	slices.Reverse(kept)
	r.Lines = kept
}

func (l line) expiredAt(unix int64) bool { return unix-l.Sent > int64(lifetime/time.Second) }

// deliver tells a player their lines and forgets them, if the player is online.
func (r *room) deliver(tx game.Tx, player game.PlayerID) error {
	if !tx.Online(player) {
		return nil
	}
	headed := false
	for _, each := range r.Lines {
		if each.Player != player || each.expiredAt(tx.Now().Unix()) {
			continue
		}
		var text game.Text
		if err := json.Unmarshal(each.Text, &text); err != nil {
			return err
		}
		if !headed {
			tx.Tell(player, game.T("<gold>While you were away:"))
			headed = true
		}
		tx.Tell(player, text)
	}
	r.Lines = slices.DeleteFunc(r.Lines, func(each line) bool { return each.Player == player })
	return nil
}
