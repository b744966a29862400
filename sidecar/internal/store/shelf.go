package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/parlormc/parlor/pkg/game"
)

// shelf gives each room a numbered slot, which has a subject. What a slot holds
// is the latest message for it, there or in a bundle. A deleted room's slot is
// emptied and used again, and never purged: JetStream does not write down that it
// has dropped a replaced message, so after a purge a crash would bring that back.
type shelf struct {
	slots map[game.RoomID]int
	free  []int
	size  int
	// bundleOf has the slots whose latest message is in a bundle, and needs counts them for each bundle.
	bundleOf map[int]int
	needs    map[int]int
}

// noBundle is the place of a message on its slot's own subject.
const noBundle = -1

func newShelf() shelf {
	return shelf{slots: map[game.RoomID]int{}, bundleOf: map[int]int{}, needs: map[int]int{}}
}

func (s *shelf) slotFor(id game.RoomID) int {
	slot, known := s.slots[id]
	switch {
	case known:
	case len(s.free) > 0:
		slot, s.free = s.free[0], s.free[1:]
	default:
		slot = s.size
		s.size++
	}
	s.slots[id] = slot
	return slot
}

// note records which bundle has a slot's latest message, once that is on disk.
func (s *shelf) note(slot, bundle int) {
	if last, known := s.bundleOf[slot]; known {
		s.needs[last]--
		delete(s.bundleOf, slot)
	}
	if bundle != noBundle {
		s.bundleOf[slot] = bundle
		s.needs[bundle]++
	}
}

// spareBundle returns one that may be overwritten, so there are never more bundles than slots and one.
func (s *shelf) spareBundle() (bundle int) {
	for s.needs[bundle] > 0 {
		bundle++
	}
	return bundle
}

// stock is what a server's slots hold.
type stock struct {
	shelf     shelf
	records   map[game.RoomID][]byte
	revisions map[string]uint64
}

func (s *Store) takeStock(ctx context.Context) (stock, error) {
	found := stock{newShelf(), map[game.RoomID][]byte{}, map[string]uint64{}}
	latest := map[int][]byte{}
	err := scan(ctx, s.stream, s.roomPrefix(), func(token string, m *jetstream.RawStreamMsg) error {
		found.revisions[m.Subject] = m.Sequence
		entries, bundle, err := entriesIn(token, m.Data)
		if err != nil {
			return fmt.Errorf("%s: %w", m.Subject, err)
		}
		for _, e := range entries {
			if e.damaged {
				e.message = spoiled(e.message)
			}
			latest[e.slot] = e.message
			found.shelf.note(e.slot, bundle)
			found.shelf.size = max(found.shelf.size, e.slot+1)
		}
		return nil
	})
	if err != nil {
		return found, fmt.Errorf("reading the rooms: %w", err)
	}
	for slot := range found.shelf.size {
		if len(latest[slot]) == 0 {
			found.shelf.free = append(found.shelf.free, slot)
			continue
		}
		key, record := unpack(latest[slot])
		found.records[roomOf(key)], found.shelf.slots[roomOf(key)] = record, slot
	}
	return found, nil
}

// entriesIn reads a message by the last token of its subject.
func entriesIn(token string, data []byte) (entries []entry, bundle int, err error) {
	digits, bundled := strings.CutPrefix(token, bundleMark)
	number, err := strconv.ParseUint(digits, 10, 24)
	switch {
	case err != nil:
		return nil, noBundle, errors.New("it is from a later version; upgrade the sidecar")
	case !bundled:
		return []entry{{slot: int(number), message: data}}, noBundle, nil
	}
	entries, err = unbundle(data)
	return entries, int(number), err
}

// spoiled keeps a damaged message's name and bytes, as a record that no engine can read.
func spoiled(message []byte) []byte {
	line, record, _ := bytes.Cut(message, []byte("\n"))
	return slices.Concat(line, []byte("\n"+damageMark), record)
}
