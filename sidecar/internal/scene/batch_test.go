package scene

import (
	"fmt"
	"slices"
	"testing"

	"github.com/parlormc/parlor/sidecar/internal/wire"
)

type recorder struct{ messages []wire.Scene }

func (r *recorder) Send(message wire.Down) { r.messages = append(r.messages, message.(wire.Scene)) }

func TestARestoreFollowsEveryRemovalHoweverManyMessagesTheyTake(t *testing.T) {
	var bridge recorder
	out := batch{bridge: &bridge}

	out.put(wire.Entry{Key: "terrain", Kind: "restore"})
	for i := range batchChanges + 1 {
		out.remove(fmt.Sprint("piece/", i))
	}
	out.finish()

	at := slices.IndexFunc(bridge.messages, func(message wire.Scene) bool { return len(message.Put) > 0 })
	if len(bridge.messages) != 2 || at != 1 {
		t.Errorf("the restore is in message %d of %d", at+1, len(bridge.messages))
	}
}

func TestGroundComesBeforeARoomsOtherPartsAndGoesAfterThem(t *testing.T) {
	var bridge recorder
	out := batch{bridge: &bridge}
	out.remove("board/a/@ground/old")
	for i := range batchChanges {
		out.put(wire.Entry{Key: fmt.Sprint("board/a/", i), Kind: "blocks"})
		out.remove(fmt.Sprint("board/b/", i))
	}
	out.put(wire.Entry{Key: "board/a/@ground/new", Kind: "ground"})
	out.finish()

	first, last := bridge.messages[0].Put[0].Key, bridge.messages[len(bridge.messages)-1].Remove
	if first != "board/a/@ground/new" || !slices.Contains(last, "board/a/@ground/old") {
		t.Errorf("%s comes first, and %v go last", first, last)
	}
}
