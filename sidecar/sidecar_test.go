package sidecar_test

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/parlormc/parlor/sidecar"
	"github.com/parlormc/parlor/sidecar/internal/broker"
)

func TestNATSNeedsTheSecret(t *testing.T) {
	dir := t.TempDir()
	address := start(t, dir).address
	for name, login := range map[string]nats.Option{
		"no secret":          nats.Name("anonymous"),
		"a wrong secret":     nats.UserInfo(address.User, "wrong"),
		"the sidecar's user": nats.UserInfo("sidecar", address.Password),
	} {
		if _, err := nats.Connect(address.URL, login); !errors.Is(err, nats.ErrAuthorization) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	wantEqual(t, "on loopback", strings.HasPrefix(address.URL, "nats://127.0.0.1:"), true)
	if runtime.GOOS != "windows" {
		wantEqual(t, "the link file's mode", must(os.Stat(filepath.Join(dir, broker.LinkFile))).Mode().Perm(), 0o600)
	}
}

func TestABridgeReachesOnlyItsOwnSubjects(t *testing.T) {
	wantConfined(t, start(t, folderWith(t, "sidecar: {server_id: lobby}")).address, "main")
}

// wantConfined checks that a bridge's login reaches neither the store nor another server.
func wantConfined(t *testing.T, address broker.Address, other string) {
	own := address.Server
	refusals := make(chan error, 1)
	conn := must(nats.Connect(address.URL, nats.UserInfo(address.User, address.Password),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { refusals <- err })))
	defer conn.Close()
	wantRefusal := func(subject string) {
		select {
		case err := <-refusals:
			if !errors.Is(err, nats.ErrPermissionViolation) || !strings.Contains(err.Error(), subject) {
				t.Errorf("%s: got %v", subject, err)
			}
		case <-time.After(patience):
			t.Fatalf("%s was not refused", subject)
		}
	}
	for _, subject := range []string{
		"parlor." + other + ".up", "parlor." + other + ".down", "parlor." + own + ".down", "parlor-store." + own + ".lease", "parlor-results.laps.1",
		"parlor." + other + ".booking", "parlor." + own + ".booking", "$JS.API.STREAM.NAMES", "$JS.API.STREAM.MSG.GET.PARLOR_ROOMS",
	} {
		check(t, conn.Publish(subject, nil))
		wantRefusal(subject)
	}
	for _, subject := range []string{"parlor." + other + ".down", "parlor." + own + ".up", "parlor." + other + ".booking", "parlor-store.>", "parlor-results.>", "_INBOX.>", ">"} {
		must(conn.SubscribeSync(subject))
		wantRefusal(subject)
	}
}

func TestWhatOnlyTheOwnerCanPutRight(t *testing.T) {
	t.Parallel()
	occupied := t.TempDir()
	first := start(t, occupied, race())
	busy := must(net.Listen("tcp", "127.0.0.1:0"))
	defer busy.Close()
	for dir, want := range map[string][]string{
		occupied: {"another sidecar is using " + occupied},
		folderWith(t, "sidecar:\n  listen: "+busy.Addr().String()): {busy.Addr().String(), "check sidecar.listen in config.yml"},
		folderWith(t, "sidecar:\n  listen: 4222"):                  {"config.yml:2: sidecar.listen", "a host and a port"},
		folderWith(t, "sidecar:\n  server_id: my.server"):          {"config.yml:2: sidecar.server_id"},
		filepath.Join(occupied, "config.yml"):                      {"choose a data folder"},
	} {
		ctx, cancel := context.WithTimeout(t.Context(), patience)
		err := sidecar.Run(ctx, sidecar.Config{Dir: dir, Log: slog.New(slog.DiscardHandler)})
		cancel()
		for _, words := range want {
			if !errors.As(err, new(*sidecar.SetupError)) || !strings.Contains(err.Error(), words) {
				t.Errorf("got %v, want a setup error with %q", err, words)
			}
		}
	}
	wantEqual(t, "the first sidecar's link file", must(broker.ReadAddress(occupied)), first.address)
	withTrack(first)
}
