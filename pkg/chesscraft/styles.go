package chesscraft

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/stylecfg"
)

const (
	// chessCraftDir is plugins/ChessCraft, as seen from plugins/Parlor.
	chessCraftDir = "../ChessCraft"
	// mostProblems is what a chat can show and still be read.
	mostProblems = 40
)

// openWorkshop shows an owner where styles go, and tells them of any that won't load.
func (c *chess) openWorkshop(env game.Env) error {
	for _, folder := range []string{"board_styles", "piece_styles"} {
		if err := os.MkdirAll(filepath.Join(env.Dir, folder), 0o750); err != nil {
			return err
		}
	}
	c.dataDir, c.styles = env.Dir, c.library(env)
	for _, problem := range c.styles.Reload().Problems {
		env.Log.Warn(problem.String())
	}
	return nil
}

// check tries the engine's settings and every style.
func (c *chess) check(env game.Env) (string, error) {
	if err := c.house.open(env); err != nil {
		return "", err
	}
	c.house.computer.Close()
	report := c.library(env).Reload()
	if report.Problems.Failed() {
		return "", report.Problems
	}
	return strings.TrimSpace(fmt.Sprintf("%d board styles load\n%v", len(report.Loaded), report.Problems)), nil
}

func (c *chess) library(env game.Env) *stylecfg.Library {
	dirs := []string{env.Dir}
	for _, written := range c.styleDirs {
		dir := written
		if !filepath.IsAbs(dir) {
			dir = filepath.Join(env.Dir, dir)
		}
		if _, err := os.Stat(dir); err != nil && written != chessCraftDir {
			env.Log.Warn("A folder in chess.style_dirs can't be found; make it, or correct config.yml", "folder", written, "cause", err)
		}
		dirs = append(dirs, dir)
	}
	return stylecfg.NewLibrary(dirs...)
}

func (c *chess) listStyles(call game.Call) error {
	report := c.styles.Reload()
	for _, name := range c.styles.Boards() {
		style, err := c.styles.Load(name)
		if err != nil {
			continue
		}
		size := (&board.Board{Style: style}).Bounds().Size()
		call.Reply(game.T("<gold><0><gray>: <1> by <1> blocks and <2> high, with the set <3>.", name, size.X, size.Y, style.Set.Name))
	}
	if len(report.Failed) > 0 {
		call.Reply(game.T("<red>These can't be used, and /chess reload says why: <0>.", strings.Join(report.Failed, ", ")))
	}
	call.Reply(game.T("The sets are: <0>.", strings.Join(c.styles.Sets(), ", ")))
	return nil
}

func (c *chess) reload(call game.Call) error {
	c.busy.Lock()
	defer c.busy.Unlock()
	report := c.styles.Reload()
	tellProblems(call, report.Problems)
	if len(report.Kept) > 0 {
		call.Reply(game.T("<yellow>These styles have mistakes, and stay as they last worked: <0>.", strings.Join(report.Kept, ", ")))
	}
	if len(report.Failed) > 0 {
		call.Reply(game.T("<red>These styles have mistakes, and can't be used: <0>.", strings.Join(report.Failed, ", ")))
	}
	for _, name := range call.Rooms(c.boards.Name) {
		if err := c.refresh(call, name); err != nil {
			call.Reply(game.T("<yellow>The board <0> keeps its looks: <1>", name, firstLine(err)))
		}
	}
	call.Reply(game.T("<green>Reloaded <0> board style(s).", len(report.Loaded)))
	return nil
}

// refresh gives a board its style as it now is, unless that would move its edges.
func (c *chess) refresh(call game.Call, name string) error {
	old, err := c.lookAt(call, name)
	if err != nil {
		return err
	}
	style, err := c.styles.LoadWith(old.board.Style.Board.Name, old.upkeep.Set)
	if err != nil || isSameJSON(style, old.board.Style) {
		return err
	}
	if old.upkeep.Studio != nil {
		return game.T("pieces are being designed on it. Reload again afterwards.")
	}
	b := &board.Board{Style: style, Origin: old.board.Origin, Facing: old.board.Facing}
	if b.Bounds() != old.site.Box {
		return game.T("its style has changed size. To rebuild it, use /chess board restyle <0>.",
			strings.TrimSpace(name+" "+style.Board.Name+" "+old.upkeep.Set))
	}
	err = c.atBoard(call, name, func(r *boardRoom, tx game.Tx) error {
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
		call.Reply(game.T("<yellow>There are <0> more. The command parlor styles check lists them all.", len(problems)-mostProblems))
	}
}
