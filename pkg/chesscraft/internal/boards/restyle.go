package boards

import (
	"cmp"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/confirm"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/terrain"
	"github.com/parlormc/parlor/pkg/game"
)

// Restyle gives a board another style or set, and keeps its game.
func (c *Commands) Restyle(req confirm.Request) error {
	set := strings.ToLower(c.SetArg().Get(req))
	old, err := c.read(req, NameArg().Get(req))
	if err != nil {
		return err
	}
	if err := cmp.Or(old.refuseSuspended(), old.refuseDesign()); err != nil {
		return err
	}
	style, err := c.config.Styles.LoadWith(c.StyleArg().Get(req), set)
	if err != nil {
		return err
	}
	b := &board.Board{Style: style, Origin: old.board.Origin, Facing: old.board.Facing}
	site := game.Region{World: old.site.World, Box: b.Bounds()}
	gained, err := surveySite(req, site, &old)
	if err != nil {
		return err
	}
	tellProblems(req, style.Warnings)
	if asked, err := askToReplace(req, site, gained); asked {
		return err
	}
	err = c.updateAndRestore(req, old, &site.Box, func(r *room, tx game.Tx) error {
		ground := terrain.Placed{Origin: old.site.Box.Min, Volume: r.Terrain.Get(tx)}.Within(site.Box)
		ground.Paste(site.Box.Min, gained)
		r.changeTo(tx, b)
		r.Terrain, r.Admin.Set = game.Keep(tx, ground.Volume()), set
		r.Match.Announce(tx, game.T("<gray>An operator has given the board a new style. The position is unchanged."))
		if site != old.site {
			r.moveVisitors(tx, b)
		}
		tx.ReleaseRegion(old.site)
		return claimSite(tx, site)
	})
	if err == nil {
		req.Reply(game.T("<green>The board <0> now has the style <1> and the set <2>.", old.name, style.Board.Name, style.Set.Name))
	}
	return err
}

// moveVisitors puts players and spectators in their places on a board whose walls have moved.
func (r *room) moveVisitors(tx game.Tx, b *board.Board) {
	for side, s := range r.Match.Seated() {
		tx.Emit(game.Teleport{Player: s.ID, To: r.playersPlace(b, side)})
	}
	for _, v := range r.Match.Spectators {
		tx.Emit(game.Teleport{Player: v.ID, To: r.spectatorsPlace(b)})
	}
}
