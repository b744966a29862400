package chesscraft

import (
	"fmt"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/table"
	"github.com/parlormc/parlor/pkg/game"
)

func (c *chess) removeTable(call game.Call) error {
	name := strings.ToLower(call.Args()[0])
	c.busy.Lock()
	defer c.busy.Unlock()
	var built *table.Table
	var suspended bool
	err := c.atTable(call, name, func(r *tableRoom, tx game.Tx) error {
		if suspended = tx.Suspended() != nil; r.Match.isOn() && !suspended {
			return errTableInUse(name)
		}
		if r.isReady() && !suspended {
			built = r.Table.Get(tx)
		}
		return nil
	})
	if err == nil && built != nil {
		err = loadGround(call, built.Site)
	}
	if err != nil {
		return err
	}
	letGo := func(begin func(game.Tx)) error {
		return c.atTable(call, name, func(r *tableRoom, tx game.Tx) error {
			if suspended != (tx.Suspended() != nil) {
				return game.T("The ground of the table <0> has just changed, so it was not removed. Try again.", name)
			}
			if r.Match.isOn() && !suspended {
				return errTableInUse(name)
			}
			r.Match.announce(tx, game.T("<gold>An operator has removed the table <0>.", name))
			tx.Send(c.halls.ID(hallName), tableRemoved, r.Marker)
			begin(tx)
			tx.Close()
			return nil
		})
	}
	if built == nil {
		err = letGo(func(game.Tx) {})
	} else {
		err = c.handOver(call, func(r *restoration, tx game.Tx) { r.takeTable(tx, built) }, letGo)
	}
	if err == nil && suspended {
		call.Reply(game.T("<green>Removed the table <0>, and left the world as it is.", name))
	} else if err == nil {
		call.Reply(game.T("<green>Removed the table <0>. It stands as it was built, and is no longer protected.", name))
	}
	return err
}

func (r *restoration) takeTable(tx game.Tx, t *table.Table) {
	r.World, r.Patches, r.Entities = t.Site.World, map[string]patch{}, map[string]game.Blob[game.Adopted]{}
	r.Table = game.Keep(tx, t)
	if t.Clear != nil {
		blocks := t.AsBuilt()
		r.Patches["blocks"] = patch{Origin: blocks.Origin, Terrain: game.Keep(tx, blocks.Volume), Contents: game.Keep(tx, &blocks.Contents)}
	}
	for i, f := range t.Figures {
		if f.Model == nil {
			r.Entities[fmt.Sprint("piece/", i)] = game.Keep(tx, &game.Adopted{Region: t.Site, Members: f.Members, Custody: game.Released})
		}
	}
}

func errTableInUse(name string) error {
	return game.T("The table <0> is in use. Wait for its players, or use /chess abort <0>.", name)
}
