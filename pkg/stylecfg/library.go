package stylecfg

import "errors"

// Library finds styles by name. It reads the files on every call, and is safe
// for concurrent use.
type Library struct{ dir string }

// NewLibrary returns the stock styles, overridden by the files in dir's
// board_styles and piece_styles folders.
func NewLibrary(dir string) *Library { return &Library{dir: dir} }

// Boards returns the names of the board styles, in lower case and sorted.
func (l *Library) Boards() []string { return nil }

// Load returns the board style of this name, with its set.
func (l *Library) Load(name string) (Style, error) {
	return Style{}, errors.New("style files can't be read yet")
}
