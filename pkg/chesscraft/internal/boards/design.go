package boards

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/confirm"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/stylecfg"
	"github.com/parlormc/parlor/pkg/voxel"
)

// StartDesign closes a board for play, so that pieces can be built on it.
func (c *Commands) StartDesign(call game.Call) error {
	name, empty := NameArg().Get(call), StandsArg().Get(call) == "empty"
	c.config.Building.Lock()
	defer c.config.Building.Unlock()
	err := c.update(call, name, func(r *room, tx game.Tx) error {
		s := r.snapshot(tx)
		if err := cmp.Or(s.refuseSuspended(), s.refuseDesign()); err != nil {
			return err
		}
		if len(s.players) > 0 {
			return game.T("<0> has a seat at this board. Wait until it is free, or design on another.", s.players[0])
		}
		r.Match.SendHome(tx)
		r.Admin.Design = newDesignMode(tx, empty)
		if sender := call.Sender(); sender.IsPlayer() {
			bringTo(tx, sender.ID, r.World, s.board)
		}
		return nil
	})
	if err != nil {
		return err
	}
	name = strings.ToLower(name)
	call.Reply(game.T("<green>The board <0> is in design mode.", name))
	call.Reply(game.T("Build White's rook, knight, bishop, queen and king on a1 to e1, and the pawn on a2. " +
		"Black's go on a8 to e8 and a7. Each faces its opponent."))
	call.Reply(game.T("Then use /chess design save <0> \\<set> and /chess design stop <0>.", name))
	return nil
}

// SaveDesign saves the pieces that have been built on a board as a set.
func (c *Commands) SaveDesign(req confirm.Request) error {
	name := NewSetArg().Get(req)
	w, err := c.readBuiltSet(req)
	if err != nil {
		return err
	}
	if len(w.missing) > 0 {
		return game.T("Nothing stands on <0>. A set needs all twelve pieces.", strings.Join(w.missing, ", "))
	}
	w.set.Name = name
	data, err := stylecfg.EncodeSet(w.set)
	if err != nil {
		req.Reply(game.T("<red>A set file can't hold these pieces, so nothing was saved."))
		return err
	}
	file, exists := c.config.Styles.SetFile(name)
	if q := (confirm.Question{Terms: file, Site: w.site}); exists && !req.HasAgreed(q) {
		return confirm.Ask(req, q, game.T("<yellow>There is already a set named <0>, in <1>. Yours would take its place.", name, file))
	}
	if file, err = stylecfg.SaveSet(c.config.DataDir, name, data); err != nil {
		return err
	}
	req.Reply(game.T("<green>Saved the set <0> as <1>.", name, file))
	req.Reply(game.T("To play with it here, use /chess design stop <0> and /chess board restyle <0> <1> <2>.", w.name, w.board.Style.Board.Name, name))
	// If this fails, stopping only asks once more.
	_ = c.update(req, w.name, func(r *room, _ game.Tx) error {
		r.Admin.Design.Saved = w.digest
		return nil
	})
	return nil
}

// StopDesign clears the pieces that have been built on a board, and opens it for play.
func (c *Commands) StopDesign(req confirm.Request) error {
	w, err := c.readBuiltSet(req)
	if err != nil {
		return err
	}
	if q := (confirm.Question{Terms: w.digest, Site: w.site}); w.digest != w.admin.Design.Saved && !req.HasAgreed(q) {
		return confirm.Ask(req, q, game.T("<yellow>The pieces on <0> have not been saved as they now stand, and would be lost.", w.name))
	}
	err = c.update(req, w.name, func(r *room, _ game.Tx) error {
		r.Admin.Design = nil
		return nil
	})
	if err == nil {
		req.Reply(game.T("<green>The board <0> is open for play again.", w.name))
	}
	return err
}

// builtSet is what stands on a board in design mode.
type builtSet struct {
	snapshot
	set stylecfg.Set
	// missing are the stands that are empty.
	missing []string
	digest  string
}

func (c *Commands) readBuiltSet(call game.Call) (w builtSet, err error) {
	if w.snapshot, err = c.read(call, NameArg().Get(call)); err != nil {
		return w, err
	}
	if err := w.refuseSuspended(); err != nil {
		return w, err
	}
	if w.admin.Design == nil {
		return w, game.T("The board <0> is not in design mode. Begin with /chess design start <0>.", w.name)
	}
	w.set = stylecfg.Set{White: map[string]*voxel.Volume{}, Black: map[string]*voxel.Volume{}}
	sides := map[rules.Colour]map[string]*voxel.Volume{rules.White: w.set.White, rules.Black: w.set.Black}
	for piece, square := range board.Stands() {
		survey, err := call.Survey(game.Region{World: w.site.World, Box: w.board.Above(square)})
		if err != nil {
			return w, err
		}
		if model, built := w.board.Capture(piece.Colour, survey.Blocks); built {
			sides[piece.Colour][piece.Kind.Letter()] = model
		} else {
			w.missing = append(w.missing, square.String())
		}
	}
	data, err := json.Marshal(w.set)
	sum := sha256.Sum256(data)
	w.digest = hex.EncodeToString(sum[:16])
	return w, err
}
