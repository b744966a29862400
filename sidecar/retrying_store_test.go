package sidecar_test

import (
	"testing"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/parlormc/parlor/sidecar/internal/wire"
)

func TestAWriteThatIsNotConfirmedPausesTheGamesUntilItIs(t *testing.T) {
	t.Parallel()
	d := compose(t, "docker-compose.yml")
	d.startNATS("nats")
	r := d.startSidecar(t.TempDir()).serving()
	b := withTrack(r)
	conn := must(nats.Connect(r.address.URL, nats.UserInfo("sidecar", d.services["sidecar"].Environment["PARLOR_NATS_PASSWORD"])))
	defer conn.Close()
	js := must(jetstream.New(conn))
	rooms := must(js.Stream(t.Context(), "PARLOR_ROOMS")).CachedInfo().Config
	mute := rooms
	mute.Subjects = []string{"elsewhere"}
	must(js.UpdateStream(t.Context(), mute))

	b.send("click", b.aim(5))

	r.awaitLog("did not confirm a write")
	next[wire.Call](b, "call")
	wantEqual(t, "changes while in doubt", b.takeChanges(), "")
	must(js.UpdateStream(t.Context(), rooms))
	r.awaitLog("NATS has confirmed")
	changes := b.handshake()
	// The room may describe itself only after the handshake, but does before its next turn.
	b.run("race finish")
	wantEqual(t, "changes afterwards", changes+b.takeChanges(), "+piece/5 +target -piece/0")
}
