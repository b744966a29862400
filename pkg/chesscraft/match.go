package chesscraft

import (
	"iter"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

const squares = 64

// match is two seats and the game between them. It knows squares, and nothing of blocks.
type match struct {
	// Seats is indexed by side. A game is on while both are taken.
	Seats [2]*seat `json:"seats"`
	// Game and Clock stay as they ended until somebody sits down for the next,
	// and then hold the position and the time control that it will start with.
	Game  rules.Game  `json:"game"`
	Clock rules.Clock `json:"clock"`
	// FlagAt is when the running clock will run out, in Unix milliseconds, or 0.
	FlagAt    int64     `json:"flag_at,omitempty"`
	Started   time.Time `json:"started,omitzero"`
	Takebacks int       `json:"takebacks,omitempty"`

	Selected  *rules.Square `json:"selected,omitempty"`
	Promoting *promotion    `json:"promoting,omitempty"`
	// Offer waits for its answer. Refused are those that can't be made again in this position.
	Offer   *offer  `json:"offer,omitempty"`
	Refused []offer `json:"refused,omitempty"`
	// NextInvitation is when, by the room's clock, everybody may be invited again.
	NextInvitation time.Duration `json:"next_invitation,omitempty"`

	Spectators []visitor `json:"spectators,omitempty"`
	// Lingering are the players of the game that just ended. They are free to play elsewhere.
	Lingering []visitor `json:"lingering,omitempty"`
	// Revision counts the positions and the terms that the board has shown.
	Revision int `json:"revision"`

	house *house
}

type visitor struct {
	game.Player
	// Since is when the player's visit to the board began, in Unix milliseconds.
	Since int64 `json:"since"`
}

type seat struct {
	visitor
	// Level is set for the computer, which has a name and no ID.
	Level   computer.Level `json:"level,omitempty"`
	Absence absence        `json:"absence,omitempty"`
	Menu    menuKind       `json:"menu,omitempty"`
}

func (s seat) isComputer() bool { return s.Level != "" }

func (m *match) handle(tx game.Tx, event game.Event) error {
	switch event := event.(type) {
	case game.Choice:
		return m.choose(tx, event.Sender, event.Slot)
	case game.Dismissed:
		m.closeMenu(event.Player.ID)
	case game.Joined:
		m.joined(tx, event.Player.ID)
	case game.Quit:
		return m.quit(tx, event.Player)
	case game.Resumed:
		m.resumed(tx)
	case game.Finished:
		return m.answered(tx, event)
	case game.Timer:
		return m.rang(tx, event.Name)
	}
	return nil
}

func (m *match) rang(tx game.Tx, timer string) error {
	switch name, side, _ := strings.Cut(timer, "/"); name {
	case lingerTimer:
		m.sendHome(tx)
	case flagTimer:
		return m.flag(tx)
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

// describe puts up what belongs on the players' screens.
func (m *match) describe(scene game.Scene) {
	m.describeMenus(scene)
	m.describeClocks(scene)
}

func (m *match) isOn() bool { return m.Seats[rules.White] != nil && m.Seats[rules.Black] != nil }

func (m *match) isEmpty() bool { return m.Seats == [2]*seat{} }

// seated yields the people who have seats, and not the computer.
func (m *match) seated() iter.Seq2[rules.Colour, seat] {
	return func(yield func(rules.Colour, seat) bool) {
		for side, s := range m.Seats {
			if s != nil && !s.isComputer() && !yield(rules.Colour(side), *s) {
				return
			}
		}
	}
}

func (m *match) sideOf(player game.PlayerID) (rules.Colour, bool) {
	for side, s := range m.seated() {
		if s.ID == player {
			return side, true
		}
	}
	return 0, false
}

// playing returns the side of a player whose game is on.
func (m *match) playing(player game.PlayerID) (rules.Colour, error) {
	side, seated := m.sideOf(player)
	switch {
	case !seated:
		return side, errNotSeated()
	case !m.isOn():
		return side, game.T("The game starts when somebody takes <0>.", side.Other())
	}
	return side, nil
}

func (m *match) isPlaying(player game.PlayerID) bool {
	_, seated := m.sideOf(player)
	return seated && m.isOn()
}

func errNotSeated() error {
	return game.T("You are not playing. Take a seat with /chess play \\<board>.")
}

// audience returns the players and the spectators.
func (m *match) audience() []game.PlayerID {
	var all []game.PlayerID
	for _, s := range m.seated() {
		all = append(all, s.ID)
	}
	for _, v := range m.Spectators {
		all = append(all, v.ID)
	}
	return all
}

func (m *match) announce(tx game.Tx, text game.Text) {
	for _, player := range m.audience() {
		tx.Tell(player, text)
	}
}

func hint(tx game.Tx, player game.PlayerID, text game.Text) {
	tx.Emit(game.Say{Player: player, Place: game.ActionBar, Text: text})
}

// button is a label in chat that gives a chess command.
func button(label game.Text, words ...string) game.Text {
	return game.Link(game.T("<aqua>[<0>]", label), "chess "+strings.Join(words, " "))
}

// word returns a side as it is typed.
func word(side rules.Colour) string { return strings.ToLower(side.String()) }
