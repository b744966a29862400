package scene

import (
	"strings"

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

// The order of a batch's changes, which may reach the world over several ticks.
const (
	// Ground comes first and goes last, since it is what keeps a room's blocks out of chunks that aren't its own.
	groundPuts = iota
	puts
	removals
	groundRemovals
	// A restore skips the blocks of any part that the bridge still holds.
	restorePuts
	stages
)

// change is an entry to put, or with no kind the key of one to remove.
type change = wire.Entry

// batch gathers changes into as few messages as the limits allow.
type batch struct {
	bridge  Bridge
	changes [stages][]change
	message wire.Scene
	bytes   int
}

func isGround(full string) bool {
	_, key := Split(full)
	return strings.HasPrefix(key, "@ground/")
}

func (b *batch) put(entry wire.Entry) {
	stage := puts
	if isGround(entry.Key) {
		stage = groundPuts
	} else if entry.Kind == (game.Restore{}).PartKind() {
		stage = restorePuts
	}
	b.changes[stage] = append(b.changes[stage], entry)
}

func (b *batch) remove(key string) {
	stage := removals
	if isGround(key) {
		stage = groundRemovals
	}
	b.changes[stage] = append(b.changes[stage], change{Key: key})
}

func (b *batch) finish() {
	for _, stage := range b.changes {
		for _, next := range stage {
			b.add(next)
		}
	}
	b.flush()
}

func (b *batch) add(next change) {
	bytes := len(next.Key) + len(next.Data)
	if b.bytes+bytes > batchBytes || len(b.message.Put)+len(b.message.Remove) == batchChanges {
		b.flush()
	}
	if b.bytes += bytes; next.Kind == "" {
		b.message.Remove = append(b.message.Remove, next.Key)
	} else {
		b.message.Put = append(b.message.Put, next)
	}
}

func (b *batch) flush() {
	if b.bridge != nil && b.bytes > 0 {
		b.bridge.Send(b.message)
	}
	b.message, b.bytes = wire.Scene{}, 0
}
