// Package selftest is /parlor selftest. It tries every kind of part in a scratch world,
// reads back what the server did, and writes a report. It must not import any game.
//
// The checks are a script that runs as a room's slow work. What they show is never saved,
// so after any crash the room's scene is empty: the operator goes home and the worlds are deleted.
package selftest

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

const (
	permission = "parlor.selftest"
	// ReportFile is in the data folder, and holds the latest report.
	ReportFile = "selftest.txt"
)

// Bridge is the sidecar's link to the server.
type Bridge interface {
	Probe(context.Context, wire.Probe) (*wire.Probed, error)
	// Bridge returns how the bridge introduced itself, or nil.
	Bridge() *wire.Hello
}

// Config is what a [Tester] needs of the sidecar.
type Config struct {
	// Dir is the data folder.
	Dir     string
	Version string
	Log     *slog.Logger
	Bridge  Bridge
}

// Tester runs one self-test at a time.
type Tester struct {
	// Config may be set only while no engine runs the tester's rooms.
	Config Config

	// running keeps a script from starting before one that an outage cut short has returned.
	running sync.Mutex
	latest  atomic.Pointer[session]
}

// AddTo returns the sidecar's own game with the self-test's rooms, commands and mark.
func (t *Tester) AddTo(g game.Game) game.Game {
	verdict, question := game.ChoiceArg(yes, no, skip), game.IntArg("question", 1, 9999)
	g.Rooms = append(g.Rooms, t.kind(), guestKind())
	g.Permissions = append(g.Permissions, game.Permission{Node: permission, Grant: game.Operators, Description: "Run the self-test"})
	g.Marks = append(g.Marks, game.Mark{Tag: markTag, Run: func(_ game.Call, marked game.Marked) error {
		t.tell(marked)
		return nil
	}})
	g.Commands = append(g.Commands, game.Command{
		Name: "parlor selftest", Help: "Try everything that Parlor does, in a scratch world", Permission: permission,
		Run: t.start,
	}, game.Command{
		Name: "parlor selftest answer", Help: "Answer the self-test's question", Permission: permission,
		Run: func(call game.Call) error {
			return t.pass(answer{by: call.Sender().ID, verdict: verdict.Get(call), question: question.Get(call)})
		},
	}.With(verdict, question.Optional()), game.Command{
		Name: "parlor selftest join", Help: "Be the self-test's second player", Permission: permission, PlayersOnly: true,
		Run: func(call game.Call) error { return t.pass(volunteer{call.Sender().Player}) },
	}, game.Command{
		Name: "parlor selftest cancel", Help: "End the self-test, and report what it has found", Permission: permission,
		Run: t.cancel,
	})
	return g
}

// OnProblem takes the bridge's word that it could not carry out a part.
func (t *Tester) OnProblem(problem wire.Problem) {
	if isOurs(problem.Key) {
		t.tell(problem)
	}
}

func (t *Tester) start(call game.Call) error {
	sender := call.Sender()
	if err := sender.Hindrance.Refusal(); err != nil {
		return err
	}
	err := t.kind().Create(call, roomName, func(r *room, tx game.Tx) error {
		r.Operator, r.Since = sender, tx.Now().UnixMilli()
		if sender.IsPlayer() && tx.Claim(sender.ID) != nil {
			return game.T("Leave your game before you run the self-test.")
		}
		tx.GoCall(scriptJob, t.run)
		return nil
	})
	switch {
	case errors.Is(err, game.ErrRoomExists):
		return game.T("A self-test is under way. /parlor selftest cancel ends it.")
	case err != nil:
		return err
	case sender.IsPlayer():
		call.Reply(game.T("The self-test has begun. It will take you to a scratch world, put your things away, and ask for a few clicks. /parlor selftest cancel ends it."))
	default:
		call.Reply(game.T("The self-test has begun, without the checks that need a player. Its results will be in the log, and in <0>.", t.reportPath()))
	}
	return nil
}

func (t *Tester) cancel(call game.Call) error {
	s := t.live()
	if s == nil {
		return errNotRunning()
	}
	s.cancel(errCancelled)
	call.Reply(game.T("The self-test is clearing up."))
	return nil
}

func (t *Tester) pass(event any) error {
	if !t.tell(event) {
		return errNotRunning()
	}
	return nil
}

// tell hands the script something that has happened, and reports whether there is a script.
func (t *Tester) tell(event any) bool {
	s := t.live()
	if s != nil {
		select {
		case s.events <- event:
		default: // Only a flood fills it, and a room must not wait.
		}
	}
	return s != nil
}

func (t *Tester) live() *session {
	if s := t.latest.Load(); s != nil && s.job.Err() == nil {
		return s
	}
	return nil
}

func errNotRunning() error { return game.T("No self-test is under way. /parlor selftest starts one.") }
