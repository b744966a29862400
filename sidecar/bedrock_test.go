package sidecar_test

import (
	"encoding/json"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

// butts is a room that answers a shot with a button.
type butts struct{}

func (*butts) Handle(tx game.Tx, event game.Event) error {
	if shot, ok := event.(game.Aimed); ok {
		tx.Tell(shot.Sender.ID, game.Link(game.T("From <0>", shot.SeatedSight().From.Y), "shoot again"))
	}
	return nil
}

func (*butts) Describe(scene game.Scene) { scene.Put("aim", game.Aim{Player: ann().ID}) }

func TestABedrockPlayersAimAndButtonsCrossTheWire(t *testing.T) {
	t.Parallel()
	kind := game.Kind[*butts]{Name: "butts", New: func() *butts { return new(butts) }}
	b := newBridge(start(t, t.TempDir(), game.Game{Name: "archery", Rooms: []game.AnyKind{kind}, Standing: []game.RoomID{kind.ID("a")}}))
	b.handshake()

	b.send("aimed", wire.Aimed{At: b.now(), Sender: game.Sender{Player: ann()}, Key: "butts/a/aim", Hash: b.held["butts/a/aim"], Bedrock: true})

	wantWords(t, string(next[json.RawMessage](b, "say")), `{"plain":"0.25"}`, `"translations":{"bedrock":`, `{"plain":"/shoot again"}`)
}
