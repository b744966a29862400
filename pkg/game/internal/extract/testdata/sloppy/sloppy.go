package sloppy

import (
	"errors"
	"strings"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/phrase"
)

type suit int

func (suit) String() string { return "hearts" }

type square int

func (square) String() string { return "a1" }

const greeting = "Hello, " + "<0>."

func texts(name string, names []string) []any {
	state := "running"
	return []any{
		game.T(greeting, name, square(0), 3, "four.build"),
		[]phrase.Word{"ace"},
		phrase.Plural{One: "1 ace", Other: "<0> aces"},
		game.TN(len(names), "one card", "<0> cards", game.TC("a suit", "clubs")),
		game.Command{Name: "deal", Help: "Deal <n> cards"},
		game.TN(1, "one <0>", "<0>s", state),        // bypass
		game.T("<0>", state),                        // bypass
		game.T("<0>", "Computer "+name),             // bypass
		game.T("<0>", suit(0)),                      // bypass
		game.T("<0>", game.T("<0>").String()),       // bypass
		game.T("<0>", strings.Join(names, " and ")), // bypass
		game.Plain("Your turn"),                     // bypass
		errors.New("not your turn"),                 // bypass
	}
}
