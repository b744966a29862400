package chesscraft

import (
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/chesscraft/table"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	resetTimer = "reset"
	resetTime  = 5 * time.Second
	standTimer = "stand"
)

// tableRoom is a builder's own table, and the match on it.
type tableRoom struct {
	Plan table.Plan `json:"plan"`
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

	Match match `json:"match"`
	// Sitters is indexed by side. The players of a game stay on their chairs until the reset.
	Sitters [2]*sitter `json:"sitters"`
	// Disturbed says that moves have been made since the last of the Resets.
	Disturbed bool `json:"disturbed,omitempty"`
	Resets    int  `json:"resets"`

	chess *chess
}

type sitter struct {
	visitor
	// View is 0 on the chair, and otherwise counts the cameras.
	View int `json:"view,omitempty"`
	// Standing says that they have got up from a game, and may still sit down again.
	Standing bool `json:"standing,omitempty"`
}

func (r *tableRoom) isReady() bool { return r.Table != "" }

// Recognize implements [game.Recognizer]. A table that was saved without its fixtures learns them here.
func (r *tableRoom) Recognize(tx game.Tx, ground game.Region, found game.Inspection) (func(voxel.Pos, voxel.State) bool, error) {
	t := r.Table.Get(tx)
	known, err := t.Recognize(ground, found)
	if err == nil && r.Fixtures == "" {
		if r.keepFixtures(tx, t, found.Entities); r.Missing > 0 {
			r.chess.log.Warn(r.damage(tx.Room().Name).String())
		}
	}
	return known, err
}

func (r *tableRoom) keepFixtures(tx game.Tx, t *table.Table, found []game.Specimen) {
	fixtures, missing := t.Fixtures(found)
	r.Fixtures, r.Missing = game.Keep(tx, &fixtures), missing
}

func (r *tableRoom) damage(name string) game.Text {
	return game.T("Some of the plate or the chairs of the table <0> is missing. Use /chess table remove <0>, mend it, and adopt it again.", name)
}

func (r *tableRoom) Handle(tx game.Tx, event game.Event) error {
	if !r.isReady() {
		return nil
	}
	return r.play(tx, func(*match, game.Tx) error { return r.handle(tx, event) })
}

func (r *tableRoom) handle(tx game.Tx, event game.Event) error {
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
		if side, found := r.sitterOf(event.Player.ID); found {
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
	return r.Match.handle(tx, event)
}

// play changes the match, and then brings the chairs into line with it.
func (r *tableRoom) play(tx game.Tx, change func(*match, game.Tx) error) error {
	m := &r.Match
	wasOn := m.isOn()
	if err := change(m, tx); err != nil {
		return err
	}
	for _, side := range []rules.Colour{rules.White, rules.Black} {
		r.settle(tx, side)
	}
	if wasOn && !m.isOn() {
		tx.After(resetTimer, resetTime)
	}
	if r.Disturbed && m.Game.Plies() == 0 {
		r.Resets++
	}
	r.Disturbed = m.Game.Plies() > 0
	return nil
}

func (r *tableRoom) settle(tx game.Tx, side rules.Colour) {
	m, was := &r.Match, r.Sitters[side]
	s := m.Seats[side]
	if s != nil && !s.isComputer() {
		if was == nil || was.visitor != s.visitor {
			r.Sitters[side] = &sitter{visitor: s.visitor}
			tx.Cancel(standTimerOf(side))
			if !m.isOn() && s.Menu == noMenu {
				s.Menu = tableMenu
			}
		}
		return
	}
	if was == nil {
		return
	}
	tx.Cancel(standTimerOf(side))
	if visit, _ := m.visitOf(was.ID); s != nil || was.Standing || visit != was.visitor {
		r.Sitters[side] = nil
	}
}

// reset follows a result, unless somebody has sat down for the next game and so reset the table already.
func (r *tableRoom) reset(tx game.Tx) {
	m := &r.Match
	if m.isEmpty() {
		m.lay(rules.Game{}, m.Clock.Control)
	}
	m.sendHome(tx)
}

func (r *tableRoom) aimed(tx game.Tx, click game.Aimed) error {
	m, t := &r.Match, r.Table.Get(tx)
	side, seated := m.sideOf(click.Sender.ID)
	square, onSquare := t.SquareSeen(click.Sight, t.Arrange(&m.Game))
	switch {
	case !seated:
		return nil
	case !m.isOn() && onSquare:
		m.Seats[side].Menu = tableMenu
		return nil
	case !onSquare && (!m.isOn() || side != m.Game.Turn()):
		return nil
	}
	return m.clicked(tx, click.Sender.ID, square, onSquare)
}

func colourOf(word string) rules.Colour {
	if word == "black" {
		return rules.Black
	}
	return rules.White
}
