package site

import (
	"context"
	"net/netip"
)

type readerKey struct{}

// WithReader notes in a request's context the address that it counts against. All that have none count as one.
func WithReader(ctx context.Context, address netip.Addr) context.Context {
	return context.WithValue(ctx, readerKey{}, address)
}

// ReaderOf returns what [WithReader] noted.
func ReaderOf(ctx context.Context) netip.Addr {
	address, _ := ctx.Value(readerKey{}).(netip.Addr)
	return address
}
