package setup

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/natefinch/atomic"
	"golang.org/x/sync/errgroup"

	"github.com/parlormc/parlor/internal/sqlite"
	"github.com/parlormc/parlor/sidecar/internal/store/shared"
)

// TermFile holds the last term and the last bid of the sidecar of a data folder, so that it knows its own lease after a crash.
const TermFile = "sidecar.term"

// HoldLease keeps the lease during some work, whose context ends if the lease is lost.
func HoldLease(ctx context.Context, saved *shared.Store, work func(context.Context) error) error {
	group, ctx := errgroup.WithContext(ctx)
	ctx, finish := context.WithCancel(ctx)
	group.Go(func() error { return saved.KeepLease(ctx) })
	group.Go(func() error {
		defer finish()
		return work(ctx)
	})
	return group.Wait()
}

// ClaimOf returns the claim of a folder's sidecar, which writes down each term that it bids for.
func ClaimOf(dir string) shared.Claim {
	path := filepath.Join(dir, TermFile)
	// Without the file, the sidecar merely waits for its old lease to run out.
	text, _ := os.ReadFile(path)
	claim := shared.Claim{Now: time.Now, Bid: func(own, term uint64) error {
		if err := atomic.WriteFile(path, strings.NewReader(fmt.Sprint(own, term))); err != nil {
			return &Error{fmt.Errorf("%w: %s", sqlite.ErrDisk, path)}
		}
		return nil
	}}
	_, _ = fmt.Sscan(string(text), &claim.LastTerm, &claim.LastBid)
	return claim
}

// TakeLease waits for the lease, and calls busy each time that another sidecar proves to be alive.
func TakeLease(ctx context.Context, dir string, saved *shared.Store, busy func() error) (uint64, error) {
	claim := ClaimOf(dir)
	claim.Busy = busy
	term, err := saved.TakeLease(ctx, claim)
	if err != nil {
		return 0, fmt.Errorf("taking the lease: %w", err)
	}
	return term, nil
}
