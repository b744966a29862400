package sidecar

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

// connection is the sidecar's hold on NATS.
type connection struct {
	*nats.Conn
	// embedded is nil if NATS is the owner's.
	embedded *broker.Broker
}

// connect starts the embedded NATS or reaches the owner's. Any error but
// [broker.ErrUnreachable] is a [SetupError].
func connect(c Config, own settings) (connection, error) {
	if !own.isShared() {
		b, err := broker.Config{Dir: c.Dir, Listen: own.listen, Server: own.serverID, Log: c.Log}.Start()
		if err != nil {
			return connection{}, &SetupError{fmt.Errorf("%w; check sidecar.listen in config.yml", err)}
		}
		return connection{b.Conn, b}, nil
	}
	conn, err := own.nats.Connect(c.Log)
	if err != nil && !errors.Is(err, broker.ErrUnreachable) {
		err = &SetupError{err}
	}
	return connection{Conn: conn}, err
}

func (c connection) url() string {
	if c.embedded != nil {
		return c.embedded.URL()
	}
	return c.ConnectedUrlRedacted()
}

func (c connection) close() {
	c.Close()
	if c.embedded != nil {
		c.embedded.Close()
	}
}

func (c connection) openStore(ctx context.Context, config Config, own settings) (*shared.Store, error) {
	saved, err := shared.Config{Conn: c.Conn, Server: own.serverID, Replicas: own.replicas, Log: config.Log}.Open(ctx)
	if refusal, ok := errors.AsType[*jetstream.APIError](err); ok && refusal.ErrorCode == notClustered {
		return nil, &SetupError{fmt.Errorf("NATS is a single node, and can't keep %d copies; set nats.replicas to 1", own.replicas)}
	}
	if err != nil {
		return nil, fmt.Errorf("%w; check that JetStream is on for nats.user, and that most of its nodes are up", err)
	}
	return saved, err
}
