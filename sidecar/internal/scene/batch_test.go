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
