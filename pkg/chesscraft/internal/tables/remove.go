package tables

import (
	"github.com/parlormc/parlor/pkg/chesscraft/internal/terrain"
	"github.com/parlormc/parlor/pkg/chesscraft/table"
	"github.com/parlormc/parlor/pkg/game"
)

// Remove leaves a table as it was built, and unprotected.
func (c *Commands) Remove(call game.Call) error {
	name := NameArg().Get(call)
	c.config.Building.Lock()
	defer c.config.Building.Unlock()
	var built *table.Table
	var suspended bool
	err := c.read(call, name, func(r *room, view game.RoomView) error {
		if suspended = view.Suspended() != nil; r.Match.IsOn() && !suspended {
			return errTableInUse(name)
		}
		if r.isReady() && !suspended {
			built = r.Table.Get(view)
		}
		return nil
	})
	if err == nil && built != nil {
		err = terrain.LoadChunks(call, built.Site)
	}
	if err != nil {
		return err
	}
	letGo := func(begin func(game.Tx)) error {
		return c.update(call, name, func(r *room, tx game.Tx) error {
			if suspended != (tx.Suspended() != nil) {
				return game.T("The ground of the table <0> has just changed, so it was not removed. Try again.", name)
			}
			if r.Match.IsOn() && !suspended {
				return errTableInUse(name)
			}
			r.Match.Announce(tx, game.T("<gold>An operator has removed the table <0>.", name))
			tx.Send(RegistryID(), tableRemoved, r.Marker)
			begin(tx)
			tx.Close()
			return nil
		})
	}
	if built == nil {
		err = letGo(func(game.Tx) {})
	} else {
		err = terrain.Restore(call, func(r *terrain.Restoration, tx game.Tx) { r.FillFromTable(tx, built) }, letGo)
	}
	if err == nil && suspended {
		call.Reply(game.T("<green>Removed the table <0>, and left the world as it is.", name))
	} else if err == nil {
		call.Reply(game.T("<green>Removed the table <0>. It stands as it was built, and is no longer protected.", name))
	}
	return err
}

func errTableInUse(name string) error {
	return game.T("The table <0> is in use. Wait for its players, or use /chess abort <0>.", name)
}
