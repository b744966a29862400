package sidecar_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

// lastFinding returns the topics that were checked, and the outcome of the last.
func lastFinding(t *testing.T, config sidecar.Config) string {
	var topics []string
	var last sidecar.Finding
	for _, last = range sidecar.Diagnose(t.Context(), config, race()) {
		topics = append(topics, last.Topic)
	}
	return fmt.Sprint(topics, " ", last.Summary, " ", last.Err)
}

func TestTheDiagnosisFollowsAnInstallationAsItIsMended(t *testing.T) {
	config := sidecar.Config{Dir: t.TempDir()}
	wantWords(t, lastFinding(t, config), "[config] ", "give --data")
	wantEqual(t, "files made", len(must(filepath.Glob(filepath.Join(config.Dir, "*")))), 0)
	wantWords(t, lastFinding(t, sidecar.Config{Dir: folderWith(t, "sidecar: {listen: 1}")}), "[config] ", "config.yml:1: sidecar.listen")
	wantWords(t, lastFinding(t, sidecar.Config{Dir: folderWith(t, "")}), "[config NATS] ", "parlor serve --data")

	r := start(t, config.Dir, race())
	wantWords(t, lastFinding(t, config), "[config NATS sidecar rooms bridge] ", "none is connected")
	renamed := sidecar.Config{Dir: config.Dir, Environment: []string{"PARLOR_SIDECAR_SERVER_ID=hub"}}
	wantWords(t, lastFinding(t, renamed), "[config NATS sidecar] ", `none answers for the server "hub"`)

	b := newBridge(r)
	b.session = "later"
	b.publish(wire.Frame{Version: wire.Version + 1, Session: b.session, Seq: 1, Type: "hello"})
	next[wire.Call](b, "call")
	wantWords(t, lastFinding(t, config), fmt.Sprint("wire version ", wire.Version+1), "same release")

	for version, want := range map[string]string{"0.0.1": "it is version 0.0.1", sidecar.Version: "on paper for Minecraft 26.2 <nil>"} {
		b.session, b.sent, b.received = version, 0, 0
		b.send("hello", wire.Hello{Version: version, Host: "paper", Minecraft: "26.2"})
		next[wire.Welcome](b, "welcome")
		wantWords(t, lastFinding(t, config), want)
	}
}

func TestTheDiagnosisOfAnOwnersNATS(t *testing.T) {
	t.Parallel()
	d, dir := compose(t, "docker-compose.yml"), folderWith(t, "")
	wantWords(t, lastFinding(t, d.config(dir)), "[config NATS] ", "check nats.urls")
	d.startNATS("nats")
	wantWords(t, lastFinding(t, d.config(dir, "PARLOR_NATS_PASSWORD=wrong")), "[config NATS] ", "check nats.user")
	wantWords(t, lastFinding(t, d.config(dir)), "[config NATS sidecar] ", "start it")
	d.startSidecar(dir).serving()
	wantWords(t, lastFinding(t, d.config(dir)), "[config NATS sidecar rooms bridge] ")
}

func TestOnlyGamesThatAreOnAreChecked(t *testing.T) {
	g := race()
	g.Check = func(game.Env) (string, error) { return "", errors.New("a wheel is loose") }
	for config, want := range map[string]string{"": "race", "race: {enabled: false}": "NATS"} {
		second := sidecar.Diagnose(t.Context(), sidecar.Config{Dir: folderWith(t, config)}, g)[1]
		wantEqual(t, "what fails first", second.Topic, want)
		wantEqual(t, "it failed", second.Err != nil, true)
	}
}
