package sidecar_test

import (
	"testing"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/parlormc/parlor/sidecar/internal/broker"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

func TestAWriteThatIsNotConfirmedPausesTheGamesUntilItIs(t *testing.T) {
	dir := t.TempDir()
	r := start(t, dir, race())
	b := withTrack(r)
	login := must(broker.Running(dir))
	conn := must(nats.Connect(login.URLs[0], nats.UserInfo(login.User, login.Password)))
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
	wantEqual(t, "changes afterwards", b.handshake(), "+piece/5 +target -piece/0")
}
