package selftest

import (
	"errors"
	"fmt"
	"slices"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

var errOffline = errors.New("the operator is offline")

// probe asks about the server, the operator and the stage, which that keeps loaded.
func (s *session) probe() (*wire.Probed, error) {
	return s.send(wire.Probe{World: scratchWorld, Pos: floor.Min, Player: s.Operator.ID})
}

func (s *session) send(probe wire.Probe) (*wire.Probed, error) {
	probed, err := s.tester.Config.Bridge.Probe(s.ctx, probe)
	if err == nil && probed.Error != "" {
		return nil, errors.New(probed.Error)
	}
	return probed, err
}

// chunkAt asks about a place on the stage.
func (s *session) chunkAt(pos voxel.Pos) (*wire.ProbedChunk, error) {
	probed, err := s.send(wire.Probe{World: scratchWorld, Pos: pos})
	if err != nil {
		return nil, err
	}
	if probed.Chunk == nil {
		return nil, errors.New("the stage's chunk is not loaded")
	}
	return probed.Chunk, nil
}

func (s *session) entityTypes() ([]string, error) {
	chunk, err := s.chunkAt(floor.Min)
	if err != nil {
		return nil, err
	}
	return chunk.Entities, nil
}

func (s *session) player(id game.PlayerID) (*wire.ProbedPlayer, error) {
	probed, err := s.send(wire.Probe{Player: id})
	if err != nil {
		return nil, err
	}
	if probed.Player == nil {
		return nil, errOffline
	}
	return probed.Player, nil
}

func (s *session) blockAt(world string, pos voxel.Pos) (voxel.State, error) {
	found, err := s.call.Survey(game.Region{World: world, Box: voxel.Span(pos, pos)})
	if err != nil {
		return voxel.None, err
	}
	return found.Blocks.At(voxel.Pos{}), nil
}

// holds returns a look at one block. Properties that want leaves out may be anything.
func (s *session) holds(world string, pos voxel.Pos, want voxel.State) func() error {
	return func() error {
		got, err := s.blockAt(world, pos)
		if err != nil {
			return err
		}
		same := got.Name() == want.Name()
		for name, value := range want.Properties() {
			same = same && got.Properties()[name] == value
		}
		if !same {
			return fmt.Errorf("the block at %v is %s, and should be %s", pos, got, want)
		}
		return nil
	}
}

// inspect reads the stage of a world, with its entities and contents.
func (s *session) inspect(world string) (game.Inspection, error) {
	if _, err := s.probe(); err != nil {
		return game.Inspection{}, err
	}
	return s.call.Inspect(game.Region{World: world, Box: stage})
}

func (s *session) contentsAt(pos voxel.Pos) (string, error) {
	found, err := s.inspect(scratchWorld)
	if err != nil {
		return "", err
	}
	i := slices.IndexFunc(found.Contents, func(c game.Contents) bool { return c.Pos == pos })
	if i < 0 {
		return "", fmt.Errorf("the block at %v holds nothing that can be read", pos)
	}
	return found.Contents[i].Snapshot, nil
}
