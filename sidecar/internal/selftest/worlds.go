package selftest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

const (
	dayTicks  = 24000
	noonTicks = 6000
	tick      = 50 * time.Millisecond
)

// clockReading is the main world's time of day before the scratch world was made.
type clockReading struct {
	ticks int64
	at    time.Time
}

func (s *session) world() error {
	if err := s.eventually(soon, s.hasNoScratchWorld); err != nil {
		return fmt.Errorf("%w; if it is not yours, delete it, and otherwise rename it", err)
	}
	before, err := s.probe()
	if err != nil {
		return err
	}
	s.clock, s.HasWorlds = clockReading{before.MainTime, time.Now()}, true
	world := flatWorld(scratchWorld)
	world.Blueprints = 1
	s.keep(parts{"world": world, "floor": game.Blueprint{World: scratchWorld, Origin: floor.Min, Volume: blocks(floor, quartz).Volume}})
	return s.eventually(atLength, func() error {
		_, err := s.entityTypes()
		return cmp.Or(s.holds(scratchWorld, floor.Max, quartz)(), s.holds(scratchWorld, floor.Max.Up(-1), stone)(), err)
	})
}

func (s *session) hasNoScratchWorld() error {
	probed, err := s.send(wire.Probe{})
	if err != nil {
		return err
	}
	for _, name := range probed.Worlds {
		if strings.EqualFold(name, scratchWorld) || strings.EqualFold(name, copyWorld) {
			return fmt.Errorf("the server has a world named %s", name)
		}
	}
	return nil
}

// noon allows a world that shares the main world's clock, where players are only shown noon.
func (s *session) noon() error {
	probed, err := s.probe()
	if err != nil || probed.Chunk == nil {
		return cmp.Or(err, errors.New("the stage's chunk is not loaded"))
	}
	elapsed := int64((time.Since(s.clock.at) + settling) / tick)
	since := func(ticks int64) int64 { return (probed.MainTime - ticks + dayTicks) % dayTicks }
	switch own := probed.Chunk.Time; {
	case since(s.clock.ticks) > elapsed && since(noonTicks) <= elapsed:
		return fmt.Errorf("the main world's time jumped from %d to %d", s.clock.ticks, probed.MainTime)
	case own != noonTicks && own != probed.MainTime:
		return fmt.Errorf("the time is %d, which is neither noon nor the main world's %d", own, probed.MainTime)
	}
	return nil
}

func (s *session) template() error {
	spot := on(14, 12)
	s.show(parts{"built": block(spot, gold)})
	if err := s.eventually(soon, s.holds(scratchWorld, spot, gold)); err != nil {
		return err
	}
	// Left to itself, the entity is the world's, as a builder's would be.
	delete(s.kept, standKey)
	world := flatWorld(copyWorld)
	world.Template = scratchWorld
	s.keep(parts{"copy": world})
	if err := s.eventually(atLength, s.holds(copyWorld, spot, gold)); err != nil {
		return err
	}
	return s.eventually(soon, func() error {
		_, err := s.findStand(copyWorld)
		return err
	})
}

// populator looks at a chunk that nothing has generated yet.
func (s *session) populator() error {
	far := on(1000, 1000).Up(-1)
	probed, err := s.send(wire.Probe{World: copyWorld, Pos: far, Reload: true})
	if err != nil {
		return err
	}
	if !probed.Reloaded {
		return skipped("this server has no plugins that could load a world")
	}
	return s.eventually(soon, s.holds(copyWorld, far, stone))
}

func (s *session) loadOrder() error {
	probed, err := s.probe()
	if err != nil {
		return err
	}
	place := func(plugin string) int {
		return slices.IndexFunc(probed.Software, func(each string) bool { return strings.HasPrefix(each, plugin+" ") })
	}
	switch parlor, multiverse := place("Parlor"), place("Multiverse-Core"); {
	case multiverse < 0:
		return skipped("Multiverse-Core is not installed")
	case parlor < 0 || parlor > multiverse:
		return errors.New("the server loaded Multiverse-Core first")
	}
	return nil
}

func (s *session) removal() error {
	if !s.HasWorlds {
		return skipped("none was made")
	}
	clear(s.kept)
	s.commit()
	return s.eventually(atLength, s.hasNoScratchWorld)
}

func (s *session) problems() error {
	if err := s.pause(lookGap); err != nil || len(s.Problems) == 0 {
		return err
	}
	return errors.New(strings.Join(s.Problems, "; "))
}
