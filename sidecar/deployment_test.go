package sidecar_test

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/parlormc/parlor/sidecar"
	"github.com/parlormc/parlor/sidecar/internal/broker"
)

// get returns the status code and the body of one of a sidecar's pages.
func (r *running) get(path string) string {
	r.awaitLog("Serving /healthz")
	response := must(http.Get(regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(r.logged()) + path))
	defer response.Body.Close()
	return fmt.Sprintf("%d %s", response.StatusCode, must(io.ReadAll(response.Body)))
}

func TestTheComposeFileAsPlainProcesses(t *testing.T) {
	t.Parallel()
	d := compose(t, "docker-compose.yml")
	first := d.startSidecar(t.TempDir())
	first.awaitLog("Waiting for NATS")
	wantWords(t, first.get("/healthz"), "503")
	node := d.startNATS("nats")
	b := withTrack(first.serving())
	b.finishAt(5, "[5]")

	wantWords(t, first.get("/healthz"), `200 {"role":"active","nats":true,"bridge":true}`)
	wantWords(t, first.get("/metrics"), `parlor_rooms{kind="track"} 1`, "parlor_players_online 1", "parlor_save_seconds_count", "go_goroutines")
	wantConfined(t, first.address, "hub")
	_, err := nats.Connect(first.address.URL)
	wantEqual(t, "a login is needed", errors.Is(err, nats.ErrAuthorization), true)

	node.stop()
	first.awaitLog("Lost NATS")
	wantWords(t, first.get("/healthz"), "503")
	d.startNATS("nats")
	first.awaitLog("NATS is back")
	b.connect(first)
	wantEqual(t, "changes after NATS was killed", b.handshake(), "")

	standby := d.startSidecar(t.TempDir())
	standby.awaitLog("Standing by")
	wantWords(t, standby.get("/healthz"), `200 {"role":"standby"`)
	b.handshake()
	b.finishAt(6, "[5 6]")
	lease := b.lease
	first.stop()
	b.connect(standby.serving())
	wantEqual(t, "changes after the handover", b.handshake(), "")
	wantEqual(t, "the lease rose", b.lease > lease, true)

	hub := d.startSidecar(t.TempDir(), "PARLOR_SIDECAR_SERVER_ID=hub").serving()
	hub.address = broker.Address{URL: first.address.URL, Server: "hub", User: "sidecar", Password: d.services["sidecar"].Environment["PARLOR_NATS_PASSWORD"]}
	withTrack(hub).finishAt(7, "[5 6 7]")
	wantEqual(t, "what the other server changed", b.handshake(), "")
	b.awaitResults("[5 6 7]")
}

func TestTheClusterOutlivesTheNodeThatLeadsIt(t *testing.T) {
	t.Parallel()
	d := compose(t, "docker-compose.yml", "deploy/compose.cluster.yml")
	nodes := map[string]*running{"nats": d.startNATS("nats"), "nats2": d.startNATS("nats2"), "nats3": d.startNATS("nats3")}
	dir := t.TempDir()
	first := d.startSidecar(dir).serving()
	b := withTrack(first)
	b.finishAt(5, "[5]")
	wantConfined(t, first.address, "hub")
	first.stop()
	thrifty := d.startSidecar(dir, "PARLOR_NATS_REPLICAS=1").serving()

	conn := must(nats.Connect(first.address.URL, nats.UserInfo("sidecar", d.services["sidecar"].Environment["PARLOR_NATS_PASSWORD"])))
	defer conn.Close()
	var leader string
	for _, name := range []string{"PARLOR_RESULTS", "PARLOR_ROOMS"} {
		info := must(must(jetstream.New(conn)).Stream(t.Context(), name)).CachedInfo()
		wantEqual(t, "copies of "+name, info.Config.Replicas, 3)
		leader = info.Cluster.Leader
	}
	nodes[leader].stop()
	thrifty.stop()

	b.connect(d.startSidecar(dir).serving())
	wantEqual(t, "changes", b.handshake(), "")
	wantEqual(t, "a move", b.click(b.aim(6)), "Moved to 6")
}

