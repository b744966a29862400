// Package tournaments runs chess tournaments with no organiser. Each is a room, which books its games with
// the queue for boards and closes when it has recorded its result. One standing room, the director, opens
// those of the schedule and pays the prizes. Pairing and scoring are package tournament's.
// It imports neither boards nor tables.
package tournaments

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/tournament"
)

const roomKind = "chess-tournament"

// The topics of the messages between a tournament and the director.
const (
	openTopic   = "open"
	openedTopic = "opened"
	loginTopic  = "login"
	endedTopic  = "ended"
)

const (
	wakeTimer = "wake"
	// pollGap is how often a tournament looks at who is online. It claims nobody, so it is not told.
	pollGap = 5 * time.Second
	// longestSleep bounds a wait for a time of day, which can be set while a room's clock runs on.
	longestSleep = time.Hour
	// returnTime is how long players have to log in after a restart, before they count as absent.
	returnTime = 5 * time.Minute
)

// Kind returns the kind of a tournament's room, which has the tournament's name.
func Kind(config *Config) game.Kind[*Room] {
	return game.Kind[*Room]{Name: roomKind, Version: 1, New: func() *Room { return &Room{config: config} }}
}

// Room is a tournament that has yet to end. Its durations are moments on the room's clock, which stands
// still in an outage.
type Room struct {
	Plan   Plan                  `json:"plan"`
	Starts time.Time             `json:"starts"`
	Field  tournament.Tournament `json:"field"`
	// Departed are the latest to leave before the first pairing, whom the website still lists while they are vanished.
	Departed []Departure `json:"departed,omitempty"`
	// FirstGame is the number that the first game is booked under. It is drawn by lot, so that a game which
	// outlasts its tournament is not taken for one of the next of that name.
	FirstGame int `json:"first_game"`

	// Reminded is how long before the start everybody was last told of it.
	Reminded time.Duration `json:"reminded,omitempty"`
	Started  bool          `json:"started,omitempty"`
	// Ends is when an arena's time is up, and Ready is from when each of its entrants may be paired.
	Ends  time.Duration         `json:"ends,omitempty"`
	Ready map[int]time.Duration `json:"ready,omitempty"`
	// NextRound is when a Swiss pairs again. It is nil during a round.
	NextRound *time.Duration `json:"next_round,omitempty"`
	// Holdup is why a round that is due has not been paired.
	Holdup holdup `json:"holdup,omitempty"`
	// Boards has the board of each game that is on, by the game's index.
	Boards map[int]string `json:"boards,omitempty"`
	// Stalled has the indexes of the games whose boards were closed at the last check.
	Stalled []int `json:"stalled,omitempty"`
	// LastPlayed is when a game was last booked, on or ended.
	LastPlayed time.Duration `json:"last_played,omitempty"`
	// ExcusedUntil is the end of the time to come back after a restart.
	ExcusedUntil time.Duration `json:"excused_until,omitempty"`
	// MinutesLeft are those to the start, or to an arena's end. A scene has no clock to work them out by.
	MinutesLeft int `json:"minutes_left,omitempty"`

	config *Config
	ended  bool
}

// opening is the message with which the director opens a tournament.
type opening struct {
	Plan   Plan      `json:"plan"`
	Starts time.Time `json:"starts"`
}

// Handle implements [game.Room].
func (r *Room) Handle(tx game.Tx, event game.Event) error {
	switch event := event.(type) {
	case game.Message:
		if r.Plan.Name == "" && event.Topic != openTopic {
			// The message was for a tournament that has ended, and has made an empty room.
			tx.Close()
			return nil
		}
		if err := r.receive(tx, event); err != nil {
			return err
		}
	case game.Returned:
		var p match.Pairing
		if json.Unmarshal(event.Body, &p) == nil && p.Origin.Room == tx.Room() {
			r.settle(tx, p.Origin.Game-r.FirstGame, tournament.Void, tournament.Unplayed)
		}
	case game.Resumed:
		r.resumed(tx)
	case game.Timer:
		if event.Name == checking {
			r.checkBoards(tx)
		}
	case game.Finished:
		stalled, _ := event.Result.([]int)
		r.noteStalled(tx, stalled)
	}
	r.advance(tx)
	return nil
}

func (r *Room) receive(tx game.Tx, message game.Message) error {
	switch message.Topic {
	case openTopic:
		return decode(message, func(o opening) {
			if r.Plan.Name == "" {
				r.open(tx, o)
			}
		})
	case loginTopic:
		return decode(message, func(player game.Player) { r.greet(tx, player) })
	case match.ReportTopic:
		return decode(message, func(report match.Report) { r.hear(tx, report) })
	}
	return nil
}

// decode gives a message's body to use.
func decode[T any](message game.Message, use func(T)) error {
	var body T
	if err := json.Unmarshal(message.Body, &body); err != nil {
		return err
	}
	use(body)
	return nil
}

// resumed tells a restart of the server from one of the sidecar alone by how many entrants are gone.
func (r *Room) resumed(tx game.Tx) {
	if 2*len(r.present(tx)) > len(r.active()) {
		return
	}
	r.ExcusedUntil = tx.Clock() + returnTime
	if !r.Started {
		r.postpone(tx)
	}
}

func (r *Room) isExcusing(tx game.Tx) bool { return tx.Clock() < r.ExcusedUntil }

// advance does whatever is due. Every change ends with it.
func (r *Room) advance(tx game.Tx) {
	if !r.Started {
		r.awaitStart(tx)
	}
	switch {
	case !r.Started || r.ended:
	case r.Plan.Format == tournament.Arena:
		r.runArena(tx)
	default:
		r.runSwiss(tx)
	}
}

// wakeAfter has the tournament advanced again at the next poll, or after the shortest of some delays that is still to come.
func wakeAfter(tx game.Tx, delays ...time.Duration) {
	delays = slices.DeleteFunc(delays, func(d time.Duration) bool { return d <= 0 })
	tx.After(wakeTimer, slices.Min(append(delays, pollGap)))
}

// active returns the entrants who have not withdrawn.
func (r *Room) active() (entrants []int) {
	for i, e := range r.Field.Entrants {
		if !e.Withdrawn {
			entrants = append(entrants, i)
		}
	}
	return entrants
}

// present returns those of the active entrants who are online.
func (r *Room) present(view game.RoomView) []int {
	return slices.DeleteFunc(r.active(), func(i int) bool { return !view.Online(r.Field.Entrants[i].ID) })
}

// isIn reports whether a player has entered and not withdrawn.
func (r *Room) isIn(player game.PlayerID) bool {
	i, found := r.Field.Find(player)
	return found && !r.Field.Entrants[i].Withdrawn
}

// pairings returns the index of the game that each entrant is playing or waiting for.
func (r *Room) pairings() map[int]int {
	games := map[int]int{}
	for _, index := range r.Field.PendingGames() {
		for _, entrant := range r.Field.Games[index].Players {
			games[entrant] = index
		}
	}
	return games
}

// tellActive gives a line to each entrant who has not withdrawn.
func (r *Room) tellActive(tx game.Tx, text game.Text) {
	for _, i := range r.active() {
		tx.Tell(r.Field.Entrants[i].ID, text)
	}
}
