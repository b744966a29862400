package tournament

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Prize is one of the owner's console commands, and the places that it is run for.
type Prize struct {
	// From and To are places from 1, both included.
	From, To int
	Command  string
}

var prizePattern = regexp.MustCompile(`^(\d{1,3})(?:-(\d{1,3}))?:? +([^\d\s-].*)$`)

// ParsePrize reads a place or a range of places, and then a command: "1-3 give {player} emerald".
func ParsePrize(line string) (Prize, error) {
	if parts := prizePattern.FindStringSubmatch(strings.TrimSpace(line)); parts != nil && !strings.Contains(line, "\r") {
		from, _ := strconv.Atoi(parts[1])
		to, _ := strconv.Atoi(cmp.Or(parts[2], parts[1]))
		if 1 <= from && from <= to {
			return Prize{from, to, parts[3]}, nil
		}
	}
	return Prize{}, fmt.Errorf(`%q is not a prize: write a place and one command, such as "1 give {player} diamond" or "2-3 give {player} emerald"`, line)
}

// PrizeCommands returns the commands that some prizes have for a place.
func PrizeCommands(prizes []Prize, place int) (commands []string) {
	for _, p := range prizes {
		if p.From <= place && place <= p.To {
			commands = append(commands, p.Command)
		}
	}
	return commands
}

// IsContested reports whether at least so many players finished a game of [Full] length. A tournament
// that is not contested should pay no prizes.
func IsContested(standings []Standing, players int) bool {
	for _, row := range standings {
		if row.Full > 0 {
			players--
		}
	}
	return players <= 0
}

// MayWinPrize reports whether a player has scored, and has finished a game of [Full] length.
func (s Standing) MayWinPrize() bool { return s.Points > 0 && s.Full > 0 }
