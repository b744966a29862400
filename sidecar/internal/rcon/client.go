// Package rcon gives commands to a Minecraft server over its remote console,
// and builds blocks with them. It must not import any game.
package rcon

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"
	"time"
	"unicode"

	"github.com/james4k/rcon"
)

const (
	// pieceSize is where a server cuts a reply. Nothing marks the last piece.
	pieceSize   = 4096
	maxCommand  = 1014
	askAgainGap = 100 * time.Millisecond
)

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
	conn    *rcon.RemoteConsole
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
	case errors.Is(err, context.Canceled):
		return err
	case errors.Is(err, rcon.ErrAuthFailed), errors.Is(err, rcon.ErrCommandTooLong):
		return fmt.Errorf("%s refused the password from %s; it must be the rcon.password that the server started with", c.login.Addr, c.login.Source)
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, os.ErrDeadlineExceeded):
		return fmt.Errorf("%s does not answer; check that the server is not stuck, and that this is its rcon.port", c.login.Addr)
	default:
		return fmt.Errorf("no RCON at %s (%w); start the server with enable-rcon=true, and check that this is its rcon.port", c.login.Addr, err)
	}
}

// dial can be cancelled, unlike the library's.
func dial(ctx context.Context, login Login) (*rcon.RemoteConsole, error) {
	type result struct {
		conn *rcon.RemoteConsole
		err  error
	}
	done := make(chan result)
	go func() {
		conn, err := rcon.Dial(login.Addr, login.Password)
		select {
		case done <- result{conn, err}:
		case <-ctx.Done():
			if conn != nil {
				conn.Close()
			}
		}
	}()
	select {
	case r := <-done:
		return r.conn, r.err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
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
	case ctx.Err() != nil, errors.Is(err, os.ErrDeadlineExceeded):
		return "", fmt.Errorf("%s gave no answer in time; the command may still run, so see the server's log, or raise --timeout", c.login.Addr)
	case errors.Is(err, rcon.ErrResponseTooLong):
		return "", fmt.Errorf("the command ran, but an answer of over %d bytes can be read only if it is ASCII; type it at the server's console", pieceSize)
	default:
		return "", fmt.Errorf("the connection to %s was lost (%w); the command may have run, so see the server's log before giving it again", c.login.Addr, err)
	}
}

func exchange(conn *rcon.RemoteConsole, command string) (string, error) {
	id, err := conn.Write(command)
	if err != nil {
		return "", err
	}
	var answer strings.Builder
	for marker, marked := 0, false; ; {
		piece, from, err := conn.Read()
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
		if len(piece) < pieceSize {
			return tidy(answer.String()), nil
		}
		// The answer to an empty command follows the last piece. It can't be sent
		// any sooner, as a server hangs up on two requests that arrive together.
		if marker, err = conn.Write(""); err != nil {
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
