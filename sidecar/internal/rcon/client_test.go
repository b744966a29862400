package rcon_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/parlormc/parlor/sidecar/internal/rcon"
	"github.com/parlormc/parlor/sidecar/internal/rcon/rcontest"
)

const patience = 30 * time.Second

func client(t *testing.T, addr, password string, timeout time.Duration) *rcon.Client {
	c := rcon.New(rcon.Login{Addr: addr, Password: password, Source: "the test"}, timeout)
	t.Cleanup(c.Close)
	return c
}

func scripted(t *testing.T, answers map[string]string) (*rcontest.Server, *rcon.Client) {
	server := rcontest.Start(t, func(command string) string { return answers[command] })
	return server, client(t, server.Addr, rcontest.Password, patience)
}

func wantAnswer(t *testing.T, c *rcon.Client, command, want string) {
	t.Helper()
	if got, err := c.Run(t.Context(), command); got != want || err != nil {
		t.Errorf("%s: got %d bytes, %.60q, and %v; want %d bytes, %.60q", command, len(got), got, err, len(want), want)
	}
}

func wantFailure(t *testing.T, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Errorf("got %v, which does not say %q", err, word)
		}
	}
}

func TestALongAnswerIsJoinedAndLeavesNothingForTheNext(t *testing.T) {
	for _, size := range []int{0, 4095, 4096, 4097, 8192, 100_000} {
		long := strings.Repeat("0123456789", 10_000)[:size]
		_, c := scripted(t, map[string]string{"long": long, "short": "ok"})
		wantAnswer(t, c, "long", long)
		wantAnswer(t, c, "short", "ok")
	}
}

func TestALongAnswerMayBeInAnyLanguage(t *testing.T) {
	for _, long := range []string{
		strings.Repeat("é", 2048), strings.Repeat("x", 4095) + "é", strings.Repeat("é", 5000),
		strings.Repeat("棋", 4096), strings.Repeat("Ферзь 后 ♛.", 3000),
	} {
		_, c := scripted(t, map[string]string{"long": long, "coloured": "§6" + long, "short": "é"})
		wantAnswer(t, c, "long", long)
		wantAnswer(t, c, "coloured", long)
		wantAnswer(t, c, "short", "é")
	}
}

// The clock is synctest's, so the hours pass at once.
func TestOnlyTheTimeoutEndsAWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		near, far := net.Pipe()
		defer far.Close()
		go func() { _, _ = io.Copy(io.Discard, far) }()
		began := time.Now()
		_, err := rcon.Over(near, 3*time.Hour).Run(t.Context(), "list")
		wantFailure(t, err, "no answer in time")
		if waited := time.Since(began); waited != 3*time.Hour {
			t.Errorf("gave up after %v", waited)
		}
	})
}

func TestColoursAndTerminalCodesAreDropped(t *testing.T) {
	_, c := scripted(t, map[string]string{"list": "§6Ann§r\n§x§F§F§0§0§0§0Bob\x1b[2J\n"})
	wantAnswer(t, c, "list", "Ann\nBob[2J")
}

func TestALateAnswerIsAskedFor(t *testing.T) {
	answers := []string{"Parlor is still working on that. Ask again with: parlor answer 7\n", "Created"}
	answers = slices.Insert(answers, 0, answers[0])
	server := rcontest.Start(t, func(string) (answer string) {
		answer, answers = answers[0], answers[1:]
		return answer
	})
	wantAnswer(t, client(t, server.Addr, rcontest.Password, patience), "create", "Created")
	if got := fmt.Sprint(server.Commands()); got != "[create parlor answer 7 parlor answer 7]" {
		t.Error(got)
	}
}

func TestAWrongPasswordNamesItsSourceAndNotItself(t *testing.T) {
	server, _ := scripted(t, nil)
	_, err := client(t, server.Addr, "guess", patience).Run(t.Context(), "list")
	wantFailure(t, err, "refused the password from the test", "rcon.password")
	if strings.Contains(err.Error(), "guess") {
		t.Error(err)
	}
}

func TestADroppedCommandIsNotRepeatedAndTheNextReconnects(t *testing.T) {
	server, c := scripted(t, map[string]string{"give": rcontest.HangUp, "list": "ok"})
	_, err := c.Run(t.Context(), "give")
	wantFailure(t, err, "was lost", "may have run")
	wantAnswer(t, c, "list", "ok")
	if got := fmt.Sprint(server.Commands()); got != "[give list]" {
		t.Error(got)
	}
}

func TestASilentServerIsGivenUpOn(t *testing.T) {
	t.Parallel()
	server, _ := scripted(t, map[string]string{"list": rcontest.Silence})
	c := client(t, server.Addr, rcontest.Password, 300*time.Millisecond)
	for c.Connect(t.Context()) != nil {
		t.Log("the machine is too busy to log in so quickly")
	}
	_, err := c.Run(t.Context(), "list")
	wantFailure(t, err, "no answer in time", "--timeout")
}

func TestSomethingElseOnThePortIsExplained(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	addr := listener.Addr().String()
	go func() {
		if conn, err := listener.Accept(); err == nil {
			conn.Close()
		}
		if conn, err := listener.Accept(); err == nil {
			_, _ = io.WriteString(conn, "HTTP/1.1 400 Bad Request\r\n\r\n")
			_, _ = io.Copy(io.Discard, conn)
			conn.Close()
		}
	}()
	wantFailure(t, client(t, addr, "any", patience).Connect(t.Context()), "no RCON at "+addr, "enable-rcon=true")
	wantFailure(t, client(t, addr, "any", patience).Connect(t.Context()), "no RCON at "+addr, "is not RCON")
	wantFailure(t, client(t, addr, "any", 50*time.Millisecond).Connect(t.Context()), "does not answer", "rcon.port")
}

func TestWaitingCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	server := rcontest.Start(t, func(string) string { cancel(); return rcontest.Silence })
	if _, err := client(t, server.Addr, rcontest.Password, patience).Run(ctx, "list"); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestACommandThatCannotBeSentIsRefusedWhole(t *testing.T) {
	server, c := scripted(t, nil)
	for _, command := range []string{strings.Repeat("x", 1447), strings.Repeat("é", 724), "say a\x00b", "say a\nstop"} {
		_, err := c.Run(t.Context(), command)
		wantFailure(t, err, "one line of up to 1446 bytes")
	}
	wantAnswer(t, c, strings.Repeat("x", 1446), "")
	if got := len(server.Commands()); got != 1 {
		t.Errorf("%d commands arrived", got)
	}
}
