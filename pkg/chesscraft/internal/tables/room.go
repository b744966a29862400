// Package tables is the chess tables that builders make themselves or have put down: the room that moves a table's pieces
// and seats its players, the commands that create, adopt and remove one, and leaderboard signs. It does not import boards.
package tables

import (
	"strings"
	"sync"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/chesscraft/table"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/lobby"
	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	resetTimer = "reset"
	resetTime  = 5 * time.Second
	standTimer = "stand"
)

// Config is the settings of tables, with those that all venues share.
type Config struct {
	*venue.Config
	// StandGrace is how many seconds a player who stands up has to sit down again.
	StandGrace int

	// greeting keeps the log's hint about tables to once a process.
	greeting sync.Once
}

// Kind returns the kind of the tables' rooms.
func Kind(config *Config) game.AnyKind { return kind(config) }

func kind(config *Config) game.Kind[*room] {
	return game.Kind[*room]{Name: venue.TableKind, Version: 1, New: func() *room {
		return &room{Match: match.New(&config.Match, matchVenue{&config.Match}), config: config}
	}}
}

// room is a table, and the match on it.
type room struct {
	Plan table.Plan `json:"plan"`
	// Created says that Parlor put the table down itself.
	Created bool `json:"created,omitempty"`
	// Marker is the ID of the tagged entity that asked for the table, if one did.
	Marker string                      `json:"marker,omitempty"`
	Labels map[table.Shape]rules.Piece `json:"labels,omitempty"`
	// Table is empty while the table is pending, and Refusal then says why.
	Table   game.Blob[table.Table] `json:"table,omitempty"`
	Refusal *table.Refusal         `json:"refusal,omitempty"`
	// Fixtures are the entities of the plate and the chairs, which are made again if they
	// are killed. Missing counts those that were gone before they could be written down.
	Fixtures game.Blob[[]game.Original] `json:"fixtures,omitempty"`
	Missing  int                        `json:"missing,omitempty"`
	// Unsaved is when the table became ready, in Unix milliseconds, until the world has saved it.
	Unsaved int64 `json:"unsaved,omitempty"`

	Match match.Match `json:"match"`
	// Occupants is indexed by side. The players of a game stay on their chairs until the reset.
	Occupants [2]*occupant `json:"sitters"`
	// Disturbed says that moves have been made since the last of the Resets.
	Disturbed bool `json:"disturbed,omitempty"`
	Resets    int  `json:"resets"`

	config *Config
}

// occupant is the player on a chair.
type occupant struct {
	lobby.Visitor
	// View is 0 on the chair, and otherwise counts the cameras.
	View int `json:"view,omitempty"`
	// Standing says that they have got up from a game, and may still sit down again.
	Standing bool `json:"standing,omitempty"`
}

func (r *room) isReady() bool { return r.Table != "" }

// Recognize implements [game.Recognizer]. A table that was saved without its fixtures learns them here.
func (r *room) Recognize(tx game.Tx, ground game.Region, found game.Inspection) (func(voxel.Pos, voxel.State) bool, error) {
	t := r.Table.Get(tx)
	known, err := t.Recognize(ground, found)
	if err == nil && r.Fixtures == "" && !r.Created {
		if r.keepFixtures(tx, t, found.Entities); r.Missing > 0 {
			r.config.Log.Warn(r.damage(tx.Room().Name).String())
		}
	}
	return known, err
}

func (r *room) keepFixtures(tx game.Tx, t *table.Table, found []game.Specimen) {
	fixtures, missing := t.Fixtures(found)
	r.Fixtures, r.Missing = game.Keep(tx, &fixtures), missing
}

func (r *room) damage(name string) game.Text {
	return game.T("Some of the plate or the chairs of the table <0> is missing. Use /chess table remove <0>, mend it, and adopt it again.", name)
}

// Handle implements [game.Room].
func (r *room) Handle(tx game.Tx, event game.Event) error {
	if !r.isReady() {
		return nil
	}
	return r.apply(tx, func(*match.Match, game.Tx) error { return r.handle(tx, event) })
}

func (r *room) handle(tx game.Tx, event game.Event) error {
	switch event := event.(type) {
	case game.Attempt:
		return r.takeChair(tx, event.Sender, event.Key)
	case game.Touched:
		return r.takeChair(tx, event.Sender, event.Key)
	case game.Aimed:
		return r.aimed(tx, event)
	case game.Done:
		r.Unsaved = 0
	case game.Stood:
		return r.stood(tx, event.Player.ID)
	case game.Joined:
		if side, found := r.chairOf(event.Player.ID); found {
			r.sitAgain(tx, side)
		}
	case game.Timer:
		switch name, side, _ := strings.Cut(event.Name, "/"); name {
		case resetTimer:
			r.reset(tx)
		case standTimer:
			return r.walkedOff(tx, colourOf(side))
		}
	}
	return r.Match.Handle(tx, event)
}

// apply changes the match, and then brings the chairs into line with it.
func (r *room) apply(tx game.Tx, change venue.Change) error {
	m := &r.Match
	wasOn := m.IsOn()
	if err := change(m, tx); err != nil {
		return err
	}
	for _, side := range []rules.Colour{rules.White, rules.Black} {
		r.syncChair(tx, side)
	}
	if wasOn && !m.IsOn() {
		tx.After(resetTimer, resetTime)
	}
	if r.Disturbed && m.Game.Plies() == 0 {
		r.Resets++
	}
	r.Disturbed = m.Game.Plies() > 0
	return nil
}

func (r *room) syncChair(tx game.Tx, side rules.Colour) {
	m, was := &r.Match, r.Occupants[side]
	s := m.Seats[side]
	if s != nil && !s.IsComputer() {
		if was == nil || was.Visitor != s.Visitor {
			r.Occupants[side] = &occupant{Visitor: s.Visitor}
			tx.Cancel(standTimerOf(side))
			if !m.IsBusy() && m.Guest == nil && s.Menu == match.NoMenu {
				s.Menu = tableMenu
			}
		}
		return
	}
	if was == nil {
		return
	}
	tx.Cancel(standTimerOf(side))
	if visit, _ := m.VisitOf(was.ID); s != nil || was.Standing || visit != was.Visitor {
		r.Occupants[side] = nil
	}
}

// reset follows a result, unless somebody has sat down for the next game and so reset the table already.
func (r *room) reset(tx game.Tx) {
	m := &r.Match
	if m.IsEmpty() {
		m.Prepare(rules.Game{}, m.Clock.Control)
	}
	m.SendHome(tx)
}

func (r *room) aimed(tx game.Tx, click game.Aimed) error {
	m, t := &r.Match, r.Table.Get(tx)
	side, seated := m.SideOf(click.Sender.ID)
	square, onSquare := t.SquareSeen(click.SeatedSight(), t.Arrange(&m.Game))
	switch {
	case !seated:
		return nil
	case !m.IsBusy() && onSquare:
		m.Seats[side].Menu = tableMenu
		tx.DeferSave()
		return nil
	case !m.IsBusy():
		return nil
	}
	return m.Click(tx, click.Sender.ID, square, onSquare)
}

func colourOf(word string) rules.Colour {
	if word == "black" {
		return rules.Black
	}
	return rules.White
}
