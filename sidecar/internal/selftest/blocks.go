package selftest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

const itemEntity = "minecraft:item"

func (s *session) blocks() error {
	const log voxel.State = "minecraft:oak_log[axis=x]"
	spot := on(0, 0)
	low := blocks(voxel.Span(spot, spot.Up(1)), log)
	s.show(parts{"low": low, "high": over(block(spot, gold))})
	drawn := func() error {
		return cmp.Or(s.holds(scratchWorld, spot, gold)(), s.holds(scratchWorld, spot.Up(1), log)())
	}
	if err := s.eventually(soon, drawn); err != nil {
		return err
	}
	if err := cmp.Or(s.pause(settling), drawn()); err != nil {
		return fmt.Errorf("something undid what was drawn: %w", err)
	}
	s.show(parts{"low": low})
	return s.eventually(soon, s.holds(scratchWorld, spot, log))
}

// renamed draws a chain, which became an iron chain in 1.21.9.
func (s *session) renamed() error {
	const old voxel.State = "minecraft:chain[axis=x,waterlogged=false]"
	spot := on(2, 0)
	s.show(parts{"chain": block(spot, old)})
	return s.eventually(soon, func() error {
		if s.holds(scratchWorld, spot, old)() == nil {
			return skipped("this version of Minecraft still has the old name")
		}
		return s.holds(scratchWorld, spot, "minecraft:iron_chain[axis=x]")()
	})
}

func (s *session) ground() error {
	// A room whose world the engine has not heard of would be suspended.
	err := s.eventually(atLength, func() error {
		return s.tester.kind().Read(s.call, roomName, func(_ *room, view game.RoomView) error {
			if view.Server().Loaded[scratchWorld] == "" {
				return errors.New("the server does not list the scratch world as loaded")
			}
			return nil
		})
	})
	if err != nil {
		return err
	}
	defer s.commit(dismissGuest)
	if err := guestKind().Ensure(s.call, roomName, func(*guest, game.Tx) error { return nil }); err != nil {
		return err
	}
	return s.eventually(soon, s.holds(scratchWorld, guestSpot, gold))
}

func (s *session) restore() error {
	spot := on(0, 14)
	s.show(parts{"restore": game.Restore{World: scratchWorld, Origin: spot, Volume: block(spot, emerald).Volume, Since: s.Since}})
	saved := hears(s, "the world was never saved; is /save-off in force?", func(done game.Done) bool { return done.Key == "restore" })
	if err := s.eventually(atLength, saved); err != nil {
		return err
	}
	return s.holds(scratchWorld, spot, emerald)()
}

func (s *session) mapColors() error {
	spot := on(15, 0)
	for _, want := range []struct {
		state voxel.State
		base  int
	}{{stone, 11}, {gold, 30}, {"minecraft:lapis_block", 32}, {emerald, 33}} {
		s.show(parts{"block": block(spot, want.state)})
		err := s.eventually(soon, func() error {
			chunk, err := s.chunkAt(spot)
			if err == nil && chunk.MapColor != want.base {
				return fmt.Errorf("%s has the base colour %d, and should have %d", want.state, chunk.MapColor, want.base)
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// commands goes the whole way round: an errand, the server's table of commands, and a permission.
func (s *session) commands() error {
	if err := s.command("parlor selftest answer yes"); err != nil {
		return err
	}
	return s.eventually(soon, hears(s, "the console's /parlor did not reach the sidecar; has another plugin or an alias taken it?",
		func(a answer) bool { return a.by == "" }))
}

// sample is a block that holds more than its state, and the data with which /setblock fills it.
type sample struct {
	pos           voxel.Pos
	state, turned voxel.State
	data          string
}

func signSample() sample {
	return sample{pos: signSpot, state: "minecraft:oak_sign[rotation=8]", turned: "minecraft:oak_sign[rotation=4]"}
}

func chestSample(pos voxel.Pos) sample {
	return sample{pos, "minecraft:chest[facing=east]", "minecraft:chest[facing=west]", `{Items:[{Slot:0b,id:"minecraft:stick",count:1}]}`}
}

func signParts() parts {
	return parts{
		"signpost": block(signSpot, signSample().state),
		"sign":     game.Sign{World: scratchWorld, Pos: signSpot, Lines: []game.Line{{}, {Text: label()}}},
	}
}

// bench is where a blank block or a copy is drawn, for comparing with a sample.
func bench() voxel.Pos { return on(2, 12) }

func (s *session) sign() error {
	s.keep(signParts())
	_, err := s.snapshotOf(signSample())
	return err
}

// snapshotOf fills a sample's block if it has data, and returns its contents once they differ from a blank one's.
func (s *session) snapshotOf(b sample) (snapshot string, err error) {
	// Like blocks in a row would keep what the last one held.
	s.show(parts{"bench": block(bench(), voxel.Air)})
	if err := s.eventually(soon, s.holds(scratchWorld, bench(), voxel.Air)); err != nil {
		return "", err
	}
	s.show(parts{"bench": block(bench(), b.state)})
	if b.data != "" {
		if err := s.command("minecraft:execute in minecraft:%s run setblock %v %s%s", scratchWorld, b.pos, b.state, b.data); err != nil {
			return "", err
		}
	}
	err = s.eventually(soon, func() error {
		blank, err := s.contentsAt(bench())
		if err != nil {
			return err
		}
		if snapshot, err = s.contentsAt(b.pos); err == nil && snapshot == blank {
			return fmt.Errorf("the %s at %v reads as a blank one", b.state.Name(), b.pos)
		}
		return err
	})
	return snapshot, err
}

func (s *session) contents() error {
	for _, b := range []sample{
		{on(0, 4), "minecraft:player_head[rotation=0]", "minecraft:player_head[rotation=4]", `{note_block_sound:"minecraft:block.bell.use"}`},
		{on(0, 6), "minecraft:white_banner[rotation=0]", "minecraft:white_banner[rotation=4]", `{patterns:[{color:"red",pattern:"minecraft:cross"}]}`},
		signSample(),
		chestSample(on(0, 8)),
	} {
		want, err := s.snapshotOf(b)
		if err != nil {
			return err
		}
		duplicate := block(bench(), b.turned)
		duplicate.Contents = []game.Contents{{Snapshot: want}}
		s.show(parts{"bench": duplicate})
		err = s.eventually(soon, func() error {
			got, err := s.contentsAt(bench())
			if err == nil && got != want {
				return fmt.Errorf("the copy of a %s holds something else", b.state.Name())
			}
			return cmp.Or(err, s.holds(scratchWorld, bench(), b.turned)())
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *session) spill() error {
	chest := chestSample(on(0, 10))
	if _, err := s.snapshotOf(chest); err != nil {
		return err
	}
	s.show(parts{"stone": block(chest.pos, stone)})
	if err := s.eventually(soon, s.holds(scratchWorld, chest.pos, stone)); err != nil {
		return err
	}
	return cmp.Or(s.pause(settling), s.hasNoLooseItems())
}

func (s *session) hasNoLooseItems() error {
	types, err := s.entityTypes()
	if slices.Contains(types, itemEntity) {
		return errors.New("an item lies on the ground")
	}
	return err
}
