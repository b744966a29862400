package store

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"time"
)

const (
	renewEvery = time.Second
	// LeaseLife is how long a lease may go unrenewed before another sidecar takes it.
	LeaseLife  = 5 * time.Second
	watchEvery = 250 * time.Millisecond
	// released follows the term in a lease that its holder has given up.
	released    = " released"
	leaseSuffix = ".lease"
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

// TakeLease waits until this sidecar is its server's only one, and returns its
// term. Terms start from the time of day, so they still rise after a restore
// from a backup, but expiry goes by this process's own clock alone. Call it
// once, before any write.
func (s *Store) TakeLease(ctx context.Context, claim Claim) (uint64, error) {
	var watched uint64
	var since time.Time
	for {
		data, err := s.read(s.leaseSubject())
		if err != nil {
			return 0, err
		}
		digits, free := strings.CutSuffix(string(data), released)
		// A lease that can't be read is as good as none.
		last, _ := strconv.ParseUint(digits, 10, 64)
		if revision := s.revision(s.leaseSubject()); revision != watched {
			if watched != 0 && !free {
				if err := claim.Busy(); err != nil {
					return 0, err
				}
			}
			watched, since = revision, time.Now()
		}
		if last == claim.LastBid {
			claim.LastTerm = last
		}
		if !s.config.Shared || free || last == 0 || last == claim.LastTerm || time.Since(since) > LeaseLife {
			term := max(last+1, uint64(claim.Now().UnixMilli()))
			if claim.Bid != nil {
				if err := claim.Bid(claim.LastTerm, term); err != nil {
					return 0, err
				}
			}
			if err := s.put(s.leaseSubject(), strconv.AppendUint(nil, term, 10)); !errors.Is(err, ErrDeposed) {
				s.term.Store(term)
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
			if err := s.renew(); errors.Is(err, ErrDeposed) {
				return err
			}
		}
	}
}

// ReleaseLease lets a sidecar that stands by take over at once. Nothing may be written after it.
func (s *Store) ReleaseLease() {
	if s.isFenced() {
		// If this fails, the lease runs out.
		_ = s.put(s.leaseSubject(), append(s.renewal().data, released...))
	}
}

// isFenced reports whether writes must prove the lease. A store that is not
// shared is kept to one sidecar by the lock on its folder.
func (s *Store) isFenced() bool { return s.config.Shared && s.term.Load() != 0 }

func (s *Store) renew() error {
	if !s.isFenced() {
		return nil
	}
	return s.put(s.leaseSubject(), s.renewal().data)
}

func (s *Store) renewal() *write {
	return &write{subject: s.leaseSubject(), data: strconv.AppendUint(nil, s.term.Load(), 10)}
}

func (s *Store) leaseSubject() string { return subjectRoot + s.config.Server + leaseSuffix }
