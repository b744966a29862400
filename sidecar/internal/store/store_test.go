package store

import (
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
)

func TestWritesThatQueueUpShareOneCommitAndItsOutcome(t *testing.T) {
	const queued = 40
	var sizes []int
	var saves sync.WaitGroup
	w, failure := new(Writer), errors.New("the disk has failed")
	waiting := func() int {
		w.mu.Lock()
		defer w.mu.Unlock()
		if w.next == nil {
			return 0
		}
		return len(w.next.rooms)
	}
	w.Commit = func(rooms []Room) error {
		if sizes = append(sizes, len(rooms)); len(sizes) > 1 {
			return failure
		}
		for i := range queued {
			saves.Go(func() {
				if err := w.Save(game.RoomID{Name: fmt.Sprint(i)}, []byte("next"), nil); !errors.Is(err, failure) {
					t.Errorf("save %d got %v", i, err)
				}
			})
		}
		for waiting() < queued {
			time.Sleep(time.Millisecond)
		}
		return nil
	}
	err := w.Save(game.RoomID{}, []byte("first"), nil)
	saves.Wait()
	if err != nil || fmt.Sprint(sizes) != "[1 40]" {
		t.Errorf("the first got %v, and the commits had %v writes", err, sizes)
	}
}
