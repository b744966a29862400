package link

import (
	"context"
	"encoding/json"

	"github.com/nats-io/nats.go"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

// Report is how the link of a server's active sidecar stands.
type Report struct {
	Version string
	// Bridge is nil unless one is in session.
	Bridge *wire.Hello
	// RefusedWire is the wire version of a bridge that was turned away since the last session began, or 0.
	RefusedWire int
	Troubles    []engine.Trouble
}

// No bridge's login reaches this subject.
func reportSubject(server string) string { return "parlor." + server + ".report" }

// Ask has a server's sidecar report. Without one, the error is [nats.ErrNoResponders].
func Ask(ctx context.Context, conn *nats.Conn, server string) (report Report, err error) {
	answer, err := conn.RequestWithContext(ctx, reportSubject(server), nil)
	if err != nil {
		return report, err
	}
	err = json.Unmarshal(answer.Data, &report)
	return report, err
}

func (l *Link) answer(request *nats.Msg) {
	report := Report{Version: l.config.Version, Bridge: l.Bridge(), Troubles: l.engine.Troubles()}
	if l.mismatch != wire.Version {
		report.RefusedWire = l.mismatch
	}
	// Whoever asked gives up in time if no answer comes.
	if data, err := json.Marshal(report); err == nil {
		_ = request.Respond(data)
	}
}
