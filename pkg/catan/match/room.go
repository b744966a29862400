// Package match is the room in which one match of Settlers is played: it turns
// what players do on the island into the rules' actions, and the rules' state
// into a world, items, menus and words.
//
// It must not import the sidecar, NATS or another game.
package match

import (
	"strconv"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/catan/island"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// The topics of messages. A match answers the room that started it.
const (
	// StartTopic carries a [Start].
	StartTopic = "start"
	// ResultTopic carries a [Result], as soon as there is one.
	ResultTopic = "result"
	// ClosedTopic says that the match is gone, with or without a result.
	ClosedTopic = "closed"
)

// Room is a match.
type Room struct {
	Lobby    game.RoomID     `json:"lobby"`
	Site     game.Blob[site] `json:"site"`
	Template string          `json:"template,omitempty"`
	Exit     string          `json:"exit,omitempty"`

	Game   *rules.Match `json:"game"`
	Clock  clock        `json:"clock"`
	People []*person    `json:"people"`
	// Former has the team of each person who has left, so that they can be sent back to it.
	Former   map[game.PlayerID]rules.Colour   `json:"former,omitempty"`
	Bots     []*bot                           `json:"bots,omitempty"`
	Explored [rules.Colours][rules.Hexes]bool `json:"explored"`
	// Charted has a bit for each hex that every team with people had explored at the last roll.
	Charted uint32 `json:"charted,omitempty"`
	Land    land   `json:"land"`

	// Leavers are those of Former whose leaving counts as a loss.
	Leavers []leaver `json:"leavers,omitempty"`
	// Watched are those who have been spectators, and so can't join.
	Watched []game.PlayerID `json:"watched,omitempty"`
	Journal journal         `json:"journal,omitzero"`

	mode
	protection
	guidance

	shared *Options
}

// New returns a room that waits for its [Start].
func New(options *Options) *Room { return &Room{shared: options} }

// matchTx is a match during one transaction, with the island and the time that most actions need.
type matchTx struct {
	*Room
	tx     game.Tx
	island *island.Island
	now    time.Duration
}

func (r *Room) begin(tx game.Tx) matchTx {
	return matchTx{r, tx, r.Site.Get(tx).island(), r.Clock.now(tx)}
}

// act runs an action, and then everything that follows from it.
func (r *Room) act(tx game.Tx, action func(matchTx) error) error {
	t := r.begin(tx)
	if err := action(t); err != nil {
		return err
	}
	t.updateAbsence()
	t.announce()
	t.closeDeadWindows()
	t.schedule()
	return nil
}

// Handle implements [game.Room].
func (r *Room) Handle(tx game.Tx, event game.Event) error {
	if message, ok := event.(game.Message); ok && r.Game == nil {
		return r.start(tx, message)
	}
	return r.act(tx, func(t matchTx) error {
		t.updateProtection(event)
		t.updateGuidance(event)
		switch event := event.(type) {
		case game.Attempt:
			return t.attempted(event)
		case game.Touched:
			return t.touched(event)
		case game.Choice:
			return t.chose(event)
		case game.Dismissed:
			t.dismiss(t.person(event.Player.ID))
		case game.Moved:
			t.moved(event)
		case game.Died:
			t.died(event)
		case game.Slain:
			t.Land.killMob(event.Key)
		case game.Joined:
			t.rejoined(event.Player)
		case game.Quit:
			t.closeWindow(t.person(event.Player))
		case game.Resumed:
			t.Clock.setEpoch(tx)
			t.excuseOutage()
		case game.Idle:
			t.setIdle(event.Player.ID, event.Idle)
		case game.Timer:
			t.onTimer(event.Name)
		}
		return nil
	})
}

func (t matchTx) world() string { return t.tx.Room().Name }

// numbered splits the key of a part such as "road/12".
func numbered(key, kind string) (n int, ok bool) {
	digits, ok := strings.CutPrefix(key, kind+"/")
	n, err := strconv.Atoi(digits)
	return n, ok && err == nil
}

func keyOf[N ~int](kind string, n N) string { return kind + "/" + strconv.Itoa(int(n)) }
