// Package broker connects to an external NATS server, or runs the embedded one
// and writes the link file by which the bridge finds it. It must not import the
// engine or any game.
package broker

import (
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"strconv"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"

	"github.com/parlormc/parlor/sidecar/internal/wire"
)

// StateFolder is where, in the data folder, the sidecar keeps its state.
const StateFolder = "state"

const (
	bridgeUser  = "bridge"
	sidecarUser = "sidecar"
	// Starting JetStream includes checking its store, which takes a while after a crash.
	startTimeout = 2 * time.Minute
)

// Config is what a [Broker] is made from.
type Config struct {
	// Dir is the data folder.
	Dir string
	// Listen is a host and a port, which may be 0 for any that is free.
	Listen string
	// Server is the id of the one server whose bridge may connect.
	Server string
	Log    *slog.Logger
}

// Broker is a running NATS server.
type Broker struct {
	// Conn is the sidecar's own connection, which needs no socket.
	Conn *nats.Conn

	config  Config
	server  *server.Server
	address Address
	// own is the sidecar's login, which lasts as long as the server.
	own External
}

// SplitListen reads the address to listen on.
func SplitListen(listen string) (host string, port int, err error) {
	host, digits, splitErr := net.SplitHostPort(listen)
	number, portErr := strconv.ParseUint(digits, 10, 16)
	if splitErr != nil || portErr != nil || host == "" {
		return "", 0, errors.New("write a host and a port, such as 127.0.0.1:4222")
	}
	return host, int(number), nil
}

// Start returns once the server takes connections. [Broker.Close] must follow.
func (c Config) Start() (*Broker, error) {
	host, port, err := SplitListen(c.Listen)
	if err != nil {
		return nil, err
	}
	if port == 0 {
		port = server.RANDOM_PORT
	}
	b := &Broker{config: c, address: Address{Server: c.Server, User: bridgeUser, Password: secret(c.Dir)}}
	ownPassword := rand.Text()
	err = b.start(&server.Options{
		Host: host,
		Port: port,
		Users: []*server.User{
			{Username: sidecarUser, Password: ownPassword},
			{Username: bridgeUser, Password: b.address.Password, Permissions: &server.Permissions{
				Publish:   &server.SubjectPermission{Allow: []string{wire.UpSubject(c.Server)}},
				Subscribe: &server.SubjectPermission{Allow: []string{wire.DownSubject(c.Server)}},
			}},
		},
	}, nats.UserInfo(sidecarUser, ownPassword))
	if err != nil {
		return nil, err
	}
	b.address.URL = b.server.ClientURL()
	b.own = External{URLs: []string{b.address.URL}, User: sidecarUser, Password: ownPassword}
	return b, nil
}

// StartJetStream runs a server with no socket on the streams in a folder. [Broker.Close] must follow.
func StartJetStream(dir string) (*Broker, error) {
	b := &Broker{config: Config{Log: slog.New(slog.DiscardHandler)}}
	return b, b.start(&server.Options{DontListen: true, JetStream: true, StoreDir: dir})
}

func (b *Broker) start(options *server.Options, login ...nats.Option) (err error) {
	options.NoSigs = true
	if b.server, err = server.NewServer(options); err != nil {
		return err
	}
	if err = b.run(); err == nil {
		b.Conn, err = nats.Connect("", append(login, nats.InProcessServer(b.server), logErrors(b.config.Log))...)
	}
	if err != nil {
		b.Close()
	}
	return err
}

func (b *Broker) run() error {
	log := serverLog{b.config.Log, make(chan string, 1)}
	b.server.SetLogger(log, false, false)
	b.server.Start()
	for deadline := time.Now().Add(startTimeout); time.Now().Before(deadline); {
		select {
		case cause := <-log.fatal:
			return fmt.Errorf("NATS did not start: %s", cause)
		default:
			if b.server.ReadyForConnections(50 * time.Millisecond) {
				return nil
			}
		}
	}
	return errors.New("NATS did not start in time")
}

// URL returns where the server listens.
func (b *Broker) URL() string { return b.address.URL }

// Close stops the server and waits until it has.
func (b *Broker) Close() {
	if b.Conn != nil {
		b.Conn.Close()
	}
	b.server.Shutdown()
	b.server.WaitForShutdown()
}
