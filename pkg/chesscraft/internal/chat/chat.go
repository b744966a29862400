// Package chat has the words, buttons and sounds that several parts of chess show to players.
// It knows the rules, and no room.
package chat

import (
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/inbox"
	"github.com/parlormc/parlor/pkg/phrase"
)

// Button is a label in chat that runs a chess command when it is clicked.
func Button(label game.Text, words ...string) game.Text {
	return game.Link(game.T("<aqua>[<0>]", label), "chess "+strings.Join(words, " "))
}

// AnswerButtons name what they answer, so that an old line of chat can't accept something else.
func AnswerButtons(what string) game.Text {
	return game.T("<0> <1>", Button(game.T("Accept"), "accept", what), Button(game.T("Decline"), "decline", what))
}

// Hint shows a player a line above the hotbar, which leaves nothing in their chat.
func Hint(tx game.Tx, player game.PlayerID, text game.Text) {
	tx.Emit(game.Say{Player: player, Place: game.ActionBar, Text: text})
}

// Broadcast tells everybody in the server's own worlds, and in any others that are named.
func Broadcast(tx game.Tx, text game.Text, others ...string) {
	worlds := slices.Concat(others, []string{tx.Server().MainWorld}, tx.Server().Worlds)
	slices.Sort(worlds)
	for _, world := range slices.Compact(worlds) {
		tx.Emit(game.Broadcast{World: world, Text: text})
	}
}

// SignLines makes the lines of a sign.
func SignLines(first game.Text, rest ...game.Text) []game.Line {
	all := []game.Line{{Text: first}}
	for _, text := range rest {
		all = append(all, game.Line{Text: text})
	}
	return all
}

// SideWord returns a side as it is typed in a command, and written in keys and timer names.
func SideWord(side rules.Colour) string { return strings.ToLower(side.String()) }

// PlayerName names a person, or the computer if there is a level.
func PlayerName(name string, level computer.Level) *phrase.Phrase {
	if level != "" {
		return phrase.New("Computer (<0>)", level)
	}
	return phrase.New("<0>", name)
}

// HowToMove explains how a piece is moved by clicking.
func HowToMove() game.Text {
	return game.T("To move, click one of your pieces and then a square, from as far away as you like. To castle, move the king two squares.")
}

// Inbox returns where chess keeps its lines for players who are offline.
func Inbox() inbox.Inbox { return inbox.For("chess") }

// Notify tells a player a line now, or at their next login.
func Notify(tx game.Tx, player game.PlayerID, text game.Text) { Inbox().Notify(tx, player, text) }
