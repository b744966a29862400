package tournaments

import (
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/rewards"
)

const (
	directorKind  = "chess-director"
	scheduleTimer = "schedule"
)

// DirectorKind returns the kind of the director's one room.
func DirectorKind(config *Config) game.Kind[*Director] {
	return game.Kind[*Director]{Name: directorKind, Version: 1, New: func() *Director { return &Director{config: config} }}
}

// DirectorID returns the id of that room, which must be a standing one.
func DirectorID() game.RoomID { return game.RoomID{Kind: directorKind, Name: "main"} }

// Director is the part of tournaments that outlasts each: the schedule, and the prizes that are yet to be paid.
type Director struct {
	// Open are the tournaments that hear of logins.
	Open []game.RoomID `json:"open,omitempty"`
	// Held has the latest start that each line of the schedule has had, or when the line was first read.
	Held    map[string]time.Time `json:"held,omitempty"`
	Rewards rewards.Pending      `json:"errands,omitempty"`
	// Results counts those heard of, so that no prize's key comes twice.
	Results int `json:"results,omitempty"`

	config *Config
}

// Handle implements [game.Room].
func (d *Director) Handle(tx game.Tx, event game.Event) error {
	d.Open = slices.DeleteFunc(d.Open, func(id game.RoomID) bool { return !tx.HasRoom(id) })
	switch event := event.(type) {
	case game.Resumed, game.Timer:
		return d.followSchedule(tx)
	case game.LoggedIn:
		for _, id := range d.Open {
			tx.Send(id, loginTopic, event.Player)
		}
	case game.Message:
		if event.Topic == endedTopic {
			return decode(event, func(r Result) { d.conclude(tx, r) })
		}
		if !slices.Contains(d.Open, event.From) {
			d.Open = append(d.Open, event.From)
		}
	case game.Done:
		d.Rewards.Done(event)
	}
	return nil
}

// Describe implements [game.Room].
func (d *Director) Describe(scene game.Scene) { d.Rewards.Describe(scene) }

// followSchedule opens the tournaments that are due. One whose name is still in use is left out.
func (d *Director) followSchedule(tx game.Tx) error {
	schedule, err := d.config.schedule()
	if err != nil {
		return err
	}
	now, zone, sleep := tx.Now(), d.config.zone(), longestSleep
	held := map[string]time.Time{}
	for _, line := range schedule {
		last, known := d.Held[line.key]
		if !known {
			last = now
		}
		next := line.Next(later(last, now.Add(-maxLateness)), zone)
		if next.Sub(now) <= entryTime {
			starts := next
			if !starts.After(now) {
				starts = now.Add(usualNotice)
			}
			tx.Send(Kind(d.config).ID(line.plan.Name), openTopic, opening{line.plan, starts})
			last, next = next, line.Next(next, zone)
		}
		held[line.key], sleep = last, min(sleep, next.Sub(now)-entryTime)
	}
	if d.Held = held; len(schedule) > 0 {
		tx.After(scheduleTimer, sleep)
	}
	return nil
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
