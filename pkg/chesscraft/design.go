package chesscraft

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/stylecfg"
	"github.com/parlormc/parlor/pkg/voxel"
)

func (c *chess) designCommands() []game.Command {
	return []game.Command{{
		Name: "chess design start", Usage: "<board> [current|empty]", Help: "Build pieces of your own on a board",
		Permission: mayDesign, Run: c.startDesign, Complete: c.completeDesign,
	}, c.asking(c.saveDesign, game.Command{
		Name: "chess design save", Usage: "<board> <set>", Help: "Save those pieces as a set",
		Permission: mayDesign, Complete: c.completeBoard,
	}), c.asking(c.stopDesign, game.Command{
		Name: "chess design stop", Usage: "<board>", Help: "Clear those pieces, and open the board for play",
		Permission: mayDesign, Complete: c.completeBoard,
	})}
}

func (c *chess) completeDesign(call game.Call) []string {
	if len(call.Args()) == 2 {
		return []string{"current", "empty"}
	}
	return c.completeBoard(call)
}

func (c *chess) startDesign(call game.Call) error {
	args := call.Args()
	empty := len(args) > 1 && strings.EqualFold(args[1], "empty")
	if len(args) > 1 && !empty && !strings.EqualFold(args[1], "current") {
		return game.ErrUsage
	}
	c.busy.Lock()
	defer c.busy.Unlock()
	err := c.atBoard(call, args[0], func(r *boardRoom, tx game.Tx) error {
		s := r.standing(tx)
		if err := cmp.Or(s.refuseSuspended(), s.refuseDesign()); err != nil {
			return err
		}
		if len(s.players) > 0 {
			return game.T("<0> has a seat at this board. Wait until it is free, or design on another.", s.players[0])
		}
		r.Match.sendHome(tx)
		r.Upkeep.Studio = newStudio(tx, empty)
		if sender := call.Sender(); sender.IsPlayer() {
			bringTo(tx, sender.ID, r.World, s.board)
		}
		return nil
	})
	if err != nil {
		return err
	}
	name := strings.ToLower(args[0])
	call.Reply(game.T("<green>The board <0> is in design mode.", name))
	call.Reply(game.T("Build White's rook, knight, bishop, queen and king on a1 to e1, and the pawn on a2. " +
		"Black's go on a8 to e8 and a7. Each faces its opponent."))
	call.Reply(game.T("Then use /chess design save <0> \\<set> and /chess design stop <0>.", name))
	return nil
}

// refuseDesign keeps a command from destroying a designer's work.
func (s standing) refuseDesign() error {
	if s.upkeep.Studio != nil {
		return game.T("Pieces are being designed on <0>. To end that, use /chess design stop <0>.", s.name)
	}
	return nil
}

func (c *chess) saveDesign(o order) error {
	name := strings.ToLower(o.Args()[1])
	if err := stylecfg.CheckSetName(name); err != nil {
		return err
	}
	w, err := c.inspectWork(o)
	if err != nil {
		return err
	}
	if len(w.missing) > 0 {
		return game.T("Nothing stands on <0>. A set needs all twelve pieces.", strings.Join(w.missing, ", "))
	}
	w.set.Name = name
	data, err := stylecfg.EncodeSet(w.set)
	if err != nil {
		o.Reply(game.T("<red>A set file can't hold these pieces, so nothing was saved."))
		return err
	}
	file, exists := c.styles.SetFile(name)
	if q := (question{Terms: file, Site: w.site}); exists && !o.hasAgreed(q) {
		return c.ask(o, q, game.T("<yellow>There is already a set named <0>, in <1>. Yours would take its place.", name, file))
	}
	if file, err = stylecfg.SaveSet(c.dataDir, name, data); err != nil {
		return err
	}
	o.Reply(game.T("<green>Saved the set <0> as <1>.", name, file))
	o.Reply(game.T("To play with it here, use /chess design stop <0> and /chess board restyle <0> <1> <2>.", w.name, w.board.Style.Board.Name, name))
	// If this fails, stopping only asks once more.
	_ = c.atBoard(o, w.name, func(r *boardRoom, _ game.Tx) error {
		r.Upkeep.Studio.Saved = w.digest
		return nil
	})
	return nil
}

func (c *chess) stopDesign(o order) error {
	w, err := c.inspectWork(o)
	if err != nil {
		return err
	}
	if q := (question{Terms: w.digest, Site: w.site}); w.digest != w.upkeep.Studio.Saved && !o.hasAgreed(q) {
		return c.ask(o, q, game.T("<yellow>The pieces on <0> have not been saved as they now stand, and would be lost.", w.name))
	}
	err = c.atBoard(o, w.name, func(r *boardRoom, _ game.Tx) error {
		r.Upkeep.Studio = nil
		return nil
	})
	if err == nil {
		o.Reply(game.T("<green>The board <0> is open for play again.", w.name))
	}
	return err
}

// handiwork is what stands on a board in design mode.
type handiwork struct {
	standing
	set stylecfg.Set
	// missing are the stands that are empty.
	missing []string
	digest  string
}

func (c *chess) inspectWork(call game.Call) (w handiwork, err error) {
	if w.standing, err = c.lookAt(call, call.Args()[0]); err != nil {
		return w, err
	}
	if err := w.refuseSuspended(); err != nil {
		return w, err
	}
	if w.upkeep.Studio == nil {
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
