package chesscraft

import (
	"errors"
	"time"

	"github.com/parlormc/parlor/pkg/game"
)

const draftTime = 2 * time.Minute

// draft is a board that waits for its builder's word. Its room is named by their id.
type draft struct {
	Plan plan        `json:"plan"`
	Site game.Region `json:"site"`
}

func (d *draft) Handle(tx game.Tx, event game.Event) error {
	if _, expired := event.(game.Timer); expired {
		tx.Tell(game.PlayerID(tx.Room().Name), game.T("<gray>The board <0> was not confirmed, so it was not built.", d.Plan.Name))
		tx.Close()
	}
	return nil
}

func (d *draft) Describe(scene game.Scene) {
	scene.Put("outline", game.Outline{Player: game.PlayerID(scene.Room().Name), Region: d.Site})
}

func (c *chess) propose(call game.Call, p plan, site game.Region, warning game.Text) error {
	err := c.drafts.Ensure(call, string(call.Sender().ID), func(d *draft, tx game.Tx) error {
		*d = draft{p, site}
		tx.After("expiry", draftTime)
		return nil
	})
	if err != nil {
		return err
	}
	call.Reply(warning)
	call.Reply(game.T("<yellow>Its outline runs from <0> to <1>. Type "+
		"<click:suggest_command:'/chess board confirm'><u>/chess board confirm</u></click> to build it, or "+
		"<click:suggest_command:'/chess board cancel'><u>/chess board cancel</u></click>.", site.Box.Min, site.Box.Max))
	return nil
}

// confirm surveys the site again, since a chest may have been put there meanwhile.
func (c *chess) confirm(call game.Call) error {
	var agreed draft
	err := c.atDraft(call, func(d *draft, _ game.Tx) error {
		agreed = *d
		return nil
	})
	if err != nil {
		return err
	}
	return c.build(call, agreed.Plan, agreed.Site)
}

func (c *chess) cancel(call game.Call) error {
	return c.atDraft(call, func(d *draft, tx game.Tx) error {
		tx.Close()
		tx.Tell(call.Sender().ID, game.T("The board <0> was not built.", d.Plan.Name))
		return nil
	})
}

func (c *chess) dropDraft(call game.Call) {
	// Most builders have no draft, and one that stays only expires.
	_ = c.atDraft(call, func(_ *draft, tx game.Tx) error {
		tx.Close()
		return nil
	})
}

func (c *chess) atDraft(call game.Call, change func(*draft, game.Tx) error) error {
	err := c.drafts.Update(call, string(call.Sender().ID), change)
	if errors.Is(err, game.ErrNoRoom) {
		return game.T("No board is waiting for your word. Start with /chess board create \\<name>.")
	}
	return err
}
