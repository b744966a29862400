package engine

import (
	"context"
	"sync"

	"github.com/parlormc/parlor/pkg/game"
)

// job is slow work that a transaction asked for. Nil work only cancels.
type job struct {
	name string
	work func(context.Context) any
	// entersRooms says that the work waits for rooms' turns.
	entersRooms bool
}

// jobCall is what [game.Tx.GoCall] hands its work.
type jobCall struct {
	game.Call
	ctx context.Context
}

// ContextOf returns what ends when the work of a [game.Tx.GoCall] is no longer wanted, as in an outage.
// Work that waits for long must heed it, since the engine waits for the work as it stops.
func ContextOf(call game.Call) context.Context { return call.(jobCall).ctx }

type jobKey struct {
	room game.RoomID
	name string
}

// jobs is the slow work under way. None of it outlasts a pause.
type jobs struct {
	mu      sync.Mutex
	cancels map[jobKey]*context.CancelFunc
	running sync.WaitGroup
}

// replace cancels the job of a key, and returns the context of its successor and what ends that.
func (j *jobs) replace(key jobKey) (ctx context.Context, end func()) {
	ctx, cancel := context.WithCancel(context.Background())
	j.mu.Lock()
	defer j.mu.Unlock()
	if earlier := j.cancels[key]; earlier != nil {
		(*earlier)()
	}
	j.cancels[key] = &cancel
	return ctx, func() {
		cancel()
		j.mu.Lock()
		defer j.mu.Unlock()
		if j.cancels[key] == &cancel {
			delete(j.cancels, key)
		}
	}
}

func (j *jobs) cancel(wanted func(jobKey) bool) {
	j.mu.Lock()
	defer j.mu.Unlock()
	for key, cancel := range j.cancels {
		if wanted(key) {
			(*cancel)()
		}
	}
}

// startJobs runs a committed transaction's slow work. Each result returns in the room's turn.
func (e *Engine) startJobs(r *room, asked []job) {
	if r.record.Closed {
		e.jobs.cancel(func(key jobKey) bool { return key.room == r.id })
		return
	}
	for _, j := range asked {
		ctx, end := e.jobs.replace(jobKey{r.id, j.name})
		if _, running := e.playtime.read(); j.work == nil || !running {
			end()
			continue
		}
		e.jobs.running.Add(1)
		spawn := e.config.Spawn
		if j.entersRooms && e.config.SpawnLater != nil {
			spawn = e.config.SpawnLater
		}
		spawn(func() {
			defer e.jobs.running.Done()
			finished := game.Finished{Name: j.name}
			if err := CatchPanic(func() error { finished.Result = j.work(ctx); return nil }); err != nil {
				e.config.Log.Error("A room's slow work failed", "room", r.id, "work", j.name, "cause", err)
			}
			e.turns.post(r.id, func() {
				defer end()
				if ctx.Err() == nil {
					e.handle(r.id, "", finished)
				}
			})
		})
	}
}
