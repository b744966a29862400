package tables

import (
	"fmt"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/confirm"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/terrain"
	"github.com/parlormc/parlor/pkg/chesscraft/table"
	"github.com/parlormc/parlor/pkg/game"
)

// Remove takes away a table that Parlor put down, and leaves any other as it was built.
func (c *Commands) Remove(req confirm.Request) error { return c.end(req, false) }

// Keep ends a table, and leaves it standing whoever built it.
func (c *Commands) Keep(req confirm.Request) error { return c.end(req, true) }

// removal is what is at stake in removing a table. Agreeing to it holds while that stays the same.
type removal struct {
	suspended bool
	// players and started are empty unless a game is on.
	players [2]string
	started int64
}

func (r *room) removal(view game.RoomView) removal {
	at := removal{suspended: view.Suspended() != nil}
	if m := &r.Match; m.IsOn() {
		at.players, at.started = [2]string{m.Seats[0].Phrase().String(), m.Seats[1].Phrase().String()}, m.Started.UnixMilli()
	}
	return at
}

func (c *Commands) end(req confirm.Request, keep bool) error {
	name := NameArg().Get(req)
	var built *table.Table
	err := c.read(req, name, func(r *room, view game.RoomView) error {
		if r.isReady() && view.Suspended() == nil {
			built = r.Table.Get(view)
		}
		return nil
	})
	if err == nil && built != nil {
		err = terrain.LoadChunks(req, built.Site)
	}
	if err != nil {
		return err
	}
	var stake removal
	var q confirm.Question
	err = c.read(req, name, func(r *room, view game.RoomView) error {
		if stake = r.removal(view); r.isReady() {
			built = r.Table.Get(view)
			q = confirm.Question{Terms: fmt.Sprint(stake), Site: built.Site}
		}
		return nil
	})
	switch {
	case err != nil:
		return err
	case keep && stake.suspended:
		return game.T("The table <0> is suspended, so there is nothing to keep. /chess table list says why.", name)
	case stake.started != 0 && !stake.suspended && !req.HasAgreed(q):
		return confirm.Ask(req, q, game.T("<yellow><0> and <1> are playing at the table <2>. Their game would be adjourned, or aborted if it has only just begun.",
			stake.players[0], stake.players[1], name))
	}
	letGo := func(begin func(game.Tx)) error {
		return c.update(req, name, func(r *room, tx game.Tx) error {
			if r.removal(tx) != stake {
				return game.T("Something has just changed at the table <0>, so it was not removed. Try again.", name)
			}
			r.Match.Interrupt(tx, game.T("An operator has removed the table <0>.", name))
			tx.Send(RegistryID(), tableRemoved, r.Marker)
			begin(tx)
			tx.Close()
			return nil
		})
	}
	done := game.T("<green>Removed the table <0>. It stands as it was built, and is no longer protected.", name)
	switch {
	case stake.suspended:
		err, done = letGo(func(game.Tx) {}), game.T("<green>Removed the table <0>, and left the world as it is.", name)
	case built == nil:
		err = letGo(func(game.Tx) {})
	case built.Furniture != nil && !keep:
		done = game.T("<green>Removed the table <0>, and put back what stood there.", name)
		err = terrain.Restore(req, func(r *terrain.Restoration, tx game.Tx) { r.FillFromFurniture(tx, built) }, letGo)
	default:
		if built.Furniture != nil {
			done = howToAdoptAgain(name, built)
		}
		err = terrain.Restore(req, func(r *terrain.Restoration, tx game.Tx) { r.FillFromTable(tx, built) }, letGo)
	}
	if err == nil {
		req.Reply(done)
	}
	return err
}

func howToAdoptAgain(name string, t *table.Table) game.Text {
	plate := t.Plate.Extent.Blocks()
	return game.T("<green>The table <0> is yours to change, and its displays have the tag <1>. To play at it again, use /chess table adopt <0> <2> <3>. <4>",
		name, tagOf(name), plate.Min, plate.Max, chat.Button(game.T("Adopt it"), "table adopt", name, plate.Min.String(), plate.Max.String()))
}

func errTableInUse(name string) error {
	return game.T("The table <0> is in use. Wait for its players, or use /chess abort <0>.", name)
}
