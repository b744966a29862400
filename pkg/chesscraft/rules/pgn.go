package rules

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// Tags is what PGN says of a game besides its moves. A zero field is written as
// unknown or left out, but a zero Control says that there was no clock.
type Tags struct {
	Event, Site, Round string
	Date               time.Time
	White, Black       string
	WhiteElo, BlackElo int // before the game
	Control            TimeControl
}

const (
	pgnLineWidth = 79
	// tagLimit is in bytes before escaping, and keeps a line within PGN's 255.
	tagLimit = 100
)

// PGN returns the game, ended or not, in the export format of Portable Game
// Notation. It ends with a blank line, so games can be joined into one file.
func (g *Game) PGN(tags Tags) string {
	p := g.position()
	var out strings.Builder
	tag := func(name, value string) {
		fmt.Fprintf(&out, "[%s \"%s\"]\n", name, cmp.Or(escapeTag(value), "?"))
	}
	date := "????.??.??"
	if !tags.Date.IsZero() {
		date = tags.Date.Format("2006.01.02")
	}
	tag("Event", tags.Event)
	tag("Site", tags.Site)
	tag("Date", date)
	tag("Round", tags.Round)
	tag("White", tags.White)
	tag("Black", tags.Black)
	tag("Result", p.outcome.Result())
	if tags.WhiteElo > 0 {
		tag("WhiteElo", strconv.Itoa(tags.WhiteElo))
	}
	if tags.BlackElo > 0 {
		tag("BlackElo", strconv.Itoa(tags.BlackElo))
	}
	tag("TimeControl", tags.Control.pgn())
	tag("Termination", p.outcome.Ending.termination())
	if fen := p.setUp(); fen != "" {
		tag("SetUp", "1")
		tag("FEN", fen)
	}
	return out.String() + "\n" + wrap(append(p.numberedMoves(), p.outcome.Result())) + "\n\n"
}

// escapeTag keeps a value within its quotes and on its line.
func escapeTag(value string) string {
	value = strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return ' '
		}
		return r
	}, value)
	value = strings.ToValidUTF8(value[:min(len(value), tagLimit)], "")
	return strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(strings.TrimSpace(value))
}

func (p *position) numberedMoves() []string {
	var moves []string
	turn, number := p.start.turn, p.start.moveNumber
	for i, played := range p.history {
		switch {
		case turn == White:
			moves = append(moves, fmt.Sprintf("%d. %s", number, played.san))
		case i == 0:
			moves = append(moves, fmt.Sprintf("%d... %s", number, played.san))
		default:
			moves = append(moves, played.san)
		}
		if turn = turn.Other(); turn == White {
			number++
		}
	}
	return moves
}

func wrap(words []string) string {
	lines := []string{words[0]}
	for _, word := range words[1:] {
		if last := &lines[len(lines)-1]; len(*last)+1+len(word) <= pgnLineWidth {
			*last += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return strings.Join(lines, "\n")
}

// termination uses only the values that the PGN standard lists.
func (e Ending) termination() string {
	switch e {
	case noEnding:
		return "unterminated"
	case FlagFall, FlagFallDraw, FlagFallNoMate:
		return "time forfeit"
	case Abandonment:
		return "abandoned"
	case Lapsed:
		return "adjudication"
	default:
		return "normal"
	}
}

// pgn counts in seconds. The standard has no form for a time per move, so that
// is written as phases of one move.
func (tc TimeControl) pgn() string {
	if tc.PerMove > 0 {
		return fmt.Sprintf("1/%d", tc.PerMove/time.Second)
	}
	parts := make([]string, len(tc.Phases))
	for i, phase := range tc.Phases {
		if phase.Moves > 0 {
			parts[i] = fmt.Sprintf("%d/", phase.Moves)
		}
		parts[i] += fmt.Sprintf("%d", phase.Time/time.Second)
		if phase.Increment > 0 {
			parts[i] += fmt.Sprintf("+%d", phase.Increment/time.Second)
		}
	}
	return cmp.Or(strings.Join(parts, ":"), "-")
}
