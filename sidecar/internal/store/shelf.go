package store

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/parlormc/parlor/pkg/game"
)

// shelf gives each room a numbered slot, which has a subject. What a slot holds
// is the latest entry for it, there or in a bundle of several. A deleted room's slot is
// emptied and used again, and never purged: JetStream does not write down that it
// has dropped a replaced message, so after a purge a crash would bring that back.
type shelf struct {
	slots map[game.RoomID]int
	free  []int
	size  int
	// bundleOf has the slots whose latest entry is in a bundle, and needs counts them for each bundle.
	bundleOf map[int]int
	needs    map[int]int
}

const (
	// bundleMark starts the last token of a bundle's subject, where a slot's has only its number.
	bundleMark = "b"
	// noBundle is the place of an entry on its slot's own subject.
	noBundle = -1
)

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

// note records which bundle has a slot's latest entry, once that is on disk.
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
	latest := map[int]entry{}
	err := scan(ctx, s.stream, s.roomPrefix(), func(token string, m *jetstream.RawStreamMsg) error {
		found.revisions[m.Subject] = m.Sequence
		entries, err := unwrap(m.Subject, m.Data)
		if err != nil {
			return fmt.Errorf("%s: %w", m.Subject, err)
		}
		for _, e := range entries {
			latest[e.Slot] = e
			found.shelf.note(e.Slot, bundleIn(token))
			found.shelf.size = max(found.shelf.size, e.Slot+1)
		}
		return nil
	})
	if err != nil {
		return found, fmt.Errorf("reading the rooms: %w", err)
	}
	for slot := range found.shelf.size {
		if e := latest[slot]; e.Room == (game.RoomID{}) {
			found.shelf.free = append(found.shelf.free, slot)
		} else {
			found.records[e.Room], found.shelf.slots[e.Room] = e.record(), slot
		}
	}
	return found, nil
}

// bundleIn reads the last token of a subject.
func bundleIn(token string) int {
	digits, bundled := strings.CutPrefix(token, bundleMark)
	if number, err := strconv.Atoi(digits); bundled && err == nil {
		return number
	}
	return noBundle
}
