package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"

	"github.com/klauspost/compress/s2"

	"github.com/parlormc/parlor/pkg/game"
)

const (
	// compressAbove is one page of the disk.
	compressAbove = 4096
	// damageMark starts a record that is known to be damaged, so that no engine can read it.
	damageMark = "!damaged"
)

// entry is what one slot holds: a room's record, or with no room, nothing.
type entry struct {
	Slot int         `json:"slot"`
	Room game.RoomID `json:"room,omitzero"`
	Size int         `json:"size"`
	Sum  uint32      `json:"sum"`
	S2   bool        `json:"s2,omitempty"`
	data []byte
}

func newEntry(slot int, id game.RoomID, record []byte) entry {
	e := entry{Slot: slot, Room: id, S2: len(record) > compressAbove, data: record}
	if e.S2 {
		e.data = s2.Encode(nil, record)
	}
	e.Size, e.Sum = len(e.data), crc32.ChecksumIEEE(e.data)
	return e
}

// weight is no less than what the entry adds to a parcel.
func (e entry) weight() int { return e.Size + 2*(len(e.Room.Kind)+len(e.Room.Name)+100) }

func (e entry) record() []byte {
	if crc32.ChecksumIEEE(e.data) == e.Sum {
		if !e.S2 {
			return e.data
		}
		if record, err := s2.Decode(nil, e.data); err == nil {
			return record
		}
	}
	return slices.Concat([]byte(damageMark), e.data)
}

// index says what a parcel holds, and where it belongs.
type index struct {
	Subject string  `json:"subject"`
	Entries []entry `json:"entries"`
}

var errIllegible = errors.New("it is damaged or from a later version, and which games it holds can't be told; restore a backup, or upgrade the sidecar")

// wrap makes the parcel that is a message's data: a line with a checksum and the
// index, each entry's data, and that line again. So damage in any one place costs
// at most one entry, and never hides which.
func wrap(subject string, entries []entry) []byte {
	// Numbers and strings always have a form in JSON.
	text, _ := json.Marshal(index{subject, entries})
	line := signed(text)
	parts := [][]byte{line, {'\n'}}
	for _, e := range entries {
		parts = append(parts, e.data)
	}
	return slices.Concat(append(parts, []byte{'\n'}, line)...)
}

func unwrap(subject string, parcel []byte) ([]entry, error) {
	first, _, _ := bytes.Cut(parcel, []byte("\n"))
	for _, line := range [][]byte{first, parcel[bytes.LastIndexByte(parcel, '\n')+1:]} {
		var found index
		_, text, _ := bytes.Cut(line, []byte(" "))
		if !bytes.Equal(line, signed(text)) || json.Unmarshal(text, &found) != nil || found.Subject != subject {
			continue
		}
		rest := parcel[min(len(line)+1, len(parcel)):]
		for i, e := range found.Entries {
			size := min(e.Size, len(rest))
			found.Entries[i].data, rest = rest[:size], rest[size:]
		}
		return found.Entries, nil
	}
	return nil, errIllegible
}

func signed(text []byte) []byte { return fmt.Appendf(nil, "%08x %s", crc32.ChecksumIEEE(text), text) }
