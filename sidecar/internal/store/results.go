package store

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"sync"

	"github.com/nats-io/nats.go/jetstream"
)

const resultsRoot = "parlor-results."

// results is the stream of finished games, which only grows and is shared by
// all servers. Each result has a subject of its own, so none is added twice.
type results struct {
	js     jetstream.JetStream
	stream jetstream.Stream

	mu     sync.Mutex
	topics map[string]topic
}

// topic is the results that have been read so far.
type topic struct {
	results []json.RawMessage
	lastSeq uint64
}

func openResults(ctx context.Context, js jetstream.JetStream, replicas int) (*results, error) {
	stream, err := js.CreateOrUpdateStream(ctx, jetstream.StreamConfig{
		Name:       "PARLOR_RESULTS",
		Subjects:   []string{resultsRoot + ">"},
		DenyDelete: true,
		DenyPurge:  true,
		Replicas:   replicas,
	})
	return &results{js: js, stream: stream, topics: map[string]topic{}}, err
}

// AddResult returns once a result is on disk, from this call or an earlier one.
func (r *results) AddResult(name, id string, result []byte) error {
	_, err := r.js.Publish(context.Background(), resultsRoot+name+"."+id, result, jetstream.WithExpectLastSequencePerSubject(0))
	if isOutdated(err) {
		return nil
	}
	return doubt(err)
}

// Results returns a topic's results, oldest first, reading only those that are new.
func (r *results) Results(name string) ([]json.RawMessage, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for {
		known := r.topics[name]
		next, err := r.stream.GetMsg(context.Background(), known.lastSeq+1, jetstream.WithGetMsgSubject(resultsRoot+name+".*"))
		if errors.Is(err, jetstream.ErrMsgNotFound) {
			return slices.Clone(known.results), nil
		}
		if err != nil {
			return nil, err
		}
		r.topics[name] = topic{append(known.results, next.Data), next.Sequence}
	}
}
