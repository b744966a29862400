// Package rcon gives commands to a Minecraft server over its remote console,
// and builds blocks with them. It must not import any game.
package rcon

import (
	"context"
	"errors"
	"fmt"
	"net"
	"regexp"
	"strings"
	"time"
	"unicode"
)

const askAgainGap = 100 * time.Millisecond

var (
	colourCode = regexp.MustCompile(`(?i)§[0-9a-fk-orx]`)
	// stillWorking is how the bridge answers when the sidecar needs longer than a tick can wait.
	stillWorking = regexp.MustCompile(`^Parlor is still working on that\. Ask again with: (parlor answer \d+)$`)
)

// Client is a console for one goroutine. It connects when it must, and again
// after any failure, but never gives a command twice.
type Client struct {
	login   Login
	timeout time.Duration
	conn    *connection
}

// New returns a client that waits for each answer as long as timeout.
func New(login Login, timeout time.Duration) *Client {
	return &Client{login: login, timeout: timeout}
}

// Addr returns the server's address.
func (c *Client) Addr() string { return c.login.Addr }

// Connect logs in, unless that is done.
func (c *Client) Connect(ctx context.Context) error {
	if c.conn != nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	conn, err := dial(ctx, c.login)
	switch {
	case err == nil:
		c.conn = conn
		return nil
	case errors.Is(ctx.Err(), context.Canceled):
		return context.Cause(ctx)
	case errors.Is(err, errRefused):
		return fmt.Errorf("%s refused the password from %s; it must be the rcon.password that the server started with", c.login.Addr, c.login.Source)
	case ctx.Err() != nil, errors.Is(err, context.DeadlineExceeded):
		return fmt.Errorf("%s does not answer; check that the server is not stuck, and that this is its rcon.port", c.login.Addr)
	default:
		return fmt.Errorf("no RCON at %s (%w); start the server with enable-rcon=true, and check that this is its rcon.port", c.login.Addr, err)
	}
}

func dial(ctx context.Context, login Login) (*connection, error) {
	socket, err := new(net.Dialer).DialContext(ctx, "tcp", login.Addr)
	if err != nil {
		return nil, err
	}
	conn := &connection{Conn: socket}
	stop := context.AfterFunc(ctx, func() { conn.Close() })
	if err = conn.logIn(login.Password); !stop() {
		err = ctx.Err()
	}
	if err != nil {
		conn.Close()
		return nil, err
	}
	return conn, nil
}

// Close disconnects. The client can still be used.
func (c *Client) Close() {
	if c.conn != nil {
		c.conn.Close()
		c.conn = nil
	}
}

// Run gives a command, and returns its whole answer without colours.
func (c *Client) Run(ctx context.Context, command string) (string, error) {
	if len(command) > maxCommand || strings.ContainsAny(command, "\x00\r\n") {
		return "", fmt.Errorf("a command over RCON must be one line of up to %d bytes; shorten it, or type it at the server's console", maxCommand)
	}
	if err := c.Connect(ctx); err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	conn := c.conn
	stop := context.AfterFunc(ctx, func() { conn.Close() })
	answer, err := exchange(conn, command)
	for err == nil && stillWorking.MatchString(answer) {
		time.Sleep(askAgainGap)
		answer, err = exchange(conn, stillWorking.FindStringSubmatch(answer)[1])
	}
	if !stop() || err != nil {
		c.Close()
	}
	switch {
	case err == nil:
		return answer, nil
	case errors.Is(ctx.Err(), context.Canceled):
		return "", context.Cause(ctx)
	case ctx.Err() != nil:
		return "", fmt.Errorf("%s gave no answer in time; the command may still run, so see the server's log, or raise --timeout", c.login.Addr)
	default:
		return "", fmt.Errorf("the connection to %s was lost (%w); the command may have run, so see the server's log before giving it again", c.login.Addr, err)
	}
}

func exchange(conn *connection, command string) (string, error) {
	id, err := conn.send(typeCommand, command)
	if err != nil {
		return "", err
	}
	var answer strings.Builder
	for marker, marked := int32(0), false; ; {
		piece, from, err := conn.receive()
		switch {
		case err != nil:
			return "", err
		case marked && from == marker:
			return tidy(answer.String()), nil
		case from != id:
			return "", errors.New("it answered something that was not asked")
		}
		answer.WriteString(piece)
		if marked {
			continue
		}
		if len(piece) < pieceChars {
			return tidy(answer.String()), nil
		}
		// The answer to an empty command follows the last piece. It can't be sent
		// any sooner, as a server hangs up on two requests that arrive together.
		if marker, err = conn.send(typeCommand, ""); err != nil {
			return "", err
		}
		marked = true
	}
}

// tidy also drops control characters, since players' words reach the owner's terminal this way.
func tidy(answer string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, colourCode.ReplaceAllString(answer, "")))
}
