package selftest

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

const (
	maxEvents   = 256
	maxProblems = 20
	lookGap     = 100 * time.Millisecond
	// settling is how long another plugin is given to undo something, or a stray click to arrive.
	settling = time.Second
	// maxWait bounds the looks of one wait, each of which a stuck server can hold up.
	maxWait = 2 * time.Minute
)

// Patience is counted in looks and not in seconds. Most looks take a tick, so a slow server gets longer.
const (
	soon = 50
	// atLength is for what needs the disk, or chunks that are not loaded.
	atLength = 500
)

// session is one run of the script. Only tester, job, cancel and events are for other goroutines.
type session struct {
	progress
	tester *Tester
	call   game.Call
	// job ends in an outage, and ctx also when the checks end early.
	job, ctx context.Context
	cancel   context.CancelCauseFunc
	events   chan any

	// kept are the parts that stay from check to check, and shown are the present check's.
	kept, shown parts
	// heard is what has happened during the present check, and has not been taken.
	heard []any
	// serial numbers questions and errands.
	serial int
	// mayLeave says that the operator's logging out ends nothing.
	mayLeave bool
	marked   bool
	clock    clockReading
	// sights and recruited are the answers to questions that several checks share.
	sights, recruited *error
	witness           game.Player
}

// commit saves the progress, shows the parts, and does whatever else is asked in the same transaction.
func (s *session) commit(also ...func(game.Tx)) {
	if s.job.Err() != nil {
		return
	}
	err := s.tester.kind().Update(s.call, roomName, func(r *room, tx game.Tx) error {
		r.progress, r.parts = s.clone(), maps.Clone(s.kept)
		maps.Copy(r.parts, s.shown)
		r.Revision++
		for _, do := range also {
			do(tx)
		}
		return nil
	})
	if err != nil {
		s.cancel(skipped("the self-test's room could not be saved: " + err.Error()))
	}
}

// show replaces the present check's parts.
func (s *session) show(these parts) {
	s.shown = these
	s.commit()
}

func (s *session) keep(these parts) {
	maps.Copy(s.kept, these)
	s.commit()
}

func (s *session) emit(effect game.Effect) { s.commit(func(tx game.Tx) { tx.Emit(effect) }) }

func (s *session) tell(player game.Player, text game.Text) {
	s.emit(game.Say{Player: player.ID, Place: game.Chat, Text: text})
}

// pause listens for a while. It fails if the checks are to end.
func (s *session) pause(length time.Duration) error {
	for over := time.After(length); ; {
		select {
		case event := <-s.events:
			s.hear(event)
		case <-over:
			return nil
		case <-s.ctx.Done():
			return context.Cause(s.ctx)
		}
	}
}

func (s *session) hear(event any) {
	switch event := event.(type) {
	case game.Quit:
		if event.Player == s.Operator.ID && !s.mayLeave {
			s.cancel(errLoggedOut)
		}
	case game.Marked:
		s.marked = true
	case volunteer:
		s.enlist(event.Player)
	case wire.Problem:
		if line := event.Key + ": " + event.Reason; len(s.Problems) < maxProblems && !slices.Contains(s.Problems, line) {
			s.Problems = append(slices.Clip(s.Problems), line)
		}
	}
	s.heard = append(s.heard[max(0, len(s.heard)-maxEvents):], event)
}

// take removes and returns the first event of a type that is wanted. A nil wanted takes any.
func take[E any](s *session, wanted func(E) bool) (event E, found bool) {
	for i, each := range s.heard {
		if event, ok := each.(E); ok && (wanted == nil || wanted(event)) {
			s.heard = slices.Delete(s.heard, i, i+1)
			return event, true
		}
	}
	return event, false
}

// hears returns a look that waits for an event, and until then gives a complaint.
func hears[E any](s *session, complaint string, wanted func(E) bool) func() error {
	return func() error {
		if _, found := take(s, wanted); found {
			return nil
		}
		// Only this keeps the count of looks in step with the server's ticks.
		_, err := s.probe()
		return errors.Join(errors.New(complaint), err)
	}
}

// final is a look's complaint that no waiting will mend.
type final struct{ error }

func (f final) Unwrap() error { return f.error }

func isSettled(err error) bool {
	return err == nil || errors.As(err, new(final)) || errors.As(err, new(skipped))
}

// eventually repeats a look until it has no complaint, and otherwise returns its last.
func (s *session) eventually(looks int, look func() error) error {
	for deadline := time.Now().Add(maxWait); ; looks-- {
		complaint := look()
		if isSettled(complaint) || looks <= 1 || time.Now().After(deadline) {
			return complaint
		}
		if err := s.pause(lookGap); err != nil {
			return err
		}
	}
}

// command has the console give a command.
func (s *session) command(format string, args ...any) error {
	s.serial++
	key := fmt.Sprintf("errand/%d/%d", s.Since, s.serial)
	s.keep(parts{key: game.Errand{Command: fmt.Sprintf(format, args...)}})
	defer delete(s.kept, key)
	return s.eventually(atLength, hears(s, "the console's command was never run", func(done game.Done) bool { return done.Key == key }))
}
