package scene

import (
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

const (
	// maxPartBytes leaves room in a message for the frame around one part.
	maxPartBytes = wire.MaxPayload - 4096
	// A message is applied within one tick, so an ordinary one stays small.
	batchBytes   = 256 << 10
	batchChanges = 256
)

// batch gathers changes into as few messages as the limits allow.
type batch struct {
	bridge  Bridge
	message wire.Scene
	bytes   int
	// restores wait for the end, since one skips the blocks of any part that the bridge still holds.
	restores []wire.Entry
}

func (b *batch) put(entry wire.Entry) {
	if entry.Kind == (game.Restore{}).PartKind() {
		b.restores = append(b.restores, entry)
	} else {
		b.add(entry)
	}
}

func (b *batch) add(entry wire.Entry) {
	b.reserve(len(entry.Key) + len(entry.Data))
	b.message.Put = append(b.message.Put, entry)
}

func (b *batch) remove(key string) {
	b.reserve(len(key))
	b.message.Remove = append(b.message.Remove, key)
}

func (b *batch) reserve(bytes int) {
	if b.bytes+bytes > batchBytes || len(b.message.Put)+len(b.message.Remove) == batchChanges {
		b.flush()
	}
	b.bytes += bytes
}

func (b *batch) finish() {
	for _, entry := range b.restores {
		b.add(entry)
	}
	b.flush()
}

func (b *batch) flush() {
	if b.bridge != nil && b.bytes > 0 {
		b.bridge.Send(b.message)
	}
	b.message, b.bytes = wire.Scene{}, 0
}
