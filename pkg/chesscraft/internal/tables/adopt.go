package tables

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/chesscraft/table"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// Adopt makes a table of the plate between two corners.
func (c *Commands) Adopt(call game.Call) error {
	corners := voxel.Span(cornerOf(call, "1"), cornerOf(call, "2"))
	plan := table.Plan{World: call.Sender().Location.World, Near: corners.Extent().Centre(), Corners: &corners}
	return c.adopt(call, NameArg().Get(call), plan, "")
}

// AdoptByMark makes a table of the build beside a sign or a tagged entity.
func (c *Commands) AdoptByMark(call game.Call, marked game.Marked) error {
	plan := table.Plan{World: marked.At.World, Near: marked.At.Point()}
	if marked.Entity == "" {
		name := strings.ToLower(strings.TrimSpace(marked.Lines[1]))
		if name == "" {
			return game.T("Write the table's name on the sign's second line.")
		}
		return c.adopt(call, name, plan, "")
	}
	var name string
	var known bool
	err := c.registries.Read(call, registryName, func(r *registry, _ game.RoomView) error {
		name, known = r.Markers[marked.Entity]
		return nil
	})
	switch {
	case err != nil:
		return err
	case known && !venue.IsTable(call, name):
		return nil
	case known:
		return c.checkAgain(call, name, false)
	}
	return c.adopt(call, nameFor(call, marked.Name), plan, marked.Entity)
}

// nameFor takes a tagged entity's name for its table, unless that names a part of one or can't be used.
func nameFor(call game.Call, written string) string {
	name := strings.ToLower(strings.Join(strings.Fields(written), "-"))
	if slices.Contains([]string{"plate", "fullplate", "board", "chesstable"}, name) {
		name = ""
	}
	for n := 1; venue.CheckName(call, name) != nil; n++ {
		name = fmt.Sprint("table", n)
	}
	return name
}

// adopt makes a table, which is pending if it is refused. A pending one of the same name takes the new plan, and keeps its labels.
func (c *Commands) adopt(call game.Call, name string, plan table.Plan, marker string) error {
	c.config.Building.Lock()
	defer c.config.Building.Unlock()
	var old room
	if !venue.IsTable(call, name) {
		if err := venue.CheckName(call, name); err != nil {
			return err
		}
	} else if err := c.readTable(call, name, &old); err != nil {
		return err
	}
	if old.isReady() {
		return game.T("There is already a table named <0>. Choose another name.", name)
	}
	if old.Plan.World == plan.World {
		plan.Chairs = old.Plan.Chairs
	}
	return c.tryToAdopt(call, name, room{Plan: plan, Marker: cmp.Or(marker, old.Marker), Labels: old.Labels})
}

// Check tries a pending table again, or says what is wrong with one that was ready.
func (c *Commands) Check(call game.Call) error {
	return c.checkAgain(call, NameArg().Get(call), true)
}

// checkAgain leaves a table that is ready alone, since its pieces may be in mid-game.
func (c *Commands) checkAgain(call game.Call, name string, asked bool) error {
	c.config.Building.Lock()
	defer c.config.Building.Unlock()
	var old room
	if err := c.readTable(call, name, &old); err != nil {
		return err
	}
	if !old.isReady() {
		return c.tryToAdopt(call, name, old)
	}
	if !asked {
		return nil
	}
	err := c.checkReady(call, name)
	if err == nil {
		call.Reply(tableIsReady(name))
	}
	return err
}

// checkReady says what is wrong with a table that was ready.
func (c *Commands) checkReady(call game.Call, name string) error {
	return c.read(call, name, func(r *room, view game.RoomView) error {
		if reason := view.Suspended(); reason != nil {
			return game.T("The table <0> is suspended. <1> Put that right and restart, or use /chess table remove <0>.", name, reason)
		}
		if r.Missing > 0 {
			return r.damage(name)
		}
		return nil
	})
}

func tableIsReady(name string) game.Text {
	return game.T("<green>The table <0> is ready. Right-click a chair to play.", name)
}

// tryToAdopt calibrates a build, and saves the table as ready or as pending.
func (c *Commands) tryToAdopt(call game.Call, name string, proposed room) error {
	found, around, refusal, err := c.calibrate(call, proposed)
	if err != nil {
		return err
	}
	err = c.tables.Ensure(call, name, func(r *room, tx game.Tx) error {
		r.Plan, r.Marker, r.Labels, r.Refusal = proposed.Plan, proposed.Marker, proposed.Labels, refusal
		tx.Send(RegistryID(), tableAdded, r.Marker)
		if found == nil {
			return nil
		}
		r.Table, r.Unsaved = game.Keep(tx, found), tx.Now().UnixMilli()
		r.keepFixtures(tx, found, around)
		for _, box := range found.Regions() {
			if err := tx.ClaimRegion(game.Region{World: found.Site.World, Box: box}); err != nil {
				return err
			}
		}
		return nil
	})
	switch {
	case err != nil:
		return err
	case found == nil:
		for _, reason := range refusal.Reasons {
			call.Reply(game.T("<red><0>", reason))
		}
		return game.T("The table <0> stays pending. Put that right, and use /chess table check <0>.", name)
	}
	call.Reply(tableIsReady(name))
	c.warnOfChairs(call, name, found)
	return nil
}

// calibrate also returns the entities around the table.
func (c *Commands) calibrate(call game.Call, proposed room) (*table.Table, []game.Specimen, *table.Refusal, error) {
	site, err := table.Look(call, proposed.Plan)
	if refusal, refused := errors.AsType[*table.Refusal](err); refused {
		return nil, nil, refusal, nil
	}
	if err != nil {
		return nil, nil, nil, err
	}
	others := func(box voxel.Box) []game.RoomID { return call.RoomsIn(game.Region{World: site.World, Box: box}) }
	if taken := others(site.Plate.Extent.Blocks()); len(taken) > 0 {
		return nil, nil, nil, game.T("That plate is within the space of <0>. Build further away, or remove that one first.", taken[0].Name)
	}
	known := table.Known{Labels: proposed.Labels, Styled: c.catalogue()}
	found, refusal := site.Adopt(known, func(box voxel.Box) bool { return len(others(box)) == 0 })
	return found, site.Entities(), refusal, nil
}

func (c *Commands) catalogue() (styled table.Catalogue) {
	for _, name := range c.config.Styles.Sets() {
		// A set that won't load has no models, and /chess reload says why.
		set, _ := c.config.Styles.LoadSet(name)
		for side, models := range []map[string]*voxel.Volume{set.White, set.Black} {
			for kind := rules.Pawn; kind <= rules.King && models != nil; kind++ {
				styled.Add(rules.Piece{Colour: rules.Colour(side), Kind: kind}, models[kind.Letter()])
			}
		}
	}
	return styled
}

func (c *Commands) warnOfChairs(call game.Call, name string, t *table.Table) {
	if _, sure := t.ChairOf(rules.White); !sure {
		c.config.Log.Warn("Both chairs of a chess table are as near the white king, so Chair1 plays White", "table", name)
		call.Reply(game.T("<yellow>Both chairs are as near the white king, so Chair1 plays White."))
	}
}
