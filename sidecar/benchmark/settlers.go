package main

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

// settler goes round four inputs: a harvest, opening the crafting menu, a harvest, and closing it.
type settler struct {
	*player
	// room is what the keys of the match's parts start with.
	room    string
	targets []voxel.Pos
	random  *rand.Rand
	inputs  int
}

// startMatch starts the server's match of a number, from 1, and waits for its scene.
func (b *bridge) startMatch(n, players int) ([]*settler, error) {
	room := fmt.Sprintf("settlers-match/settlers_%d/", n)
	var settlers []*settler
	for i := range players {
		s := &settler{player: b.join(), room: room, random: rand.New(rand.NewPCG(uint64(n), uint64(i))), inputs: i % 2}
		if err := b.run(s.Sender, "set.q"); err != nil {
			return nil, err
		}
		settlers = append(settlers, s)
	}
	if err := b.console("set.start"); err != nil {
		return nil, err
	}
	// Parts come in the order of their keys, so the world follows its blueprints and its guard.
	if err := await("the match", func() bool { return len(b.held(room+"world")) > 0 }); err != nil {
		return nil, err
	}
	targets := harvestTargets(b.held(room + "blueprint/"))
	for _, s := range settlers {
		s.targets = targets
	}
	return settlers, nil
}

// harvestTargets picks logs, clay and wheat from an island.
func harvestTargets(blueprints []wire.Entry) (targets []voxel.Pos) {
	const triesEach = 20_000
	for _, entry := range blueprints {
		tile, random := decode[game.Blueprint](entry.Data), rand.New(rand.NewPCG(0, 0))
		for size, i := tile.Volume.Size(), 0; i < triesEach; i++ {
			p := voxel.Pos{X: random.IntN(size.X), Y: random.IntN(size.Y), Z: random.IntN(size.Z)}
			if name := tile.Volume.At(p).Name(); name == "clay" || name == "wheat" || strings.HasSuffix(name, "_log") {
				targets = append(targets, tile.Origin.Add(p))
			}
		}
	}
	return targets
}

func (s *settler) act() error {
	deed := wire.Deed{Press: s.server.press(s.Sender, s.room+"guard")}
	s.inputs++
	switch s.inputs % 4 {
	case 2:
		deed.Token = "book"
		return s.ask("attempt", wire.Attempt{Deed: deed, Action: game.Use}, menuOpened)
	case 0:
		err := s.ask("dismiss", wire.Dismiss{Touch: s.server.press(s.Sender, s.room+"menu/"+string(s.ID)).Touch()}, menuClosed)
		s.wander()
		return err
	}
	target := s.targets[s.random.IntN(len(s.targets))]
	return s.ask("attempt", wire.Attempt{Deed: deed, Action: game.Break, Pos: &target}, string(game.ActionBar))
}

// wander crosses into other zones. That is saved but has no answer, so it comes on top of the inputs that are timed.
func (s *settler) wander() {
	zones := []string{fmt.Sprint(s.room, "hex-zone/", s.random.IntN(19)), fmt.Sprint(s.room, "lot/corner/", s.random.IntN(54))}
	s.server.send("moved", wire.Moved{Sender: s.Sender, Zones: zones})
}
