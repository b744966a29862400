package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/game"
)

func (e *Engine) registerMarks(g game.Game) error {
	for _, m := range g.Marks {
		declared := slices.ContainsFunc(g.Permissions, func(p game.Permission) bool { return p.Node == m.Permission })
		switch {
		case m.Sign+m.Tag == "" || m.Run == nil:
			return fmt.Errorf("a mark of %s needs a Sign or a Tag, and a Run function", g.Name)
		case m.Permission != "" && !declared:
			return fmt.Errorf("a mark of %s needs its permission %s among the game's Permissions", g.Name, m.Permission)
		}
		e.marks = append(e.marks, m)
	}
	return nil
}

func (c *call) Mark(marked game.Marked) error {
	for _, m := range c.engine.marks {
		onSign := m.Sign != "" && len(marked.Lines) > 0 && strings.EqualFold(strings.TrimSpace(marked.Lines[0]), m.Sign)
		if !onSign && (m.Tag == "" || !strings.EqualFold(marked.Tag, m.Tag)) {
			continue
		}
		if onSign && m.Permission != "" && !c.Sender().Has(m.Permission) {
			return game.T("You need the permission <0> for a <1> sign to work.", m.Permission, m.Sign)
		}
		return m.Run(c, marked)
	}
	return nil
}
