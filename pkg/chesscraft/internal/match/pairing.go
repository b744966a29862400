package match

import (
	"encoding/json"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/lobby"
)

// Pairing is a game that needs only a board: one that has been agreed on, a tournament's, or an adjourned one.
type Pairing struct {
	// Players is indexed by side, unless lots are to be drawn.
	Players  [2]history.Entrant `json:"players"`
	DrawLots bool               `json:"draw_lots,omitempty"`
	// Game and Clock are as they stand. For a new game, use [rules.NewClock].
	Game    rules.Game  `json:"game"`
	Clock   rules.Clock `json:"clock"`
	Unrated bool        `json:"unrated,omitempty"`
	// OverLimit keeps a game unrated that was announced so, for the daily limit on rated games.
	OverLimit bool   `json:"over_limit,omitempty"`
	Origin    Origin `json:"origin,omitzero"`

	// The rest is set for a game that has been adjourned. Board is where that happened.
	Board     string    `json:"board,omitempty"`
	Started   time.Time `json:"started,omitzero"`
	Takebacks int       `json:"takebacks,omitempty"`
	Hints     int       `json:"hints,omitempty"`
	Rewound   bool      `json:"rewound,omitempty"`
	// Private says that Board is.
	Private bool `json:"private,omitempty"`
}

// People returns the players who are not the computer.
func (p *Pairing) People() (people []game.Player) {
	for _, e := range p.Players {
		if e.Level == "" {
			people = append(people, e.Player)
		}
	}
	return people
}

// HasComputer reports whether the computer has a side.
func (p *Pairing) HasComputer() bool { return len(p.People()) < len(p.Players) }

// Result describes the game as it stands, with no outcome.
func (p *Pairing) Result() (history.Result, error) {
	moves, err := json.Marshal(p.Game)
	return history.Result{
		Board: p.Board, Started: p.Started, Players: p.Players, Control: p.Clock.Control, Contested: chat.StartsAsUsual(&p.Game),
		Unrated: p.Unrated, OverLimit: p.OverLimit, Takebacks: p.Takebacks, Hints: p.Hints, Tournament: p.Origin.Tournament,
		Private: p.Private, Game: moves,
	}, err
}

// Origin is the room that booked a game, and is sent a [Report] on it.
type Origin struct {
	Room game.RoomID `json:"room"`
	// Game is that room's own number for it.
	Game int `json:"game"`
	// Tournament is the name of the tournament, if the room is one. Any other room hears nothing after the start.
	Tournament string `json:"tournament,omitempty"`
}

// ReportTopic is the topic of the messages that carry a [Report].
const ReportTopic = "chess-report"

// Report tells an [Origin] what has become of its game.
type Report struct {
	Game  int   `json:"game"`
	State State `json:"state"`
	// Board is where it is played, if it has started.
	Board string `json:"board,omitempty"`
	// Outcome and Plies are those of a finished game.
	Outcome rules.Outcome `json:"outcome,omitzero"`
	Plies   int           `json:"plies,omitempty"`
	// Absent says, by side, who is to blame for an unfinished game.
	Absent [2]bool `json:"absent"`
}

// State is how far a game has got.
type State string

// The states. A tournament hears one of the last two of each game that it books.
const (
	Started    State = "started"
	Finished   State = "finished"
	Unfinished State = "unfinished"
)

// Tell sends a report to the origin, if there is one.
func (o Origin) Tell(tx game.Tx, r Report) {
	if r.Game = o.Game; o != (Origin{}) {
		tx.Send(o.Room, ReportTopic, r)
	}
}

// Pairing returns the game that is on.
func (m *Match) Pairing(view game.View) Pairing {
	p := Pairing{
		Game: m.Game, Clock: m.Clock, Unrated: m.Unrated, OverLimit: m.OverLimit, Origin: m.Origin,
		Board: view.Room().Name, Started: m.Started, Takebacks: m.Takebacks, Hints: m.Hints, Rewound: m.Rewound, Private: m.Options.Private,
	}
	for side, s := range m.Seats {
		p.Players[side] = history.Entrant{Player: s.Player, Level: s.Level}
	}
	return p
}

// Begin seats a pairing's players, and starts or resumes their game. Nobody else may have a seat.
func (m *Match) Begin(tx game.Tx, p Pairing) error {
	if p.HasComputer() && m.Options.NoComputer {
		return errNoComputer(tx)
	}
	if p.DrawLots && tx.Rand().IntN(2) == 0 {
		p.Players[0], p.Players[1] = p.Players[1], p.Players[0]
	}
	m.endStudy(tx)
	m.QueueFirst = m.QueueFirst && !m.IsEmpty() || p.Origin.Tournament != ""
	var seats [2]*Seat
	for side, e := range p.Players {
		if e.Level != "" {
			seats[side] = &Seat{Visitor: lobby.Visitor{Player: game.Player{Name: e.Phrase().String()}}, Level: e.Level}
			continue
		}
		if !tx.Online(e.ID) {
			return game.T("<0> is no longer online.", e.Name)
		}
		if err := lobby.Claim(tx, e.ID, ErrElsewhere); err != nil {
			return err
		}
		// One who waited alone at this side stays as they are.
		if seats[side] = m.Seats[side]; !p.HasComputer() || seats[side] == nil {
			seats[side] = &Seat{Visitor: m.arrival(tx, e.Player)}
		}
		m.remove(e.ID)
	}
	m.Seats, m.Game, m.Clock, m.Unrated, m.OverLimit = seats, p.Game, p.Clock, p.Unrated, p.OverLimit
	m.Rewound = p.Rewound
	p.Origin.Tell(tx, Report{State: Started, Board: tx.Room().Name})
	if p.Origin.Tournament != "" {
		m.Origin = p.Origin
	}
	m.start(tx)
	if !p.Started.IsZero() {
		m.Started, m.Takebacks, m.Hints = p.Started, p.Takebacks, p.Hints
	}
	return nil
}

func (m *Match) start(tx game.Tx) {
	m.Started, m.Takebacks, m.Hints, m.Guest, m.Shown = tx.Now(), 0, 0, nil, nil
	tx.Cancel(holdTimer)
	white, black := m.Seats[rules.White], m.Seats[rules.Black]
	rated := !m.Unrated && !m.OverLimit && !m.hasComputer() && chat.StartsAsUsual(&m.Game)
	if rated && !history.MayRate(tx, white.ID, black.ID, m.config.RatedGamesPerPair) {
		m.OverLimit, rated = true, false
		tx.Tell(white.ID, chat.NoRatedGamesLeft())
		tx.Tell(black.ID, chat.NoRatedGamesLeft())
	}
	for side, s := range m.Seated() {
		m.Seats[side].Menu = NoMenu
		tx.CloseWindow(s.ID)
		if other := m.Seats[side.Other()]; m.Game.Plies() > 0 || m.Rewound {
			tx.Tell(s.ID, game.T("<green>The game goes on. You are <0> against <1>, and it is <2>'s move.", side, other, m.Game.Turn()))
		} else {
			tx.Tell(s.ID, game.T("<green>The game has started. You are <0> against <1>, and <2> moves first.", side, other, m.Game.Turn()))
		}
		tx.Tell(s.ID, game.T("<gray><0>", chat.DescribeTerms(&m.Game, m.Clock, rated)))
		tx.Tell(s.ID, m.venue.HowToPlay())
	}
	for _, v := range m.Spectators {
		m.introduce(tx, v.ID)
	}
	chat.Sound(tx, chat.StartSound, m.Audience()...)
	m.beginTurn(tx)
}
