package results

import (
	"encoding/json"
	"maps"
	"sync"
	"time"

	"github.com/parlormc/parlor/internal/sqlite"
	"github.com/parlormc/parlor/pkg/game"
)

// UnlistedTopic has each [Unlisting]. As results, they hold for a whole network and are in every
// backup. No game can record to it.
const UnlistedTopic = "@unlisted"

// Unlisting is a player's choice to keep off the website, or to be on it again.
type Unlisting struct {
	Player   game.PlayerID `json:"player"`
	Unlisted bool          `json:"unlisted"`
	At       time.Time     `json:"at"`
}

// unlistedPlayers is what follows from the choices up to a number.
type unlistedPlayers struct {
	mu      sync.Mutex
	current bool
	number  int
	since   map[game.PlayerID]time.Time
}

// Watch has a function called, in place of any earlier one, after results have been added to a topic.
func (x *Index) Watch(added func(topic string)) { x.watcher.Store(&added) }

func (x *Index) added(topic string) {
	if topic == UnlistedTopic {
		x.unlisted.mu.Lock()
		x.unlisted.current = false
		x.unlisted.mu.Unlock()
	}
	if watcher := x.watcher.Load(); watcher != nil {
		(*watcher)(topic)
	}
}

// Unlisted returns who keeps off the website, and since when. The map is never changed, and must not be.
func (x *Index) Unlisted() (map[game.PlayerID]time.Time, error) {
	u := &x.unlisted
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.current {
		return u.since, nil
	}
	since, last := map[game.PlayerID]time.Time{}, u.number
	maps.Copy(since, u.since)
	err := x.do(func(tx *sqlite.Tx) {
		for number, r := range each(tx, "WHERE topic = ? AND number > ? ORDER BY number", UnlistedTopic, u.number) {
			var choice Unlisting
			if last = number; json.Unmarshal(r.Data, &choice) != nil {
				continue
			}
			if delete(since, choice.Player); choice.Unlisted {
				since[choice.Player] = choice.At
			}
		}
	})
	if err != nil {
		return nil, err
	}
	u.current, u.number, u.since = true, last, since
	return since, nil
}

// NumberOf returns the number of a result in its topic, or 0.
func (x *Index) NumberOf(topic, id string) (number int, err error) {
	err = x.do(func(tx *sqlite.Tx) {
		tx.Query("SELECT number FROM results WHERE topic = ? AND id = ?", topic, id).Scan(&number)
	})
	return number, err
}
