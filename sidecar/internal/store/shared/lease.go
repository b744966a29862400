package shared

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"time"
)

const (
	renewEvery = time.Second
	// leaseLife is how long a lease may go unrenewed before another sidecar takes it.
	leaseLife  = 5 * time.Second
	watchEvery = 250 * time.Millisecond
	// released follows the term in a lease that its holder has given up.
	released = " released"
)

// ErrDeposed refuses a write of a sidecar whose lease another has taken.
var ErrDeposed = errors.New("another sidecar has taken over this server")

// Claim is a sidecar's bid for its server's lease.
type Claim struct {
	// LastTerm is the term that it held last. If that is still the lease, it is reclaimed at once.
	LastTerm uint64
	// LastBid is the term that it last tried to take, and may have. It is reclaimed likewise.
	LastBid uint64
	// Bid, if set, is told of a new term before that is written, and of the one that it is to replace if that is the sidecar's own.
	Bid func(own, term uint64) error
	Now func() time.Time
	// Busy is called each time that another sidecar proves to be alive. An error ends the wait.
	Busy func() error
}

// Next returns the term that follows one. Terms start from the time of day, so they still rise after a restore from a backup.
func (c Claim) Next(last uint64) uint64 { return max(last+1, uint64(c.Now().UnixMilli())) }

// TakeLease waits until this sidecar is its server's only one, and returns its
// term. Expiry goes by this process's own clock alone. Call it once, before any write.
func (s *Store) TakeLease(ctx context.Context, claim Claim) (uint64, error) {
	var watched uint64
	var since time.Time
	for {
		lease, err := s.last(s.leaseSubject())
		if err != nil {
			return 0, err
		}
		digits, free := strings.CutSuffix(string(lease.Data), released)
		// A lease that can't be read is as good as none.
		last, _ := strconv.ParseUint(digits, 10, 64)
		if lease.Sequence != watched {
			if watched != 0 && !free {
				if err := claim.Busy(); err != nil {
					return 0, err
				}
			}
			watched, since = lease.Sequence, time.Now()
		}
		if last == claim.LastBid {
			claim.LastTerm = last
		}
		if free || last == 0 || last == claim.LastTerm || time.Since(since) > leaseLife {
			term := claim.Next(last)
			if claim.Bid != nil {
				if err := claim.Bid(claim.LastTerm, term); err != nil {
					return 0, err
				}
			}
			s.term, s.revision = term, lease.Sequence
			if err := s.swapLease(strconv.FormatUint(term, 10), nil); !isOutdated(err) {
				return term, err
			}
		}
		select {
		case <-ctx.Done():
			return 0, ctx.Err()
		case <-time.After(watchEvery):
		}
	}
}

// KeepLease renews the lease until ctx is done, or until it finds it taken and
// returns [ErrDeposed]. A holder that merely can't reach NATS carries on, since
// none of its writes can land without renewing the lease.
func (s *Store) KeepLease(ctx context.Context) error {
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(renewEvery):
			if err := s.fenced("", nil); errors.Is(err, ErrDeposed) {
				return err
			}
		}
	}
}

// ReleaseLease lets a sidecar that stands by take over at once. Nothing may be written after it.
func (s *Store) ReleaseLease() {
	// If this fails, the lease runs out.
	_ = s.fenced(released, nil)
}

func (s *Store) leaseSubject() string { return subjectRoot + s.config.Server + ".lease" }
