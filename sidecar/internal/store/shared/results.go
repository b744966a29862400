package shared

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"golang.org/x/sync/errgroup"

	"github.com/parlormc/parlor/internal/results"
	"github.com/parlormc/parlor/internal/sqlite"
	"github.com/parlormc/parlor/sidecar/internal/store"
)

const (
	// followEvery is how soon another server's result shows here.
	followEvery = 250 * time.Millisecond
	// readsAtOnce hides the network's delay while a long history is read.
	readsAtOnce = 64
)

// Follow keeps an index of the stream of results, until Close. It returns once that is up to date.
// A file that is damaged, or is of another stream, is made anew.
func (s *Store) Follow(config results.Config) error {
	open := func() (err error) {
		if s.index, err = config.Open(); err != nil {
			return err
		}
		if err = s.catchUp(); err != nil {
			s.index.Close()
		}
		return err
	}
	err := open()
	if errors.Is(err, sqlite.ErrDamaged) {
		s.config.Log.Warn("Reading the results again from NATS", "cause", err)
		if err = results.Remove(config.Path); err == nil {
			err = open()
		}
	}
	if err != nil {
		return err
	}
	stop, stopped := make(chan struct{}), make(chan struct{})
	s.stop = func() { close(stop); <-stopped }
	go func() {
		defer close(stopped)
		defer s.index.Close()
		for {
			select {
			case <-stop:
				return
			case <-time.After(followEvery):
				// While NATS is away, the index stays as it is.
				if err := s.catchUp(); errors.Is(err, sqlite.ErrDamaged) {
					s.index.Condemn(err)
				}
			}
		}
	}()
	return nil
}

// Index returns the results.
func (s *Store) Index() *results.Index { return s.index }

// AddResult returns once a result is in the stream, from this call or an earlier one, and in the index.
func (s *Store) AddResult(topic, id string, result []byte) error {
	if err := s.publish(results.Result{Topic: topic, ID: id, Data: result}); err != nil {
		return err
	}
	if err := s.catchUp(); err != nil {
		return fmt.Errorf("%w: %w", store.ErrInDoubt, err)
	}
	return nil
}

// publish gives each result a subject of its own, which refuses a repeat.
func (s *Store) publish(r results.Result) error {
	_, err := s.js.Publish(context.Background(), resultsRoot+r.Topic+"."+r.ID, r.Data, jetstream.WithExpectLastSequencePerSubject(0))
	if refusal, ok := errors.AsType[*jetstream.APIError](err); ok && refusal.ErrorCode == jetstream.JSErrCodeStreamWrongLastSequence {
		return nil
	}
	return doubt(err)
}

func (s *Store) catchUp() error {
	s.catchingUp.Lock()
	defer s.catchingUp.Unlock()
	last, err := s.index.Last()
	if err != nil {
		return err
	}
	newest, err := s.lastResult()
	if err != nil || newest.Seq == last.Seq && newest.ID == last.ID {
		return err
	}
	if last.Seq > 0 {
		if same, err := s.result(last.Seq); err != nil {
			return err
		} else if same.ID != last.ID {
			return fmt.Errorf("%w: NATS has other results than the index", sqlite.ErrDamaged)
		}
	}
	return s.index.AddAll(func(visit func(results.Result) error) error { return s.eachResult(last.Seq+1, newest.Seq, visit) })
}

func (s *Store) lastResult() (results.Result, error) {
	return resultOf(s.results.GetLastMsgForSubject(context.Background(), ">"))
}

func (s *Store) result(seq int64) (results.Result, error) {
	return resultOf(s.results.GetMsg(context.Background(), uint64(seq)))
}

// resultOf returns a result with no Seq if there is no such message.
func resultOf(m *jetstream.RawStreamMsg, err error) (results.Result, error) {
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		return results.Result{}, nil
	} else if err != nil {
		return results.Result{}, err
	}
	topic, id, _ := strings.Cut(strings.TrimPrefix(m.Subject, resultsRoot), ".")
	return results.Result{Seq: int64(m.Sequence), Topic: topic, ID: id, Data: m.Data}, nil
}

// EachResult implements [store.Source].
func (s *Store) EachResult(visit func(results.Result) error) error {
	newest, err := s.lastResult()
	if err != nil {
		return err
	}
	return s.eachResult(1, newest.Seq, visit)
}

func (s *Store) eachResult(from, to int64, visit func(results.Result) error) error {
	for ; from <= to; from += readsAtOnce {
		page := make([]results.Result, min(readsAtOnce, to-from+1))
		var reads errgroup.Group
		for i := range page {
			reads.Go(func() (err error) {
				page[i], err = s.result(from + int64(i))
				return err
			})
		}
		err := reads.Wait()
		for _, r := range page {
			if err == nil && r.Seq > 0 {
				err = visit(r)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}
