package web

import (
	"time"

	"github.com/parlormc/parlor/pkg/game"
)

// Request is one making of a page. What it makes is sent to every reader of that page and language.
//
// It is a [game.Call] of nobody's that can only read: entering a room and reading the world fail.
// A room waits while it is read, so copy what you need and do the work afterwards. The
// standings that it gives leave out players who keep off the site, and every game of theirs.
type Request interface {
	game.Call

	// Param returns a wildcard of the page's path, or one of its query's parameters.
	Param(name string) string
	// Say returns a text or a phrase in the reader's language, without formatting.
	Say(text any) string
	// URL returns the link to a path from the site's root, such as "/chess/games/7".
	URL(path string) string

	// Person returns a player as the site may name them. Name players in no other way.
	Person(player game.Player) Person
	// Unlisted reports whether any of some players keeps off the site. Show no game of theirs.
	Unlisted(players ...game.PlayerID) bool
	// Present reports whether all of some players are online, not vanished and not unlisted. It skips an
	// empty ID, such as the computer's. Show of a game in progress only what those who are present
	// do, so that vanishing looks the same as logging out. [game.RoomView.Online] answers the same.
	Present(players ...game.PlayerID) bool
	// Vanished reports whether a player is, and since when. It is for a page that keeps scores of its
	// own, which must leave out what they have done since. topic is one of the game's Topics.
	Vanished(player game.PlayerID, topic string) (since Moment, vanished bool)
}

// Moment is a time, and the number that a topic's last result had then.
type Moment struct {
	Time       time.Time
	LastResult int
}

// Person is a player as the site shows them. In a template, {{template "person" .}} writes the link.
type Person struct {
	// ID and URL are empty for a bot, and for somebody who keeps off the site, whose Name is "Anonymous".
	ID   game.PlayerID `json:"id,omitempty"`
	Name string        `json:"name"`
	URL  string        `json:"url,omitempty"`
}

func (p Person) String() string { return p.Name }
