package link

import (
	"context"
	"time"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

// Probe asks the bridge a question of the self-test's, and waits for the answer.
func (l *Link) Probe(ctx context.Context, probe wire.Probe) (*wire.Probed, error) {
	s := l.current.Load()
	if s == nil {
		return nil, engine.ErrNoAnswer
	}
	answer := make(chan *wire.Probed, 1)
	probe.ID = s.lastProbe.Add(1)
	s.probes.Store(probe.ID, answer)
	defer s.probes.Delete(probe.ID)
	s.Send(probe)
	select {
	case probed := <-answer:
		return probed, nil
	case <-ctx.Done():
	case <-s.alive.Done():
	case <-time.After(readTimeout):
	}
	return nil, engine.ErrNoAnswer
}

func (s *session) answerProbe(probed *wire.Probed) {
	if answer, asked := s.probes.LoadAndDelete(probed.ID); asked {
		answer.(chan *wire.Probed) <- probed
	}
}
