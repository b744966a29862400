package engine

import (
	"context"
	"crypto/rand"
	"errors"
	"maps"
	"slices"
	"sync/atomic"

	"github.com/parlormc/parlor/internal/results"
	"github.com/parlormc/parlor/pkg/game"
)

// Website is told what its pages depend on.
type Website interface {
	// RoomChanged is called in the room's turn, after a commit, and must not wait.
	RoomChanged(id game.RoomID)
	// PresenceChanged says that [Engine.Presence] may have changed, and must not wait.
	PresenceChanged()
	// Recorded is called outside any room's turn, once a result of this server is in the index.
	Recorded(topic, id string)
	// PageURL is that of [game.Archive].
	PageURL(path string, about ...game.PlayerID) string
}

type noWebsite struct{}

func (noWebsite) RoomChanged(game.RoomID)                 {}
func (noWebsite) PresenceChanged()                        {}
func (noWebsite) Recorded(string, string)                 {}
func (noWebsite) PageURL(string, ...game.PlayerID) string { return "" }

// Presence is who is on the server at one moment.
type Presence struct {
	// Connected is false while the engine is paused, and then nobody is Visible.
	Connected bool
	Visible   map[game.PlayerID]game.Player
	Vanished  []game.PlayerID
}

// Presence returns a copy.
func (e *Engine) Presence() Presence {
	e.mu.Lock()
	defer e.mu.Unlock()
	p := Presence{Connected: e.read != nil, Vanished: e.vanished}
	if p.Connected {
		p.Visible = maps.Clone(e.online)
		for _, id := range e.vanished {
			delete(p.Visible, id)
		}
	}
	return p
}

// SetVanished records all who are online, but hidden from somebody.
func (e *Engine) SetVanished(players []game.PlayerID) {
	e.mu.Lock()
	same := slices.Equal(e.vanished, players)
	e.vanished = players
	e.mu.Unlock()
	if !same {
		e.config.Website.PresenceChanged()
	}
}

// SetUnlisted stores a player's choice to keep off the website, or to be on it again.
func (e *Engine) SetUnlisted(choice results.Unlisting) error {
	if err := e.config.Store.AddResult(results.UnlistedTopic, rand.Text(), mustMarshal(choice)); err != nil {
		return fault{errors.Join(errNotSaved, err)}
	}
	return nil
}

var errReadOnly = errors.New("a page of the website can only read rooms and standings")

// websiteShare has the site's reads wait as one player's inputs do, so that they can't crowd out anybody's.
const websiteShare game.PlayerID = "@website"

// ReadOnlyCall returns a call of nobody's, which stops waiting for rooms when ctx is done.
func (e *Engine) ReadOnlyCall(ctx context.Context) game.Call {
	return readOnlyCall{e.newCall(Request{Read: func(Query) (Reading, error) { return Reading{}, errReadOnly }}), ctx}
}

type readOnlyCall struct {
	*call
	ctx context.Context
}

func (readOnlyCall) Enter(game.RoomID, game.Entry, func(game.Room, game.Tx) error) error {
	return errReadOnly
}

func (readOnlyCall) Run(string) error { return errReadOnly }

func (readOnlyCall) Open(game.Menu, map[int]func(game.Call) error) error { return errReadOnly }

func (c readOnlyCall) Read(id game.RoomID, look func(game.Room, game.RoomView) error) error {
	done := make(chan error, 1)
	// Either the job takes this and runs, or the caller does and goes on without it.
	var taken atomic.Bool
	queued := c.engine.turns.offer(id, websiteShare, func() {
		if taken.CompareAndSwap(false, true) {
			done <- c.engine.readRoom(id, look)
		}
	})
	if !queued {
		return ErrBusy
	}
	select {
	case err := <-done:
		return err
	case <-c.ctx.Done():
		if taken.CompareAndSwap(false, true) {
			return ErrBusy
		}
		return <-done
	}
}
