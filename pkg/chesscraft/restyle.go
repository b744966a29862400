package chesscraft

import (
	"cmp"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/game"
)

func (c *chess) restyle(o order) error {
	args, set := o.Args(), ""
	if len(args) > 2 {
		set = strings.ToLower(args[2])
	}
	old, err := c.lookAt(o, args[0])
	if err != nil {
		return err
	}
	if err := cmp.Or(old.refuseSuspended(), old.refuseDesign()); err != nil {
		return err
	}
	style, err := c.styles.LoadWith(args[1], set)
	if err != nil {
		return err
	}
	b := &board.Board{Style: style, Origin: old.board.Origin, Facing: old.board.Facing}
	site := game.Region{World: old.site.World, Box: b.Bounds()}
	gained, err := surveySite(o, site, &old)
	if err != nil {
		return err
	}
	tellProblems(o, style.Warnings)
	if asked, err := c.askToReplace(o, site, gained); asked {
		return err
	}
	err = c.giveBack(o, old, &site.Box, func(r *boardRoom, tx game.Tx) error {
		terrain := placed{old.site.Box.Min, r.Terrain.Get(tx)}.within(site.Box)
		terrain.Paste(site.Box.Min, gained)
		r.changeTo(tx, b)
		r.Terrain, r.Upkeep.Set = game.Keep(tx, terrain.Volume()), set
		r.Match.announce(tx, game.T("<gray>An operator has given the board a new style. The position is unchanged."))
		if site != old.site {
			r.regather(tx, b)
		}
		tx.ReleaseRegion(old.site)
		return claimSite(tx, site)
	})
	if err == nil {
		o.Reply(game.T("<green>The board <0> now has the style <1> and the set <2>.", old.name, style.Board.Name, style.Set.Name))
	}
	return err
}

// regather puts players and spectators in their places on a board whose walls have moved.
func (r *boardRoom) regather(tx game.Tx, b *board.Board) {
	for side, s := range r.Match.seated() {
		tx.Emit(game.Teleport{Player: s.ID, To: r.playersPlace(b, side)})
	}
	for _, v := range r.Match.Spectators {
		tx.Emit(game.Teleport{Player: v.ID, To: r.spectatorsPlace(b)})
	}
}

func (c *chess) completeRestyle(call game.Call) []string {
	switch len(call.Args()) {
	case 2:
		return c.styles.Boards()
	case 3:
		return c.styles.Sets()
	}
	return c.completeBoard(call)
}
