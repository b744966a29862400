package tournaments

import (
	"fmt"
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // Windows and small containers have no time zones of their own.

	"github.com/parlormc/parlor/pkg/game/rewards"
	"github.com/parlormc/parlor/pkg/game/tournament"
)

// maxScheduled bounds the lines of the schedule, and so the tournaments that it can have open.
const maxScheduled = 50

// Config is the owner's settings for tournaments. Its Check methods must pass before it is used.
type Config struct {
	// Break is the seconds between a player's games in an arena, and between the rounds of a Swiss.
	Break int
	// Prizes are read by [tournament.ParsePrize].
	Prizes []string
	// PrizePlayers is how many must have played a full game for prizes to be paid.
	PrizePlayers int
	// Schedule has a recurring tournament on each line: its days, its time, and the words of its [Plan].
	Schedule []string
	// TimeZone is the one that times of day are in: a name such as "Europe/Berlin", or "Local".
	TimeZone string
}

// CheckPrizes reports the first prize that can't be read, or that has an unknown placeholder.
func (c *Config) CheckPrizes() error {
	if _, err := c.prizes(); err != nil {
		return err
	}
	return rewards.Check(c.Prizes, "{place}", "{players}")
}

// CheckSchedule reports the first line of the schedule that can't be read.
func (c *Config) CheckSchedule() error {
	_, err := c.schedule()
	return err
}

// CheckTimeZone reports a time zone that is not known.
func (c *Config) CheckTimeZone() error {
	if _, err := time.LoadLocation(c.TimeZone); err != nil || c.TimeZone == "" {
		return fmt.Errorf(`%q is not a time zone: write a name such as "Europe/Berlin" or "UTC", or "Local" for this machine's`, c.TimeZone)
	}
	return nil
}

func (c *Config) rest() time.Duration { return time.Duration(c.Break) * time.Second }

func (c *Config) zone() *time.Location {
	zone, _ := time.LoadLocation(c.TimeZone)
	return zone
}

func (c *Config) prizes() (prizes []tournament.Prize, err error) {
	for _, line := range c.Prizes {
		prize, err := tournament.ParsePrize(line)
		if err != nil {
			return nil, err
		}
		prizes = append(prizes, prize)
	}
	return prizes, nil
}

// recurring is a line of the schedule.
type recurring struct {
	tournament.Recurrence
	plan Plan
	// key is the same for as long as the line's days, time and name are.
	key string
}

func (c *Config) schedule() (schedule []recurring, err error) {
	if len(c.Schedule) > maxScheduled {
		return nil, fmt.Errorf("it has %d lines, and %d is the most", len(c.Schedule), maxScheduled)
	}
	for _, line := range c.Schedule {
		r, err := parseRecurring(strings.Fields(strings.ToLower(line)))
		if err != nil {
			return nil, fmt.Errorf("in %q: %w", line, err)
		}
		if slices.ContainsFunc(schedule, func(earlier recurring) bool { return earlier.key == r.key }) {
			return nil, fmt.Errorf("%q has the days, time and name of an earlier line: give it another name", line)
		}
		schedule = append(schedule, r)
	}
	return schedule, nil
}

func parseRecurring(words []string) (r recurring, err error) {
	if len(words) < 4 || slices.ContainsFunc(words[2:], isStart) {
		return r, fmt.Errorf("write days, one time, a format and a name, such as %q", "fri,sat 20:00 arena weekend 5+3 45")
	}
	if r.Recurrence, err = tournament.ParseRecurrence(words[0], words[1]); err != nil {
		return r, err
	}
	r.plan, err = parsePlan(words[2:])
	r.key = strings.Join([]string{words[0], words[1], r.plan.Name}, " ")
	return r, err
}
