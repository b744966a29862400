package selftest

import (
	"errors"
	"fmt"
	"slices"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	markTag  = "parlor_selftest"
	standKey = "stand"
)

var errNoStand = errors.New("the armour stand is not there, or has lost its tag")

func (s *session) entities() error {
	at, size := standing(on(14, 4)), &voxel.Point{X: 1, Y: 1, Z: 1}
	all := []game.Entity{
		{Type: "minecraft:sheep", At: at, Sheared: true},
		{Type: "minecraft:husk", At: standing(on(13, 7)), Hunts: 1},
		{Type: itemEntity, At: at, Item: "minecraft:wheat"},
		{Type: "minecraft:text_display", At: at, Name: label()},
		{Type: "minecraft:block_display", At: at, Block: gold, Size: size},
		{Type: "minecraft:interaction", At: at, Size: size},
	}
	summoned := parts{}
	for _, entity := range all {
		summoned[entity.Type] = entity
	}
	are := func(present bool, complaint string) func() error {
		return func() error {
			types, err := s.entityTypes()
			for _, entity := range all {
				if err == nil && slices.Contains(types, entity.Type) != present {
					return fmt.Errorf("the %s %s", entity.Type, complaint)
				}
			}
			return err
		}
	}
	s.show(summoned)
	if err := s.eventually(soon, are(true, "did not appear")); err != nil {
		return err
	}
	s.show(nil)
	return s.eventually(soon, are(false, "is still there"))
}

func (s *session) stand() game.Original {
	return game.NewOriginal(fmt.Sprint(markTag, s.Since), "minecraft:armor_stand", standing(on(14, 9)), "NoGravity:1b", fmt.Sprintf("Tags:[%q]", markTag))
}

func (s *session) findStand(world string) (game.Specimen, error) {
	found, err := s.inspect(world)
	if err != nil {
		return game.Specimen{}, err
	}
	i := slices.IndexFunc(found.Entities, func(e game.Specimen) bool { return e.ID == s.stand().ID && slices.Contains(e.Tags, markTag) })
	if i < 0 {
		return game.Specimen{}, errNoStand
	}
	return found.Entities[i], nil
}

// standsAt waits for the armour stand to be some way from where it was made.
func (s *session) standsAt(offset voxel.Point) error {
	const slack = 0.01
	want := s.stand().At.Point().Add(offset)
	return s.eventually(soon, func() error {
		stand, err := s.findStand(scratchWorld)
		if got := stand.At.Point(); err == nil && got.Sub(want).Length() > slack {
			return fmt.Errorf("the armour stand is at %v, and should be at %v", got, want)
		}
		return err
	})
}

func (s *session) adopted() error {
	s.keep(parts{standKey: game.Adopted{Region: region(stage), Members: []game.Original{s.stand()}}})
	return s.standsAt(voxel.Point{})
}

func (s *session) mark() error {
	return s.eventually(soon, func() error {
		if _, err := s.probe(); err != nil || s.marked {
			return err
		}
		return errors.New("the armour stand's tag was not reported")
	})
}

// snapshot takes the entity out of the world, so that only the server's own snapshot can bring it back.
func (s *session) snapshot() error {
	stand, err := s.findStand(scratchWorld)
	if err != nil {
		return err
	}
	part := game.Adopted{Region: region(stage), Members: []game.Original{stand.Original}, Custody: game.Hidden}
	s.keep(parts{standKey: part})
	err = s.eventually(soon, func() error {
		switch _, err := s.findStand(scratchWorld); {
		case errors.Is(err, errNoStand):
			return nil
		case err != nil:
			return err
		}
		return errors.New("the armour stand could not be taken away")
	})
	if err != nil {
		return err
	}
	// It is made at the first place, and glides to the second.
	for _, offset := range []voxel.Point{{}, {Z: 1}} {
		part.Custody, part.Offset = "", offset
		s.keep(parts{standKey: part})
		if err := s.standsAt(offset); err != nil {
			return err
		}
	}
	return nil
}
