package store

import (
	"fmt"
	"testing"
)

func TestASnapshotHasOnlyItsServersLivingRooms(t *testing.T) {
	conn := startNATS(t)
	s, _, err := lease(t, conn, 0)
	check(t, err)
	other, _ := open(t, conn, "other")
	for i, each := range []*Store{s, s, other} {
		check(t, each.SaveBlob(room(i), "style", []byte("oak")))
		check(t, each.Save(room(i), []byte("open")))
	}
	check(t, s.Delete(room(1), []string{"style"}))

	snapshot, err := s.Export(t.Context())

	check(t, err)
	if got := fmt.Sprintf("%s %s", snapshot.Rooms, snapshot.Blobs); got != "map[pad.r0:open] map[pad/r0/style:oak]" {
		t.Errorf("got %s", got)
	}
}
