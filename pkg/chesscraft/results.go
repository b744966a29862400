package chesscraft

import (
	"encoding/json"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/phrase"
)

const resultsTopic = "chess"

// result is a finished game, as it is kept for good.
type result struct {
	Board   string    `json:"board"`
	Started time.Time `json:"started"`
	Ended   time.Time `json:"ended"`
	// Players is indexed by side.
	Players [2]entrant        `json:"players"`
	Control rules.TimeControl `json:"control"`
	Outcome rules.Outcome     `json:"outcome"`
	// Contested games began from the usual position, and were not lost on time or by absence before both sides had moved.
	Contested bool `json:"contested"`
	Takebacks int  `json:"takebacks,omitempty"`
	// Game is a [rules.Game], which is replayed only when its moves are wanted.
	Game json.RawMessage `json:"game,omitempty"`
}

type entrant struct {
	game.Player
	Level computer.Level `json:"level,omitempty"`
}

// Phrase implements [phrase.Phraser].
func (e entrant) Phrase() *phrase.Phrase { return shownName(e.Name, e.Level) }

func (r result) isBetweenPeople() bool {
	return r.Players[rules.White].Level == "" && r.Players[rules.Black].Level == ""
}

func (r result) isRated() bool { return r.Contested && r.isBetweenPeople() }

// result describes the game that is on, with no end yet.
func (m *match) result(tx game.Tx) (result, error) {
	r := result{Board: tx.Room().Name, Started: m.Started, Control: m.Clock.Control, Takebacks: m.Takebacks}
	for side, s := range m.Seats {
		r.Players[side] = entrant{s.Player, s.Level}
	}
	var err error
	r.Game, err = json.Marshal(m.Game)
	return r, err
}

// report keeps a finished game, and has the club pass it on. Neither depends on what the board does next.
func (m *match) report(tx game.Tx, outcome rules.Outcome) error {
	r, err := m.result(tx)
	if err != nil {
		return err
	}
	walkover := m.Game.Plies() < 2 && (outcome.Ending == rules.FlagFall || outcome.Ending == rules.Abandonment)
	r.Ended, r.Outcome, r.Contested = tx.Now(), outcome, startsAsUsual(&m.Game) && !walkover
	tx.Record(resultsTopic, r)
	r.Game = nil
	tx.Send(game.RoomID{Kind: clubKind, Name: clubName}, resultsTopic, r)
	tx.Send(game.RoomID{Kind: hallKind, Name: hallName}, resultsTopic, nil)
	return nil
}

// history is every finished game, and what follows from them.
type history struct {
	games   []pastGame
	records map[game.PlayerID]*record
}

type pastGame struct {
	result
	// number counts from 1, and ratings are those before the game, or 0 for the computer.
	number  int
	ratings [2]int
}

// record is how one person has done.
type record struct {
	name               string
	rating, rated      int
	people, ofComputer tally
}

type tally struct{ won, drawn, lost int }

func readHistory(from game.Archive) (history, error) {
	h := history{records: map[game.PlayerID]*record{}}
	kept, err := from.Results(resultsTopic)
	if err != nil {
		return h, err
	}
	for _, data := range kept {
		var r result
		if err := json.Unmarshal(data, &r); err != nil {
			return h, err
		}
		h.add(r)
	}
	return h, nil
}

func (h *history) add(r result) {
	past := pastGame{result: r, number: len(h.games) + 1, ratings: h.ratingsOf(r)}
	h.games = append(h.games, past)
	after := past.ratings
	if r.isRated() {
		after[rules.White], after[rules.Black] = rules.Rate(after[rules.White], after[rules.Black], r.Outcome)
	}
	for side, e := range r.Players {
		if e.Level != "" {
			continue
		}
		if h.records[e.ID] == nil {
			h.records[e.ID] = &record{}
		}
		own := h.records[e.ID]
		own.name, own.rating = e.Name, after[side]
		if r.isRated() {
			own.rated++
		}
		if r.isBetweenPeople() {
			own.people.count(r.Outcome, rules.Colour(side))
		} else {
			own.ofComputer.count(r.Outcome, rules.Colour(side))
		}
	}
}

// ratingsOf returns the present ratings of a game's players.
func (h *history) ratingsOf(r result) (ratings [2]int) {
	for side, e := range r.Players {
		if own := h.records[e.ID]; own != nil {
			ratings[side] = own.rating
		} else if e.Level == "" {
			ratings[side] = rules.InitialRating
		}
	}
	return ratings
}

func (t *tally) count(outcome rules.Outcome, side rules.Colour) {
	switch {
	case outcome.Drawn():
		t.drawn++
	case outcome.Winner == side:
		t.won++
	default:
		t.lost++
	}
}
