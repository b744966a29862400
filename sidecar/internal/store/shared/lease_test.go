package shared

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
)

func lease(t *testing.T, conn *nats.Conn, lastTerm uint64) (*Store, uint64, error) {
	s := open(t, conn)
	term, err := s.TakeLease(t.Context(), Claim{LastTerm: lastTerm, Now: time.Now, Busy: func() error { return errBusy }})
	if err == nil {
		_, err = s.Load()
	}
	return s, term, err
}

var errBusy = errors.New("busy")

func TestASidecarFrozenPastItsLeaseCanWriteNothing(t *testing.T) {
	t.Parallel()
	conn := startNATS(t)
	frozen, old, err := lease(t, conn, 0)
	check(t, err)
	check(t, frozen.Save(room(0), []byte("before"), blob("oak")))

	successor, term, err := lease(t, conn, 0)
	check(t, err)

	for what, err := range map[string]error{
		"a save":     frozen.Save(room(0), []byte("late"), nil),
		"a new room": frozen.Save(room(1), []byte("late"), nil),
		"a deletion": frozen.Delete(room(0)),
		"a blob":     frozen.Save(room(0), []byte("late"), blob("elm")),
		"a renewal":  frozen.KeepLease(t.Context()),
	} {
		if !errors.Is(err, ErrDeposed) {
			t.Errorf("%s: got %v", what, err)
		}
	}
	frozen.ReleaseLease()
	rooms, err := successor.Load()
	check(t, err)
	if term <= old || len(rooms) != 1 || string(rooms[room(0)]) != "before" {
		t.Errorf("term %d follows %d, with %q", term, old, rooms)
	}
	if style, err := successor.LoadBlob(room(0), "style"); string(style) != "oak" {
		t.Errorf("the blob is %q (%v)", style, err)
	}

	check(t, successor.Save(room(0), []byte("after"), nil))
	frozen.purge("pad.r0")
	if rooms, err := successor.Load(); string(rooms[room(0)]) != "after" {
		t.Errorf("a late purge left %q (%v)", rooms, err)
	}
}

func TestALeaseThatIsKeptGoesOnlyToItsOwnHolder(t *testing.T) {
	t.Parallel()
	conn := startNATS(t)
	holder, term, err := lease(t, conn, 0)
	check(t, err)
	deposed := make(chan error)
	go func() { deposed <- holder.KeepLease(t.Context()) }()

	if _, _, err := lease(t, conn, term-1); !errors.Is(err, errBusy) {
		t.Errorf("a stranger got %v", err)
	}
	_, _, err = lease(t, conn, term)
	check(t, err)
	if err := <-deposed; !errors.Is(err, ErrDeposed) {
		t.Errorf("the holder got %v", err)
	}
}

func TestACrashWhileTakingTheLeaseLeavesItTheSidecarsOwn(t *testing.T) {
	for name, crash := range map[string]error{"before the write": errors.New("killed"), "after the write": nil} {
		conn := startNATS(t)
		_, first, err := lease(t, conn, 0)
		check(t, err)
		claim := Claim{LastTerm: first, Now: time.Now}
		take := func(ctx context.Context, crash error) error {
			claim.Bid = func(own, term uint64) error {
				claim.LastTerm, claim.LastBid = own, term
				return crash
			}
			_, err := open(t, conn).TakeLease(ctx, claim)
			return err
		}
		_ = take(t.Context(), crash)

		// With a context that is done, it can't wait for the lease to run out.
		impatient, cancel := context.WithCancel(t.Context())
		cancel()
		if err := take(impatient, nil); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestALostAcknowledgementDoesNotCostTheLease(t *testing.T) {
	s, _, err := lease(t, startNATS(t), 0)
	check(t, err)
	acknowledged := s.revision
	check(t, s.Save(room(0), []byte("one"), nil))
	s.revision = acknowledged
	check(t, s.Save(room(0), []byte("two"), nil))
}

func TestLeasesRiseWhenTheClockGoesBack(t *testing.T) {
	conn := startNATS(t)
	for _, start := range []struct {
		now  int64
		want uint64
	}{{5000, 5000}, {1000, 5001}, {9000, 9000}} {
		s := open(t, conn)
		if got, err := s.TakeLease(t.Context(), Claim{Now: func() time.Time { return time.UnixMilli(start.now) }}); err != nil || got != start.want {
			t.Errorf("at %d: got %d (%v), want %d", start.now, got, err, start.want)
		}
		s.ReleaseLease()
	}
}
