// Package phrase lets code that knows nothing of Minecraft, such as a game's
// rules, name things and refuse moves in words that owners can translate. It
// imports nothing of Parlor.
package phrase

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Word is stock wording, under which the catalogue of messages files it. It is
// read as markup, so it must be a constant or come from [Literal].
type Word string

// Phrase is a [Word] in which <0>, <1> and so on stand for Args. A pointer to
// one is an error, whose words start in lower case and have no full stop.
type Phrase struct {
	Format Word
	Args   []any
	// Context tells apart messages of one Format, as gettext's msgctxt does.
	Context string
	// Count, if set, picks the plural form of a translation.
	Count *int
}

// Plural is the stock wording for a count of one, and for any other. Both must be constants.
type Plural struct{ One, Other Word }

// Of returns the phrase for a count, which is not one of its arguments unless it is given again.
func (p Plural) Of(n int, args ...any) *Phrase {
	if n == 1 {
		return &Phrase{Format: p.One, Args: args, Count: &n}
	}
	return &Phrase{Format: p.Other, Args: args, Count: &n}
}

// Phraser is a value that has words for players. As an argument of a text, it is
// translated too.
type Phraser interface {
	Phrase() *Phrase
}

// New returns a phrase. An argument that is no [Phraser] is printed as by fmt.Sprint.
func New(format Word, args ...any) *Phrase { return &Phrase{Format: format, Args: args} }

// NewN is short for [Plural.Of].
func NewN(n int, one, other Word, args ...any) *Phrase { return Plural{one, other}.Of(n, args...) }

// NewC returns a phrase that is translated apart from others of the same format. The context is a
// constant that tells translators what is meant.
func NewC(context, format Word, args ...any) *Phrase {
	return &Phrase{Format: format, Args: args, Context: string(context)}
}

// Literal returns the word that shows some plain text of the program's own.
func Literal(text string) Word { return Word(escaper.Replace(text)) }

var escaper = strings.NewReplacer(`\`, `\\`, "<", `\<`)

// Capital returns the word with a capital, if it starts with a letter.
func (w Word) Capital() Word {
	first, size := utf8.DecodeRuneInString(string(w))
	if !unicode.IsLower(first) {
		return w
	}
	return Word(unicode.ToTitle(first)) + w[size:]
}

// Phrase implements [Phraser].
func (w Word) Phrase() *Phrase { return New(w) }

// Phrase implements [Phraser].
func (p *Phrase) Phrase() *Phrase { return p }

var placeholder = regexp.MustCompile(`\\[\\<]|<\d+>`)

// String returns the stock wording, filled in.
func (p *Phrase) String() string {
	return placeholder.ReplaceAllStringFunc(string(p.Format), func(found string) string {
		if found[0] == '\\' {
			return found[1:]
		}
		if i, err := strconv.Atoi(found[1 : len(found)-1]); err == nil && i < len(p.Args) {
			return fmt.Sprint(p.Args[i])
		}
		return found
	})
}

func (p *Phrase) Error() string { return p.String() }

// Join puts one or more items into a list, by a format for two and a format for the last two.
func Join[T any](items []T, between, last Word) *Phrase {
	switch len(items) {
	case 1:
		return New("<0>", items[0])
	case 2:
		return New(last, items[0], items[1])
	}
	return New(between, items[0], Join(items[1:], between, last))
}
