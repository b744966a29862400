// Package doctor checks an installation, and names the remedy for what it finds. It must not import any game.
package doctor

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/broker"
	"github.com/parlormc/parlor/sidecar/internal/link"
	"github.com/parlormc/parlor/sidecar/internal/setup"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

const diagnosisPatience = 10 * time.Second

// Finding is the outcome of one check.
type Finding struct {
	Topic string
	// Summary says what was found, unless the check failed.
	Summary string
	// Err names the remedy.
	Err error
}

// Diagnose checks the settings, the games' files, NATS, the running sidecar,
// its bridge and its rooms, and changes nothing. A check that rests on a failed one is left out.
func Diagnose(ctx context.Context, config setup.Config, games ...game.Game) []Finding {
	path := filepath.Join(config.Dir, setup.ConfigFile)
	if _, err := os.Stat(path); err != nil {
		return []Finding{{Topic: "config", Err: fmt.Errorf(
			"%w; give --data the sidecar's data folder, such as plugins/Parlor. The sidecar writes the file when it first starts", err)}}
	}
	own, err := setup.ReadSettings(config, games)
	findings := []Finding{{"config", path, err}}
	if err != nil {
		return findings
	}
	for i, g := range games {
		if own.Enabled[i] && g.Check != nil {
			summary, err := g.Check(game.Env{Dir: config.Dir, Log: config.Log})
			findings = append(findings, Finding{g.Name, summary, err})
		}
	}
	saved := setup.LocalStore(config, own)
	if err := saved.Check(); err != nil && !own.IsShared() {
		findings = append(findings, Finding{Topic: "state", Err: fmt.Errorf("%w\nthe sidecar mends damage from a snapshot when it starts", err)})
	}
	for _, r := range saved.Recoveries() {
		findings = append(findings, Finding{Topic: "state", Err: errors.New(setup.DescribeRecovery(r).String())})
	}
	ctx, cancel := context.WithTimeout(ctx, diagnosisPatience)
	defer cancel()
	conn, err := reachNATS(ctx, config, own)
	if err != nil {
		return append(findings, Finding{Topic: "NATS", Err: err})
	}
	defer conn.Close()
	kind := ", built in"
	if own.IsShared() {
		kind = ", with JetStream"
	}
	findings = append(findings, Finding{Topic: "NATS", Summary: conn.ConnectedUrlRedacted() + kind})

	report, err := link.Ask(ctx, conn, own.ServerID)
	if err != nil {
		return append(findings, Finding{Topic: "sidecar", Err: fmt.Errorf(
			"none answers for the server %q (%w); start it, or restart it if sidecar.server_id has changed", own.ServerID, err)})
	}
	summary, err := judgeBridge(report)
	return append(findings, Finding{Topic: "sidecar", Summary: "version " + report.Version}, judgeRooms(report), Finding{"bridge", summary, err})
}

func judgeRooms(report link.Report) Finding {
	if len(report.Troubles) == 0 {
		return Finding{Topic: "rooms", Summary: "none is set aside or suspended"}
	}
	var lines []string
	for _, t := range report.Troubles {
		lines = append(lines, DescribeTrouble(t).String())
	}
	return Finding{Topic: "rooms", Err: fmt.Errorf("%s\nput that right, or use /parlor rooms discard <room>", strings.Join(lines, "\n"))}
}

func reachNATS(ctx context.Context, config setup.Config, own setup.Settings) (*nats.Conn, error) {
	login := own.NATS
	var err error
	if !own.IsShared() {
		if login, err = broker.Running(config.Dir); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("%w; run this as the sidecar's user", err)
		}
	}
	var conn *nats.Conn
	if err == nil {
		conn, err = login.Connect(config.Log)
	}
	if err != nil && !own.IsShared() {
		return nil, fmt.Errorf("the built-in one is not running, so neither is the sidecar; start the Minecraft server and read its log, "+
			"or with the thin jar run: parlor serve --data %s", config.Dir)
	}
	if err != nil || !own.IsShared() {
		return conn, err
	}
	streams, err := jetstream.New(conn)
	if err == nil {
		_, err = streams.AccountInfo(ctx)
	}
	if err != nil {
		conn.Close()
		return nil, fmt.Errorf("%w; check that JetStream is on for nats.user, and that most of its nodes are up", err)
	}
	return conn, nil
}

func judgeBridge(report link.Report) (string, error) {
	switch bridge := report.Bridge; {
	case bridge == nil && report.RefusedWire != 0:
		return "", fmt.Errorf("it speaks wire version %d and the sidecar speaks %d; install both from the same release", report.RefusedWire, wire.Version)
	case bridge == nil:
		return "", errors.New(`none is connected; start the Minecraft server with Parlor's jar in plugins, and if it runs, see what its log says after "Waiting for the sidecar"`)
	case bridge.Version != report.Version:
		return "", fmt.Errorf("it is version %s and the sidecar is %s, so some things may not be shown; install both from the same release", bridge.Version, report.Version)
	default:
		return fmt.Sprintf("version %s, on %s for Minecraft %s", bridge.Version, bridge.Host, bridge.Minecraft), nil
	}
}

// DescribeTrouble says why a room needs an operator.
func DescribeTrouble(t engine.Trouble) game.Text {
	if t.SetAside {
		return game.T("<0> is set aside, since it can't be opened. <1>", t.Room, t.Reason)
	}
	return game.T("<0> is suspended. <1>", t.Room, t.Reason)
}
