package stylecfg

import "fmt"

// LoadWith is [Library.Load] with a set in place of the style's own, unless set is empty.
func (l *Library) LoadWith(name, set string) (Style, error) {
	style, err := l.Load(name)
	if err != nil || set == "" {
		return style, err
	}
	if style.Set, err = l.LoadSet(set); err != nil {
		return Style{}, err
	}
	style.Board.PieceStyle = style.Set.Name
	width, height := style.Set.extents()
	if b := style.Board; width.blocks > b.SquareSize || height.blocks > b.Height {
		return Style{}, fmt.Errorf("the set %s is %d blocks wide and %d tall, and the style %s has room for %d and %d: choose a larger style",
			style.Set.Name, width.blocks, height.blocks, b.Name, b.SquareSize, b.Height)
	}
	return style, nil
}
