package tournament

import (
	"fmt"
	"strings"
	"time"
)

const daysInWeek = 7

// Recurrence is a time of day on some days of the week.
type Recurrence struct {
	days         [daysInWeek]bool
	hour, minute int
}

// ParseRecurrence reads days, which are "daily" or a list such as "fri,saturday", and a time such as "20:00".
func ParseRecurrence(days, timeOfDay string) (r Recurrence, err error) {
	at, err := time.Parse("15:04", timeOfDay)
	if err != nil {
		return r, fmt.Errorf("%q is not a time of day: write one from 0:00 to 23:59", timeOfDay)
	}
	r.hour, r.minute = at.Hour(), at.Minute()
	for word := range strings.SplitSeq(strings.ToLower(days), ",") {
		known := false
		for day := range time.Weekday(daysInWeek) {
			if name := strings.ToLower(day.String()); word == "daily" || word == name || word == name[:3] {
				r.days[day], known = true, true
			}
		}
		if !known {
			return Recurrence{}, fmt.Errorf("%q is not a day: write daily, or days such as fri,sat", word)
		}
	}
	return r, nil
}

// Next returns the first occurrence after a moment, by the clocks of a zone. There is one on each of its
// days, even when a change of the clocks skips its time or repeats it. The zero Recurrence has none, and
// returns the zero time.
func (r Recurrence) Next(after time.Time, zone *time.Location) time.Time {
	year, month, today := after.In(zone).Date()
	for day := today; day <= today+daysInWeek; day++ {
		weekday := time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Weekday()
		if at := time.Date(year, month, day, r.hour, r.minute, 0, 0, zone); r.days[weekday] && at.After(after) {
			return at
		}
	}
	return time.Time{}
}
