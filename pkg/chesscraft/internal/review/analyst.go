package review

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

const (
	analystKind = "chess-analyst"
	// requestTopic is for messages with the number of the game that a board wants analysed, or 0 for none.
	requestTopic = "chess-analysis-request"
	// analysing names the analyst's timer and its slow work.
	analysing = "analyse"
	// analysisDelay comes before each analysis, so that a game which is opened and left at once costs nothing.
	analysisDelay = time.Second
)

// Kind returns the kind of the one room that has games analysed.
func Kind(config *Config) game.AnyKind {
	return game.Kind[*analyst]{Name: analystKind, Version: 1, New: func() *analyst { return &analyst{config: config} }}
}

func requestAnalysis(tx game.Tx, number int) {
	tx.Send(game.RoomID{Kind: analystKind, Name: "analyst"}, requestTopic, number)
}

func withdrawRequest(tx game.Tx) { requestAnalysis(tx, 0) }

// analyst has one game analysed at a time, in the order asked for, and each only once. A board has at most one
// request, which ends with its review, so nobody can pile up work. An analysis that has begun runs to its end.
type analyst struct {
	Requests []request `json:"requests,omitempty"`
	// Busy says that a game is being analysed, or is about to be.
	Busy bool `json:"busy,omitempty"`
	// Current is the number of the game that was last taken up.
	Current int `json:"current,omitempty"`

	config *Config
}

type request struct {
	Board game.RoomID `json:"board"`
	Game  int         `json:"game"`
}

// task is a game that needs analysing, and then its analysis.
type task struct {
	number int
	played rules.Game
	// helpful are the plies that could help a game in progress.
	helpful  []int
	analysis computer.Analysis
}

// Describe implements [game.Room].
func (*analyst) Describe(game.Scene) {}

// Handle implements [game.Room].
func (a *analyst) Handle(tx game.Tx, event game.Event) error {
	switch event := event.(type) {
	case game.Message:
		asked := request{Board: event.From}
		if err := json.Unmarshal(event.Body, &asked.Game); err != nil {
			return err
		}
		if a.enqueue(asked); !a.Busy {
			a.schedule(tx)
		}
	case game.Resumed:
		a.schedule(tx)
	case game.Timer:
		a.prepare(tx)
	case game.Finished:
		t, wanted := event.Result.(task)
		if wanted && t.analysis == nil {
			a.analyse(tx, t)
			return nil
		}
		if wanted {
			a.keep(tx, t)
		}
		a.Requests = slices.DeleteFunc(a.Requests, func(r request) bool { return r.Game == a.Current })
		a.schedule(tx)
	}
	return nil
}

func (a *analyst) enqueue(asked request) {
	if slices.Contains(a.Requests, asked) {
		return
	}
	a.Requests = slices.DeleteFunc(a.Requests, func(r request) bool { return r.Board == asked.Board })
	if asked.Game != 0 {
		a.Requests = append(a.Requests, asked)
	}
}

func (a *analyst) schedule(tx game.Tx) {
	if a.Busy = len(a.Requests) > 0; a.Busy {
		tx.After(analysing, analysisDelay)
	}
}

// prepare reads the first game that is asked for, which finishes with no task if it has an analysis already.
func (a *analyst) prepare(tx game.Tx) {
	if a.Busy = len(a.Requests) > 0; !a.Busy {
		return
	}
	a.Current = a.Requests[0].Game
	config, number := a.config, a.Current
	tx.GoCall(analysing, func(call game.Call) any {
		finished, _ := history.Topic().In(call).Game(number)
		played, err := movesOf(finished)
		if _, kept := AnalysisOf(call, number, &played); kept || err != nil {
			return nil
		}
		return task{number: number, played: played, helpful: config.liveGames(call).helpedBy(&played)}
	})
}

func (a *analyst) analyse(tx game.Tx, t task) {
	pool := a.config.Match.Computer
	tx.Go(analysing, func(ctx context.Context) any {
		var err error
		if t.analysis, err = pool.Analyse(ctx, t.played); err != nil {
			return err
		}
		return t
	})
}

func (a *analyst) keep(tx game.Tx, t task) {
	Topic().Record(tx, Kept{Game: t.number, Analysis: t.analysis})
	marks := judge(&t.played, t.analysis)
	if !slices.ContainsFunc(t.helpful, func(ply int) bool { return marks[ply] == computer.Blunder }) {
		a.config.Analysed(tx, t.number, t.played, t.analysis)
	}
}
