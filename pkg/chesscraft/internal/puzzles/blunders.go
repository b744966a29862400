package puzzles

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/puzzle"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
)

const (
	blundersKindName = "chess-puzzle-blunders"
	offerTopic       = "offer"
	scouting         = "scout"
	refuting         = "refute"

	// The latest maxKept puzzles are kept, and at most maxWaiting blunders wait to be looked at.
	maxKept, maxWaiting = 300, 30
	blundersPerGame     = 3
	// At most scoutGames games that nobody has reviewed are looked through in each scoutInterval, with scoutNodes a position.
	scoutGames, scoutNodes = 10, 4_000
	scoutInterval          = 10 * time.Minute
	// promising is the least of the winning chances that a blunder must give away to be worth a closer look.
	promising = 0.4
)

// Found is a puzzle, and the game of this server's that it is from, if any.
type Found struct {
	puzzle.Entry
	Game int `json:"game,omitempty"`
	// Players are not given it, since they may know the answer.
	Players []game.PlayerID `json:"players,omitempty"`
}

// blunder is a move that may have a single refutation.
type blunder struct {
	Game int `json:"game"`
	// FEN is the position before the move.
	FEN  string `json:"fen"`
	Move string `json:"move"`
}

// Offer has the blunders of a finished game, which has a number in the history, looked at for puzzles.
func Offer(tx game.Tx, number int, played rules.Game, analysis computer.Analysis) {
	if found := blundersOf(number, played, analysis); len(found) > 0 {
		tx.Send(game.RoomID{Kind: blundersKindName, Name: roomName}, offerTopic, found)
	}
}

// blundersOf returns the game's first few blunders that hand the opponent a win.
func blundersOf(number int, played rules.Game, analysis computer.Analysis) (found []blunder) {
	position := played.Start()
	for ply, move := range played.Moves() {
		if ply+1 >= len(analysis) || len(found) == blundersPerGame {
			break
		}
		mover, before, after := position.Turn(), analysis[ply], analysis[ply+1]
		if computer.Judge(before, after, move, mover) == computer.Blunder && after.Score.For(mover.Other()).Chances() >= promising {
			found = append(found, blunder{number, position.FEN(), move.Coordinates()})
		}
		// It was legal when it was played.
		_, _ = position.Play(move)
	}
	return found
}

// Blunders is the room that turns the blunders of this server's games into puzzles.
type Blunders struct {
	// Kept and Waiting have the oldest first.
	Kept    []Found   `json:"kept,omitempty"`
	Waiting []blunder `json:"waiting,omitempty"`
	// Scouted is the number of the latest game that was looked through, and ScoutedAt when.
	Scouted   int       `json:"scouted,omitempty"`
	ScoutedAt time.Time `json:"scouted_at,omitzero"`

	config *Config
}

// BlundersKind returns the kind of that room.
func BlundersKind(config *Config) game.Kind[*Blunders] {
	return game.Kind[*Blunders]{Name: blundersKindName, New: func() *Blunders { return &Blunders{config: config} }}
}

// Describe implements [game.Room].
func (*Blunders) Describe(game.Scene) {}

// Handle implements [game.Room].
func (b *Blunders) Handle(tx game.Tx, event game.Event) error {
	switch event := event.(type) {
	case game.Message:
		var offered []blunder
		if err := json.Unmarshal(event.Body, &offered); err != nil {
			return err
		}
		b.enqueue(tx, offered)
	case game.Finished:
		if event.Name == scouting {
			scouted, _ := event.Result.([]blunder)
			b.enqueue(tx, scouted)
		} else if len(b.Waiting) > 0 {
			if line, ok := event.Result.(puzzle.Line); ok {
				b.keep(tx, line, b.Waiting[0].Game)
			}
			b.Waiting = b.Waiting[1:]
			b.refuteNext(tx)
		}
	case game.Resumed:
		b.refuteNext(tx)
	}
	return nil
}

func (b *Blunders) enqueue(tx game.Tx, offered []blunder) {
	idle := len(b.Waiting) == 0
	for _, each := range offered {
		if b.config.FromGames && len(b.Waiting) < maxWaiting && !slices.Contains(b.Waiting, each) {
			b.Waiting = append(b.Waiting, each)
		}
	}
	if idle {
		b.refuteNext(tx)
	}
}

func (b *Blunders) refuteNext(tx game.Tx) {
	if len(b.Waiting) == 0 {
		return
	}
	next, pool := b.Waiting[0], b.config.Venues.Match.Computer
	tx.Go(refuting, func(ctx context.Context) any {
		position, err := rules.FromFEN(next.FEN)
		if err != nil {
			return nil
		}
		move, err := position.Parse(next.Move)
		if err != nil {
			return nil
		}
		if line, ok, err := puzzle.Refute(ctx, pool, position, move); ok && err == nil {
			return line
		}
		return nil
	})
}

func (b *Blunders) keep(tx game.Tx, line puzzle.Line, number int) {
	found := Found{Entry: puzzle.Entry{ID: line.ID(), Puzzle: line.Puzzle()}, Game: number}
	if slices.ContainsFunc(b.Kept, func(kept Found) bool { return kept.ID == found.ID }) {
		return
	}
	played, _ := history.Topic().In(tx).Game(number)
	for _, entrant := range played.Result.Players {
		if entrant.ID != "" {
			found.Players = append(found.Players, entrant.ID)
		}
	}
	b.Kept = append(b.Kept[max(len(b.Kept)+1-maxKept, 0):], found)
}

// scout has the latest games looked through quickly for blunders, unless that was done a short while ago.
// It runs when somebody asks for a puzzle, so a server where nobody does spends nothing on it.
func (b *Blunders) scout(tx game.Tx) {
	if tx.Now().Sub(b.ScoutedAt).Abs() < scoutInterval {
		return
	}
	games := slices.DeleteFunc(history.Topic().In(tx).Latest(standings.Filter{}, scoutGames), func(g history.Game) bool { return g.Number <= b.Scouted })
	if len(games) == 0 {
		return
	}
	b.Scouted, b.ScoutedAt = games[0].Number, tx.Now()
	tx.Go(scouting, func(ctx context.Context) any {
		// The server's own pool would take a hundred times as long, and keep reviews waiting.
		quick, err := computer.Config{AnalysisNodes: scoutNodes}.New(nil)
		if err != nil {
			return nil
		}
		defer quick.Close()
		var found []blunder
		for _, g := range games {
			var played rules.Game
			if json.Unmarshal(g.Result.Game, &played) == nil {
				// It fails only if the work is called off, and then finds nothing.
				analysis, _ := quick.Analyse(ctx, played)
				found = append(found, blundersOf(g.Number, played, analysis)...)
			}
		}
		return found
	})
}
