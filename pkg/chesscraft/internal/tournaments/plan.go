package tournaments

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/tournament"
)

const (
	usualClock   = "5+3"
	usualMinutes = 30
	usualRounds  = 5
	maxMinutes   = 12 * 60
	// usualNotice is the time to join a tournament whose organiser names no start.
	usualNotice = 5 * time.Minute
	maxNotice   = 7 * 24 * time.Hour
	unratedWord = "unrated"
)

// A name starts with a letter, since a number stands for a finished tournament.
var namePattern = regexp.MustCompile(`^[a-z][a-z0-9_-]{0,23}$`)

// Plan is what an organiser chooses for a tournament, apart from its start.
type Plan struct {
	Name    string            `json:"name"`
	Format  tournament.Format `json:"format"`
	Control rules.TimeControl `json:"control"`
	// Length is an arena's minutes, or the most rounds of a Swiss.
	Length  int  `json:"length"`
	Unrated bool `json:"unrated,omitempty"`
}

func formats() []string { return []string{string(tournament.Arena), string(tournament.Swiss)} }

// parsePlan reads lower-case words: a format and a name, and then a clock, a length and "unrated", each optional.
// Within those two groups the order is free.
func parsePlan(words []string) (Plan, error) {
	if len(words) < 2 {
		return Plan{}, game.ErrUsage
	}
	format, name := words[0], words[1]
	if !slices.Contains(formats(), format) {
		format, name = name, format
	}
	switch {
	case !slices.Contains(formats(), format):
		return Plan{}, game.T("Choose arena or swiss, and then a name, as in: arena friday")
	case !namePattern.MatchString(name) || name == unratedWord:
		return Plan{}, game.T("<0> can't be a tournament's name. Use up to 24 letters, digits, '-' or '_', and start with a letter.", name)
	}
	p := Plan{Name: name, Format: tournament.Format(format), Control: match.MustParseControl(usualClock), Length: usualMinutes}
	if p.Format == tournament.Swiss {
		p.Length = usualRounds
	}
	var clock, length string
	for _, word := range words[2:] {
		var err error
		switch {
		case word == unratedWord:
			p.Unrated = true
		case word == "none":
			err = game.T("A tournament needs a clock, such as 5+3, so that its games end.")
		case strings.ContainsAny(word, "+/"):
			if err = once(&clock, word); err == nil {
				p.Control, err = rules.ParseTimeControl(word)
			}
		default:
			if p.Length, err = p.parseLength(word); err == nil {
				err = once(&length, word)
			}
		}
		if err != nil {
			return Plan{}, err
		}
	}
	return p, nil
}

// once keeps a word, unless another of its kind has been kept.
func once(kept *string, word string) error {
	if *kept != "" && *kept != word {
		return game.T("You gave both <0> and <1>. Write one clock such as 10+0, one length such as 7, and one start such as 20:00.", *kept, word)
	}
	*kept = word
	return nil
}

func (p Plan) parseLength(word string) (int, error) {
	n, err := strconv.Atoi(word)
	switch {
	case p.Format == tournament.Swiss && (err != nil || n < 1 || n > tournament.MaxRounds):
		return 0, game.T("<0> is neither a clock such as 10+0, nor a number of rounds from 1 to <1>.", word, tournament.MaxRounds)
	case err != nil || n < 1 || n > maxMinutes:
		return 0, game.T("<0> is neither a clock such as 10+0, nor a number of minutes from 1 to <1>.", word, maxMinutes)
	}
	return n, nil
}

func isStart(word string) bool { return strings.HasPrefix(word, "+") || strings.Contains(word, ":") }

// parseStart reads a time of day, or minutes from now such as "+30". With no word, it gives the usual notice.
func parseStart(word string, now time.Time, zone *time.Location) (time.Time, error) {
	if word == "" {
		return now.Add(usualNotice), nil
	}
	if daily, err := tournament.ParseRecurrence("daily", word); err == nil {
		return daily.Next(now, zone), nil
	}
	if n, err := strconv.Atoi(word); err == nil && n >= 1 && n <= int(maxNotice/time.Minute) {
		return now.Add(time.Duration(n) * time.Minute), nil
	}
	return time.Time{}, game.T("<0> is not a start. Write a time of day such as 20:00, or minutes from now such as +30, up to a week.", word)
}

// Describe puts the plan into a sentence.
func (p Plan) Describe() game.Text {
	switch {
	case p.Format == tournament.Arena && p.Unrated:
		return game.T("An arena of <0>, with unrated <1> games.", minutes(p.Length), p.Control)
	case p.Format == tournament.Arena:
		return game.T("An arena of <0>, with rated <1> games.", minutes(p.Length), p.Control)
	case p.Unrated:
		return game.TN(p.Length, "A Swiss of one round, with unrated <1> games.", "A Swiss of up to <0> rounds, with unrated <1> games.", p.Length, p.Control)
	}
	return game.TN(p.Length, "A Swiss of one round, with rated <1> games.", "A Swiss of up to <0> rounds, with rated <1> games.", p.Length, p.Control)
}
