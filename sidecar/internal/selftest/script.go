package selftest

import (
	"context"
	"errors"
	"fmt"
	"maps"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/pkg/game"
)

// skipped is the error of a check that could not be made, and says why.
type skipped string

func (s skipped) Error() string { return string(s) }

// The ways in which a self-test ends early.
const (
	errCancelled skipped = "the self-test was cancelled"
	errLoggedOut skipped = "the operator logged out"
	errIgnored   skipped = "the self-test ended for want of an answer"
	errOutage    skipped = "the self-test was cut short, as the server or the sidecar stopped"
)

// run is the room's slow work. If an outage has ended an earlier run of it, it only clears up and reports.
func (t *Tester) run(call game.Call) any {
	t.running.Lock()
	defer t.running.Unlock()
	s := &session{tester: t, call: call, job: engine.ContextOf(call), events: make(chan any, maxEvents), kept: parts{}}
	s.ctx, s.cancel = context.WithCancelCause(s.job)
	defer s.cancel(nil)
	err := t.kind().Read(call, roomName, func(r *room, _ game.RoomView) error {
		s.progress = r.clone()
		return nil
	})
	if err != nil {
		return nil
	}
	t.latest.Store(s)
	if s.Begun {
		s.cancel(errOutage)
	}
	s.Begun = true
	for _, c := range checks() {
		if s.ctx.Err() == nil {
			s.make(c)
		}
	}
	s.finish()
	return nil
}

func (s *session) make(c check) {
	s.shown, s.heard = nil, nil
	err := s.obstacle(c)
	if err == nil {
		err = c.run(s)
	}
	if s.ctx.Err() == nil {
		s.record(c.id, err)
	}
}

// obstacle says why a check can't be made, if it can't.
func (s *session) obstacle(c check) error {
	switch needed := s.Results[c.needs]; {
	case c.person && !s.Operator.IsPlayer():
		return skipped("it needs a player, and the console began the self-test")
	case c.needs == "" || needed.Verdict == passed:
		return nil
	case needed.Verdict == failed:
		return skipped(fmt.Sprintf("it needs the check %q, which failed", c.needs))
	default:
		return skipped(needed.Reason)
	}
}

// finish runs however the checks ended. Only an outage stops it, and it then starts again.
func (s *session) finish() {
	var early skipped
	if cause := context.Cause(s.ctx); cause != nil && !errors.As(cause, &early) {
		early = errOutage
	}
	s.ctx, s.mayLeave, s.shown = s.job, true, nil
	s.commit(dismissGuest)
	if s.AwaitsRestart != 0 && early == errOutage {
		err := s.afterRestart()
		s.AwaitsRestart = 0
		s.record(restartCheck, err)
	}
	if s.Trip != nil {
		_, known := s.Results[inventoryCheck]
		if err := s.comeHome(); !known || resultOf(err).Verdict == failed {
			s.record(inventoryCheck, err)
		}
	}
	for _, c := range lastChecks() {
		s.make(c)
	}
	var cutShort skipped
	for _, c := range checks() {
		if _, known := s.Results[c.id]; !known {
			s.Results[c.id], cutShort = resultOf(early), early
		}
	}
	if s.job.Err() == nil {
		s.report(cutShort)
	}
}

func (s *session) record(id string, err error) {
	s.Results[id] = resultOf(err)
	s.commit(func(tx game.Tx) {
		if s.Operator.IsPlayer() && s.Results[id].Verdict != notMade {
			tx.Emit(game.Say{Player: s.Operator.ID, Place: game.ActionBar, Text: result{Verdict: s.Results[id].Verdict}.line(id)})
		}
	})
}

// clone shares nothing that the script changes in place.
func (p progress) clone() progress {
	results := map[string]result{}
	maps.Copy(results, p.Results)
	p.Results = results
	if p.Trip != nil {
		p.Trip = new(*p.Trip)
	}
	return p
}
