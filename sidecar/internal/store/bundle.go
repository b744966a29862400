package store

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
)

// bundleMark starts the last token of a bundle's subject, where a room's has only its slot.
const bundleMark = "b"

// entry is a message for a slot.
type entry struct {
	slot    int
	message []byte
	// damaged says that the message is not as it was written.
	damaged bool
}

// indexLine says what one entry of a bundle is.
type indexLine struct{ Slot, Size, Sum uint32 }

var errBadIndex = errors.New("its index is damaged, so which games it holds can't be told; restore a backup")

// bundle joins the messages of several slots into one, which costs one sync. It
// is their count, an index, a checksum of those two, and the messages. Each has
// a checksum in the index, so that damage to one spares the others.
func bundle(entries []entry) []byte {
	order := binary.LittleEndian
	size := 8
	for _, e := range entries {
		size += binary.Size(indexLine{}) + len(e.message)
	}
	data := order.AppendUint32(make([]byte, 0, size), uint32(len(entries)))
	for _, e := range entries {
		for _, n := range []uint32{uint32(e.slot), uint32(len(e.message)), crc32.ChecksumIEEE(e.message)} {
			data = order.AppendUint32(data, n)
		}
	}
	data = order.AppendUint32(data, crc32.ChecksumIEEE(data))
	for _, e := range entries {
		data = append(data, e.message...)
	}
	return data
}

func unbundle(data []byte) (entries []entry, err error) {
	order := binary.LittleEndian
	if len(data) < 4 || order.Uint32(data) > maxBatch {
		return nil, errBadIndex
	}
	index := make([]indexLine, order.Uint32(data))
	size, err := binary.Decode(data[4:], order, index)
	head, rest := data[:4+size], data[4+size:]
	if err != nil || len(rest) < 4 || order.Uint32(rest) != crc32.ChecksumIEEE(head) {
		return nil, errBadIndex
	}
	rest = rest[4:]
	for _, line := range index {
		message := rest[:min(int(line.Size), len(rest))]
		rest = rest[len(message):]
		entries = append(entries, entry{int(line.Slot), message, crc32.ChecksumIEEE(message) != line.Sum})
	}
	return entries, nil
}
