package setup

import (
	"context"
	"errors"
	"fmt"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/parlormc/parlor/sidecar/internal/broker"
	"github.com/parlormc/parlor/sidecar/internal/store/shared"
)

// notClustered is JetStream's code for replicas asked of a single node.
const notClustered jetstream.ErrorCode = 10074

// Connection is the sidecar's hold on NATS.
type Connection struct {
	*nats.Conn
	// Embedded is nil if NATS is the owner's.
	Embedded *broker.Broker
}

// Connect starts the embedded NATS or reaches the owner's. Any error but
// [broker.ErrUnreachable] is an [Error].
func Connect(c Config, own Settings) (Connection, error) {
	if !own.IsShared() {
		b, err := broker.Config{Dir: c.Dir, Listen: own.listen, Server: own.ServerID, Log: c.Log}.Start()
		if err != nil {
			return Connection{}, &Error{fmt.Errorf("%w; check sidecar.listen in config.yml", err)}
		}
		return Connection{b.Conn, b}, nil
	}
	conn, err := own.NATS.Connect(c.Log)
	if err != nil && !errors.Is(err, broker.ErrUnreachable) {
		err = &Error{err}
	}
	return Connection{Conn: conn}, err
}

// URL returns where NATS is, without any password.
func (c Connection) URL() string {
	if c.Embedded != nil {
		return c.Embedded.URL()
	}
	return c.ConnectedUrlRedacted()
}

// Close also stops the embedded server.
func (c Connection) Close() {
	c.Conn.Close()
	if c.Embedded != nil {
		c.Embedded.Close()
	}
}

// OpenStore opens the store in the owner's NATS.
func (c Connection) OpenStore(ctx context.Context, config Config, own Settings) (*shared.Store, error) {
	saved, err := shared.Config{Conn: c.Conn, Server: own.ServerID, Replicas: own.replicas, Log: config.Log}.Open(ctx)
	if refusal, ok := errors.AsType[*jetstream.APIError](err); ok && refusal.ErrorCode == notClustered {
		return nil, &Error{fmt.Errorf("NATS is a single node, and can't keep %d copies; set nats.replicas to 1", own.replicas)}
	}
	if err != nil {
		return nil, fmt.Errorf("%w; check that JetStream is on for nats.user, and that most of its nodes are up", err)
	}
	return saved, err
}
