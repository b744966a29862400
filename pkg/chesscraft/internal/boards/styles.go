package boards

import (
	"bytes"
	"encoding/json"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/stylecfg"
)

// mostProblems is what a chat can show and still be read.
const mostProblems = 40

// ListStyles replies with the board styles and the sets.
func (c *Commands) ListStyles(call game.Call) error {
	report := c.config.Styles.Reload()
	for _, name := range c.config.Styles.Boards() {
		style, err := c.config.Styles.Load(name)
		if err != nil {
			continue
		}
		size := (&board.Board{Style: style}).Bounds().Size()
		call.Reply(game.T("<gold><0><gray>: <1> by <1> blocks and <2> high, with the set <3>.", name, size.X, size.Y, style.Set.Name))
	}
	if len(report.Failed) > 0 {
		call.Reply(game.T("<red>These can't be used, and /chess reload says why: <0>.", strings.Join(report.Failed, ", ")))
	}
	call.Reply(game.T("The sets are: <0>.", strings.Join(c.config.Styles.Sets(), ", ")))
	return nil
}

// Reload reads the styles again, and updates the boards that use them.
func (c *Commands) Reload(call game.Call) error {
	c.config.Building.Lock()
	defer c.config.Building.Unlock()
	report := c.config.Styles.Reload()
	tellProblems(call, report.Problems)
	if len(report.Kept) > 0 {
		call.Reply(game.T("<yellow>These styles have mistakes, and stay as they last worked: <0>.", strings.Join(report.Kept, ", ")))
	}
	if len(report.Failed) > 0 {
		call.Reply(game.T("<red>These styles have mistakes, and can't be used: <0>.", strings.Join(report.Failed, ", ")))
	}
	for _, name := range call.Rooms(venue.BoardKind) {
		if err := c.refresh(call, name); err != nil {
			call.Reply(game.T("<yellow>The board <0> keeps its looks: <1>", name, firstLine(err)))
		}
	}
	call.Reply(game.T("<green>Reloaded the styles. Board styles without mistakes: <0>.", len(report.Loaded)))
	return nil
}

// refresh gives a board its style as it now is, unless that would move its edges.
func (c *Commands) refresh(call game.Call, name string) error {
	old, err := c.read(call, name)
	if err != nil {
		return err
	}
	style, err := c.config.Styles.LoadWith(old.board.Style.Board.Name, old.admin.Set)
	if err != nil || isSameJSON(style, old.board.Style) {
		return err
	}
	if old.admin.Design != nil {
		return game.T("pieces are being designed on it. Reload again afterwards.")
	}
	b := &board.Board{Style: style, Origin: old.board.Origin, Facing: old.board.Facing}
	if b.Bounds() != old.site.Box {
		return game.T("its style has changed size. To rebuild it, use /chess board restyle <0>.",
			strings.TrimSpace(name+" "+style.Board.Name+" "+old.admin.Set))
	}
	err = c.update(call, name, func(r *room, tx game.Tx) error {
		r.changeTo(tx, b)
		return nil
	})
	if err == nil {
		call.Reply(game.T("<green>The board <0> has taken up the changes to its style.", name))
	}
	return err
}

// isSameJSON compares two values as they would be saved.
func isSameJSON(a, b any) bool {
	first, errFirst := json.Marshal(a)
	second, errSecond := json.Marshal(b)
	return errFirst == nil && errSecond == nil && bytes.Equal(first, second)
}

func firstLine(err error) string {
	line, _, _ := strings.Cut(err.Error(), "\n")
	return line
}

// tellProblems puts errors before warnings, so that those are what a long list keeps.
func tellProblems(call game.Call, problems stylecfg.Problems) {
	var mistakes, warnings []game.Text
	for _, problem := range problems {
		if problem.Warning {
			warnings = append(warnings, game.T("<yellow><0>", problem))
		} else {
			mistakes = append(mistakes, game.T("<red><0>", problem))
		}
	}
	for _, line := range append(mistakes, warnings...)[:min(len(problems), mostProblems)] {
		call.Reply(line)
	}
	if len(problems) > mostProblems {
		call.Reply(game.T("<yellow>Problems left out here: <0>. The command parlor styles check lists them all.", len(problems)-mostProblems))
	}
}
