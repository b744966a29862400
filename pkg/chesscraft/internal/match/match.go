// Package match is one game of chess between two seats: sitting down, moves, clocks, offers, absence and the
// computer's turns. It knows the board or table that it is played on only as a [Venue], and imports neither.
package match

import (
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/menu"
)

const squares = 64

// Config is the owner's settings for play, and what all matches share.
type Config struct {
	// Clock is the time control of a game whose players choose none, and ClockMenu has those on offer.
	Clock     string
	ClockMenu []string
	// DisconnectGrace and RestartGrace are how many seconds a game waits for a player who has logged out,
	// and for one whom a restart sent away.
	DisconnectGrace, RestartGrace int
	// FirstMoveTime is how many seconds each player has for their first move of a game with a clock, and
	// IdleTime for any move of a game with none.
	FirstMoveTime, IdleTime int
	// RatedGamesPerPair is how many games between the same two people are rated in a day, or 0 for all.
	RatedGamesPerPair int

	Computer *computer.Pool
	// HelpsOthers reports whether the computer's move in a position could help two people's game in progress. It reads
	// every board, so it can't be called from a transaction.
	HelpsOthers func(game.Call, *rules.Game) bool
	// Studies makes an empty [Study] of each kind.
	Studies map[string]func() Study
	// Queue is the room in which people wait for a board. It exists only while somebody does.
	Queue game.RoomID
	// Report is given each finished game, in the transaction that ends it, and Adjourn each that is put off.
	Report  func(tx game.Tx, r history.Result, plies int)
	Adjourn func(game.Tx, Pairing)
}

// Venue is what a match needs from the place where it is played.
type Venue interface {
	// HowToPlay tells a player whose game starts how pieces are moved here.
	HowToPlay() game.Text
	// Waiting tells a seated player how an opponent can join them at the venue of a name.
	Waiting(side rules.Colour, name string) game.Text
	// Menu builds a menu of the venue's own, if the seat's [MenuKind] is one.
	Menu(m *Match, side rules.Colour) (menu.Menu, bool)
}

// Match is two seats, the game between them and its clock. It knows squares, and nothing of blocks. It is saved as
// part of the room that it is played in.
type Match struct {
	Roster
	// Game and Clock stay as they ended until somebody sits down for the next,
	// and then hold the position and the time control that it will start with.
	Game  rules.Game  `json:"game"`
	Clock rules.Clock `json:"clock"`
	// FlagAt is when the running clock will run out, in Unix milliseconds, or 0.
	FlagAt    int64     `json:"flag_at,omitempty"`
	Started   time.Time `json:"started,omitzero"`
	Takebacks int       `json:"takebacks,omitempty"`
	Hints     int       `json:"hints,omitempty"`
	Unrated   bool      `json:"unrated,omitempty"`
	OverLimit bool      `json:"over_limit,omitempty"`
	// Rewound is set by a takeback past the opening moves, so that no more of them bring back the right to abort.
	Rewound bool `json:"rewound,omitempty"`
	// Origin is set for a tournament's game.
	Origin  Origin  `json:"origin,omitzero"`
	Options Options `json:"options,omitzero"`
	// Spare is set by the queue while nobody in it could play here.
	Spare bool `json:"spare,omitempty"`
	// Guest is the only one who may take the free seat, while it is held for a rematch.
	Guest *game.Player `json:"guest,omitempty"`
	// QueueFirst denies this game's players a rematch ahead of the queue, since they have had one or are in a tournament.
	QueueFirst bool `json:"queue_first,omitempty"`
	// Shown are those who have been shown the next game's terms, and may accept them.
	Shown []game.PlayerID `json:"shown,omitempty"`
	// Wait is nil unless a person is expected to do something.
	Wait *Wait `json:"wait,omitempty"`
	// Yield is nil unless a game against the computer is on while others queue for its board.
	Yield *Wait      `json:"yield,omitempty"`
	Study savedStudy `json:"study,omitzero"`

	Selected  *rules.Square `json:"selected,omitempty"`
	Promoting *Promotion    `json:"promoting,omitempty"`
	// Premove belongs to the side that is not to move, and only its player is shown it.
	Premove *Premove `json:"premove,omitempty"`
	// Hinted is a move to highlight. If its two squares are the same, it shows only a piece.
	Hinted *rules.Move `json:"hinted,omitempty"`
	// Offer waits for its answer. Refused are those that can't be made again in this position.
	Offer   *Offer  `json:"offer,omitempty"`
	Refused []Offer `json:"refused,omitempty"`
	// NextInvitation is when, by the room's clock, everybody may be invited again.
	NextInvitation time.Duration `json:"next_invitation,omitempty"`

	// Revision counts the positions and the terms that the board has shown.
	Revision int `json:"revision"`

	// Ended is the game that has just ended here, which the website shows until its result is stored.
	Ended *Pairing `json:"-"`

	config *Config
	venue  Venue
}

// New returns a match with both seats free.
func New(config *Config, venue Venue) Match {
	return Match{config: config, venue: venue, Study: savedStudy{kinds: config.Studies}}
}

// Handle applies an event that is the same wherever a match is played. It ignores any other.
func (m *Match) Handle(tx game.Tx, event game.Event) error {
	if handled, err := m.handleStudy(tx, event); handled {
		return err
	}
	switch event := event.(type) {
	case game.Choice:
		return m.choose(tx, event.Sender, event.Slot)
	case game.Dismissed:
		m.CloseMenu(event.Player.ID)
		tx.DeferSave()
	case game.Joined:
		m.joined(tx, event.Player.ID)
	case game.Quit:
		return m.quit(tx, event.Player)
	case game.Resumed:
		m.resumed(tx)
	case game.Finished:
		m.handleHint(tx, event)
		return m.handleSearch(tx, event)
	case game.Timer:
		return m.handleTimer(tx, event.Name)
	}
	return nil
}

func (m *Match) handleTimer(tx game.Tx, timer string) error {
	switch name, side, _ := strings.Cut(timer, "/"); name {
	case lingerTimer:
		m.SendHome(tx)
	case flagTimer:
		return m.flag(tx)
	case idleTimer:
		return m.handleIdle(tx)
	case yieldTimer:
		m.handleYield(tx)
	case holdTimer:
		return m.EndHold(tx)
	case checkpointTimer:
		tx.After(checkpointTimer, checkpointTime)
	case thinking:
		m.think(tx)
	case graceTimer:
		var absent rules.Colour
		if err := absent.UnmarshalText([]byte(side)); err != nil {
			return err
		}
		return m.graceEnded(tx, absent)
	}
	return nil
}

// Describe adds the players' menus and clocks to a scene.
func (m *Match) Describe(scene game.Scene) {
	describeMenus(m, scene)
	describeClocks(m, scene)
	if m.IsStudied() {
		m.Study.Describe(scene, m)
	}
}
