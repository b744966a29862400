// Package inbox tells players things at once if they are online, and otherwise
// at their next login, also across restarts.
//
// A game lists [Inbox.Kind] in [game.Game.Rooms] and [Inbox.ID] in
// [game.Game.Standing], and then calls [Inbox.Notify] from any of its rooms. The
// package must not import the engine or any game.
package inbox

import "github.com/parlormc/parlor/pkg/game"

// Inbox keeps one game's lines for players who are away. It keeps each player's
// latest 20 for 30 days, and drops the oldest when all of them take 512 KiB.
type Inbox struct {
	kind string
}

// For returns the inbox of the game of that name. It holds nothing itself, so call it wherever it is needed.
func For(gameName string) Inbox { return Inbox{gameName + "-inbox"} }

// Kind returns the kind of the room that keeps the lines.
func (i Inbox) Kind() game.AnyKind {
	return game.Kind[*room]{Name: i.kind, New: func() *room { return &room{} }}
}

// ID returns the id of that room, which must be a standing one to hear of logins.
func (i Inbox) ID() game.RoomID { return game.RoomID{Kind: i.kind, Name: "main"} }

// Notify tells a player a line of chat, now or at their next login. Word it so
// that it still makes sense days later. It ignores a player with no ID, such as the computer.
func (i Inbox) Notify(tx game.Tx, player game.PlayerID, text game.Text) {
	switch {
	case player == "":
	case tx.Online(player):
		tx.Tell(player, text)
	default:
		tx.Send(i.ID(), "line", notice{player, text})
	}
}

// notice is the body of the message that Notify sends.
type notice struct {
	Player game.PlayerID `json:"player"`
	Text   game.Text     `json:"text"`
}
