package store

import (
	"bytes"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
)

const someSubject = "parlor-store.main.room.b0"

func records(entries []entry) map[game.RoomID][]byte {
	found := map[game.RoomID][]byte{}
	for _, e := range entries {
		found[e.Room] = e.record()
	}
	return found
}

func TestAParcelAsReleasesHaveWrittenItOpens(t *testing.T) {
	const line = `7daf7b04 {"subject":"parlor-store.main.room.b0","entries":[{"slot":3,"room":{"kind":"pad","name":"r0"},"size":3,"sum":3877663347},{"slot":4,"size":0,"sum":0},{"slot":0,"room":{"kind":"pad","name":"r1"},"size":12,"sum":3038500587,"s2":true}]}`
	const released = line + "\nann\xf0.\bbob\x11\x03\x19\x00a\x16\n" + line

	entries, err := unwrap(someSubject, []byte(released))

	check(t, err)
	wantRooms(t, records(entries), map[game.RoomID][]byte{room(0): []byte("ann"), {}: {}, room(1): bytes.Repeat([]byte("bob"), 2000)})
	if entries[1].Slot != 4 {
		t.Errorf("slot %d was emptied", entries[1].Slot)
	}
}

func TestNoDamagedByteCostsMoreThanOneRoomOrHidesWhich(t *testing.T) {
	want := map[game.RoomID][]byte{room(0): []byte("ann\n"), room(1): bytes.Repeat([]byte("bob"), 2000)}
	sound := wrap(someSubject, []entry{newEntry(0, room(0), want[room(0)]), newEntry(1, room(1), want[room(1)])})
	for at := range sound {
		for _, wrong := range []byte{sound[at] ^ 1, '\n', 0} {
			damaged := bytes.Clone(sound)
			damaged[at] = wrong

			entries, err := unwrap(someSubject, damaged)

			check(t, err)
			found, lost := records(entries), 0
			for id, record := range want {
				if strings.HasPrefix(string(found[id]), damageMark) {
					lost++
				} else if !bytes.Equal(found[id], record) {
					t.Fatalf("byte %d changed %v to %q", at, id, found[id])
				}
			}
			if lost > 1 {
				t.Fatalf("byte %d cost both rooms", at)
			}
		}
	}
}

func TestAParcelUnderAnotherSubjectIsNotTakenForThatOnes(t *testing.T) {
	parcel := wrap(someSubject, []entry{newEntry(0, room(0), []byte("ann"))})

	for subject, want := range map[string]bool{someSubject: true, "parlor-store.main.room.b1": false} {
		if _, known := Judge(streamName, subject, parcel); known != want {
			t.Errorf("%s: known is %v", subject, known)
		}
	}
}
