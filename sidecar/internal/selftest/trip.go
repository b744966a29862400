package selftest

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

// nearHome allows for a few steps, and for being put on safe ground.
const nearHome = 24

// trip is the operator's way to the stage and back.
type trip struct {
	Before  wire.ProbedPlayer `json:"before"`
	Arrived bool              `json:"arrived,omitempty"`
	// Given says that the gift may come home too, and Kept that it must.
	Given bool `json:"given,omitempty"`
	Kept  bool `json:"kept,omitempty"`
}

func (s *session) leaveHome() error {
	before, err := s.player(s.Operator.ID)
	if err != nil {
		return err
	}
	s.Trip = &trip{Before: *before}
	s.keep(parts{"visit": s.visitOf(s.Operator.ID, on(8, 1)), "hands": s.hands(1)})
	err = s.eventually(atLength, func() error { return cmp.Or(s.isOnStage(s.Operator.ID)(), s.isStashed()) })
	if s.Trip.Arrived = err == nil; err != nil {
		s.endVisit()
	}
	return err
}

func (s *session) endVisit() {
	delete(s.kept, "visit")
	delete(s.kept, "hands")
	s.show(nil)
}

func (s *session) isStashed() error {
	probed, err := s.probe()
	if err == nil && !probed.Owed {
		return errors.New("the operator's things were not put away")
	}
	return err
}

// comeHome ends the trip, and compares the operator with how they set out.
func (s *session) comeHome() error {
	s.endVisit()
	var now *wire.ProbedPlayer
	err := s.eventually(atLength, func() (err error) {
		switch now, err = s.player(s.Operator.ID); {
		case errors.Is(err, errOffline):
			return skipped("the operator was offline; they get their things at their next login")
		case err != nil:
			return err
		case now.Dead:
			return errors.New("the operator has not respawned")
		case now.Location.World != s.Trip.Before.Location.World:
			return errors.New("the operator was not taken back to their world")
		case now.Location.Point().Sub(s.Trip.Before.Location.Point()).Length() > nearHome:
			return errors.New("the operator was not taken back to where they stood")
		}
		return nil
	})
	if err == nil {
		err = s.eventually(soon, func() error {
			if now, err = s.player(s.Operator.ID); err != nil {
				return err
			}
			return s.Trip.compare(now)
		})
	}
	if s.ctx.Err() != nil {
		return err
	}
	done := s.Trip
	switch s.Trip = nil; {
	case err != nil:
		return err
	case !done.Arrived:
		return skipped("the operator never got to the scratch world")
	case len(done.Before.Items) == 0:
		return skipped("the operator carried nothing; run it again with a few items")
	}
	return nil
}

func (t *trip) compare(now *wire.ProbedPlayer) error {
	var changes []string
	slots := slices.AppendSeq(slices.Collect(maps.Keys(t.Before.Items)), maps.Keys(now.Items))
	slices.Sort(slots)
	delivered := false
	for _, slot := range slices.Compact(slots) {
		switch was, is := t.Before.Items[slot], now.Items[slot]; {
		case was == is:
		case t.Given && !delivered && is.Item == gift && is.Count == was.Count+1 && (was.Item == "" || was.Item == gift):
			delivered = true
		case was.Item == is.Item && was.Count == is.Count:
			changes = append(changes, fmt.Sprintf("the %s in slot %d has other data", was.Item, slot))
		default:
			changes = append(changes, fmt.Sprintf("slot %d had %s, and has %s", slot, describe(was), describe(is)))
		}
	}
	if t.Kept && !delivered && (hasRoom(now) || !now.Waiting) {
		changes = append(changes, "the feather that was kept has not come")
	}
	if len(now.Tokens) > 0 {
		changes = append(changes, fmt.Sprintf("the tokens %v came home too", now.Tokens))
	}
	if now.Mode != t.Before.Mode || now.Level != t.Before.Level {
		changes = append(changes, fmt.Sprintf("%s mode at level %d became %s mode at level %d", t.Before.Mode, t.Before.Level, now.Mode, now.Level))
	}
	if len(changes) == 0 {
		return nil
	}
	return errors.New(strings.Join(changes, "; "))
}

func describe(stack wire.ItemSummary) string {
	if stack.Count == 0 {
		return "nothing"
	}
	return fmt.Sprint(stack.Count, " ", stack.Item)
}

// tripAway is a trip on which the operator may go offline. It can't be made while anything else is owed to them.
func (s *session) tripAway(away func() error) error {
	if probed, err := s.probe(); err == nil && probed.Owed {
		return skipped("items are waiting for room in the operator's inventory")
	}
	if err := s.leaveHome(); err != nil {
		return err
	}
	s.mayLeave = true
	defer func() { s.mayLeave = false }()
	return s.comeHomeAfter(away())
}

// comeHomeAfter ends the trip, and returns the worse of its outcome and another.
func (s *session) comeHomeAfter(err error) error {
	if s.ctx.Err() != nil {
		return err
	}
	if home := s.comeHome(); err == nil || resultOf(home).Verdict == failed {
		return home
	}
	return err
}

func (s *session) logout() error {
	return s.tripAway(func() error {
		left := hears(s, "no logout was reported", func(q game.Quit) bool { return q.Player == s.Operator.ID })
		if err := s.task(game.T("Log out, wait a few seconds, and log in again."), left); err != nil {
			return err
		}
		return s.whileOffline()
	})
}

// whileOffline sees that the operator's file holds their own things, and waits for them to be back.
func (s *session) whileOffline() error {
	probed, err := s.probe()
	if err != nil {
		return err
	}
	s.endVisit()
	s.tester.Config.Log.Info("The self-test waits for its operator to log in again")
	back := s.await(func() error {
		_, err := s.player(s.Operator.ID)
		return err
	})
	switch {
	case probed.Player != nil:
		return skipped("the operator was back before their things could be looked at")
	case probed.Owed:
		return errors.New("the operator's things were still put away while they were offline")
	}
	return back
}

// restart returns only if the server is not restarted. Otherwise the script starts again, with afterRestart.
func (s *session) restart() error {
	probed, err := s.probe()
	if err != nil {
		return err
	}
	return s.tripAway(func() error {
		s.AwaitsRestart = probed.Started
		err := s.task(game.T("If nobody minds, stop the server, start it again, and log in."), func() error {
			return errors.New("the server did not stop")
		})
		if s.job.Err() == nil {
			s.AwaitsRestart = 0
		}
		return err
	})
}

func (s *session) afterRestart() error {
	probed, err := s.probe()
	if err != nil {
		return err
	}
	if probed.Started == s.AwaitsRestart || s.Trip == nil {
		return errOutage
	}
	return s.comeHomeAfter(s.whileOffline())
}
