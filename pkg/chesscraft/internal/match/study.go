package match

import (
	"encoding/json"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// Study is what one player does at a board in place of a game, such as a review or a puzzle. It is a pointer to
// a struct that is saved with the match, as JSON. It sets the position with [Match.Show], and others can watch.
type Study interface {
	// Kind is its key in [Config.Studies], and must never change.
	Kind() string
	// Title says in a sentence who is doing what.
	Title(student game.Player) game.Text
	// Move is given each legal move that the player clicks or types, for either side. It has not been played.
	Move(tx game.Tx, m *Match, move rules.Move) error
	// Hint answers /chess hint.
	Hint(tx game.Tx, m *Match) error
	// Handle is given the room's timers, finished work, messages, resumptions and menu events. It must pass over
	// those that are not its own, which may be left from an earlier study.
	Handle(tx game.Tx, m *Match, event game.Event) error
	// Describe adds to the room's scene.
	Describe(scene game.Scene, m *Match)
	// End is called when the player leaves, logs out, idles, or begins something else here.
	End(tx game.Tx, m *Match)
}

// Stepper is a [Study] that has a sequence of positions. A click that neither picks a piece up nor moves one steps
// through them: forward on the player's right half of the board, and back on the left.
type Stepper interface {
	Step(tx game.Tx, m *Match, forward bool)
}

// savedStudy is a [Study] of any kind, or none.
type savedStudy struct {
	Study
	kinds map[string]func() Study
}

// IsZero leaves an absent study out of the saved match.
func (s savedStudy) IsZero() bool { return s.Study == nil }

// MarshalJSON writes the study under its kind.
func (s savedStudy) MarshalJSON() ([]byte, error) {
	return json.Marshal(map[string]Study{s.Kind(): s.Study})
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (s *savedStudy) UnmarshalJSON(data []byte) error {
	var saved map[string]json.RawMessage
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	for kind, state := range saved {
		if s.kinds[kind] == nil {
			return game.T("There is no study of the kind <0>.", kind)
		}
		s.Study = s.kinds[kind]()
		return json.Unmarshal(state, s.Study)
	}
	return nil
}

// IsStudied reports whether a [Study] holds the board.
func (m *Match) IsStudied() bool { return m.Study.Study != nil }

// IsBusy reports whether a game or a study is on.
func (m *Match) IsBusy() bool { return m.IsOn() || m.IsStudied() }

// BeginStudy seats a player at a side, which decides their view, and gives the board to a study in place of any
// earlier one. Call [Match.Show] next.
func (m *Match) BeginStudy(tx game.Tx, player game.Player, side rules.Colour, study Study) error {
	own, seated := m.SideOf(player.ID)
	m.endStudy(tx)
	if seated && own == side && !m.IsOn() {
		m.Seats[own].Menu = NoMenu
	} else if _, err := m.seatAlone(tx, player, Terms{Side: &side}); err != nil {
		return err
	}
	m.Study.Study, m.Guest = study, nil
	m.Prepare(rules.Game{}, rules.TimeControl{})
	m.restartWait(tx)
	return nil
}

// StudyOf returns a player's study, if it is of the type S, and counts them as active.
func StudyOf[S Study](m *Match, tx game.Tx, player game.PlayerID) (study S, found bool) {
	if study, found = m.Study.Study.(S); !found || m.Host().ID != player {
		return study, false
	}
	m.restartWait(tx)
	return study, true
}

// Show puts a study's position on the board, and clears the selection and [Match.Hinted].
func (m *Match) Show(position rules.Game) {
	m.Game, m.Selected, m.Promoting, m.Hinted = position, nil, nil, nil
	m.Revision++
}

func (m *Match) endStudy(tx game.Tx) {
	if m.IsStudied() {
		m.Study.End(tx, m)
		m.Study.Study = nil
		m.Show(rules.Game{})
		m.Prepare(rules.Game{}, m.UsualControl())
	}
}

// handleStudy passes an event to the study, and reports whether that is all there is to do.
func (m *Match) handleStudy(tx game.Tx, event game.Event) (handled bool, err error) {
	if !m.IsStudied() {
		return false, nil
	}
	switch event.(type) {
	case game.Choice, game.Dismissed:
		if m.Promoting != nil {
			return false, nil
		}
		m.restartWait(tx)
		return true, m.Study.Handle(tx, m, event)
	case game.Timer, game.Finished, game.Message, game.Returned, game.Resumed:
		err = m.Study.Handle(tx, m, event)
	}
	return err != nil, err
}

func (m *Match) errStudied(tx game.Tx) error {
	return game.T("<0> <1>", m.Study.Title(m.Host()), chat.Button(game.T("Watch"), "watch", tx.Room().Name))
}