func TestAMoveFromTheBuiltInNATSToAnOwnersOne(t *testing.T) {
	t.Parallel()
	d := compose(t, "docker-compose.yml")
	d.startNATS("nats")
	from := t.TempDir()
	b := withTrack(start(t, from, race()))
	b.finishAt(5, "[5]")
	backup, _, err := sidecar.Backup(t.Context(), sidecar.Config{Dir: from}, race())
	check(t, err)
	restore := func(dir string, backup []byte, force bool) string {
		done, err := sidecar.Restore(t.Context(), d.config(dir), backup, sidecar.Restoration{Force: force}, race())
		return fmt.Sprint(done.Aside, err)
	}

	dir := t.TempDir()
	wantEqual(t, "the restore", restore(dir, backup, false), "<nil>")
	moved := d.startSidecar(dir).serving()
	b.connect(moved)
	wantEqual(t, "changes, which are only what a network adds", b.handshake(),
		"+@sidecar/games/mark/[Parlor] +@sidecar/games/permission/parlor.* +@sidecar/games/permission/parlor.admin "+
			"+@sidecar/games/permission/parlor.play +@sidecar/games/permission/parlor.signs")
	b.finishAt(6, "[5 6]")

	wantWords(t, restore(t.TempDir(), backup, true), `a sidecar is serving the server "main"`)
	moved.stop()
	wantWords(t, restore(dir, backup, false), "NATS already has saved games")
	aside := strings.TrimSuffix(restore(dir, backup, true), "<nil>")
	moved = d.startSidecar(dir).serving()
	b.connect(moved)
	wantEqual(t, "changes", b.handshake(), "+piece/5 +target -piece/6")
	b.finishAt(7, "[5 6 7]")

	moved.stop()
	restore(dir, must(os.ReadFile(filepath.Join(aside, "backup.zip"))), true)
	b.connect(d.startSidecar(dir).serving())
	wantEqual(t, "what was replaced", b.handshake(), "+piece/6 +target -piece/7")
}

// certify writes a certificate for 127.0.0.1 that is its own authority, and its key.
func certify(t *testing.T) (certificate, key string) {
	public, private, err := ed25519.GenerateKey(nil)
	check(t, err)
	template := &x509.Certificate{NotAfter: time.Now().Add(time.Hour), IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}}
	write := func(kind string, data []byte) string {
		path := filepath.Join(t.TempDir(), "nats.pem")
		check(t, os.WriteFile(path, pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: data}), 0o600))
		return path
	}
	return write("CERTIFICATE", must(x509.CreateCertificate(rand.Reader, template, template, public, private))),
		write("PRIVATE KEY", must(x509.MarshalPKCS8PrivateKey(private)))
}

func TestTLSAndWhatCanBeWrongWithAnOwnersNATS(t *testing.T) {
	t.Parallel()
	d, plain := compose(t, "docker-compose.yml"), compose(t, "docker-compose.yml")
	certificate, key := certify(t)
	stranger, _ := certify(t)
	d.startNATS("nats", "--tls", "--tlscert", certificate, "--tlskey", key)
	plain.startNATS("nats")
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "secret"), []byte(d.services["sidecar"].Environment["PARLOR_NATS_PASSWORD"]+"\n"), 0o600))
	trusting := "PARLOR_NATS_CA_FILE=" + certificate

	d.startSidecar(dir, trusting, "PARLOR_NATS_PASSWORD=", "PARLOR_NATS_PASSWORD_FILE=secret").serving()

	for variable, want := range map[string]string{
		"PARLOR_NATS_CA_FILE=" + stranger:                            "is not trusted",
		"PARLOR_NATS_CA_FILE=" + key:                                 "holds no certificate",
		"PARLOR_NATS_URLS=tls://localhost:" + d.ports["nats:4222"]:   "the certificate names that host",
		plain.localise("", "PARLOR_NATS_URLS=nats://nats:4222"):      "offers no TLS",
		"PARLOR_NATS_PASSWORD=hunter2":                               `refused the user "sidecar"`,
		"PARLOR_NATS_PASSWORD_FILE=absent":                           "check nats.password_file",
		d.localise("", "PARLOR_NATS_URLS=tls://a:hunter2@nats:4222"): "the login in its own keys",
		"PARLOR_NATS_REPLICAS=3":                                     "set nats.replicas to 1",
		"PARLOR_SIDECAR_HTTP=127.0.0.1:" + d.ports["nats:4222"]:      "check sidecar.http",
	} {
		config := d.config(t.TempDir(), trusting, variable)
		config.Log = slog.New(slog.DiscardHandler)
		ctx, cancel := context.WithTimeout(t.Context(), patience)
		err := sidecar.Run(ctx, config)
		cancel()
		if !errors.As(err, new(*sidecar.SetupError)) || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %v, want a setup error with %q", variable, err, want)
		}
	}
}
