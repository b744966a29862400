package game

import "github.com/parlormc/parlor/pkg/voxel"

// Sidebar is the panel at the right of some players' screens.
type Sidebar struct {
	Players []PlayerID `json:"players"`
	Title   Text       `json:"title"`
	// Lines are at most 15.
	Lines []Line `json:"lines"`
}

// Line is a line of a [Sidebar] or a [Sign].
type Line struct {
	Text Text `json:"text"`
	// Until, in Unix milliseconds, adds a countdown that the server keeps running by itself,
	// and that stands still while the sidecar is away.
	Until int64 `json:"until,omitempty"`
}

// PartKind implements [Part].
func (Sidebar) PartKind() string { return "sidebar" }

// Banner is a line that stays at the top of a player's screen, on a boss bar.
type Banner struct {
	Player PlayerID `json:"player"`
	Text   Text     `json:"text"`
}

// PartKind implements [Part].
func (Banner) PartKind() string { return "banner" }

// Map is the picture on some players' map tokens. The server adds each one's own cursor.
type Map struct {
	Players []PlayerID `json:"players"`
	// Area is the square of the world that the picture covers.
	Area voxel.Box `json:"area"`
	// Pixels is 128 rows of 128 of Minecraft's map colours, from the north-west.
	Pixels []byte `json:"pixels"`
	// ShowOthers marks the rest of Players too, with their names.
	ShowOthers bool `json:"showOthers,omitempty"`
}

// PartKind implements [Part].
func (Map) PartKind() string { return "chart" }

// NameColors colours names, overhead and in the tab list, as some players see them. Nobody else
// sees a change, and the server's own teams are left as they are.
type NameColors struct {
	Players []PlayerID `json:"players"`
	// Colors has one of Minecraft's sixteen named colours, such as "dark_red", by a player's name.
	Colors map[string]string `json:"colors"`
}

// PartKind implements [Part].
func (NameColors) PartKind() string { return "namecolors" }
