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
	var width, height int
	for _, letter := range pieceLetters() {
		white, black := style.Set.White[letter].Size(), style.Set.Black[letter].Size()
		width, height = max(width, white.X, white.Z, black.X, black.Z), max(height, white.Y, black.Y)
	}
	if b := style.Board; width > b.SquareSize || height > b.Height {
		return Style{}, fmt.Errorf("the set %s is %d blocks wide and %d tall, and the style %s has room for %d and %d: choose a larger style",
			style.Set.Name, width, height, b.Name, b.SquareSize, b.Height)
	}
	return style, nil
}
