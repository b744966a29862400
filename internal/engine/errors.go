package engine

import (
	"errors"
	"fmt"
	"runtime/debug"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/phrase"
)

var errNotSaved = errors.New("the store refused a write")

// ErrBusy refuses work that finds no place in a queue, or whose turn does not come in time.
var ErrBusy error = phrase.New("too much is happening at once; try again")

// ErrStale refuses an input that is too old, or was aimed at something that has since changed.
var ErrStale error = phrase.New("that came too late, so nothing was done; try again")

// fault is a failure of the game's code or of the store, as against a refusal.
// Its cause is for the log and not for players.
type fault struct{ cause error }

func (f fault) Error() string { return f.cause.Error() }
func (f fault) Unwrap() error { return f.cause }

// CatchPanic runs a game's code or a query of the standings, which panics if it fails, and turns a panic into a fault.
func CatchPanic(f func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fault{fmt.Errorf("panic: %v\n%s", cause, debug.Stack())}
		}
	}()
	return f()
}

// Explain returns the lines that tell a player of an error.
func Explain(err error) []game.Text {
	var text game.Text
	var refusal phrase.Phraser
	switch {
	case errors.Is(err, errNotSaved):
		return []game.Text{game.T("<red>That could not be saved, so it did not happen. Please tell an operator.")}
	case errors.As(err, new(fault)):
		return []game.Text{game.T("<red>Something went wrong, and nothing was changed. Please tell an operator.")}
	case errors.As(err, &text):
		return []game.Text{game.T("<red><0>", text)}
	case errors.As(err, &refusal):
		return []game.Text{game.T("<red><0>.", game.Capital(refusal))}
	}
	var lines []game.Text
	for line := range strings.SplitSeq(err.Error(), "\n") {
		lines = append(lines, game.T("<red><0>", sentence(line)))
	}
	return lines
}

// sentence capitalises a Go error and ends it, unless it starts with the name of a file or a square.
func sentence(line string) string {
	firstWord, _, _ := strings.Cut(line, " ")
	if !strings.ContainsAny(firstWord, "/.0123456789") && line != "" {
		first, size := utf8.DecodeRuneInString(line)
		line = string(unicode.ToUpper(first)) + line[size:]
	}
	if strings.TrimRight(line, ".?!:") == line {
		line += "."
	}
	return line
}

// sentenceOf returns an error as one sentence of no colour.
func sentenceOf(err error) game.Text {
	var text game.Text
	var refusal phrase.Phraser
	switch {
	case errors.As(err, &text):
		return text
	case errors.As(err, &refusal):
		return game.T("<0>.", game.Capital(refusal))
	}
	return game.Plain(sentence(firstLine(err.Error())))
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}
