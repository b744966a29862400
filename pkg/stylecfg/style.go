package stylecfg

import "github.com/parlormc/parlor/pkg/voxel"

// Style is a board and the set that stands on it. It survives encoding/json,
// so a built board can keep its looks after the files have changed.
type Style struct {
	Board Board `json:"board"`
	Set   Set   `json:"set"`
	// Warnings is what to tell the owner who asked for the style.
	Warnings Problems `json:"-"`
}

// Board is a board style with every default filled in. Sizes are in blocks.
type Board struct {
	// Name is the file's name in lower case, without its extension.
	Name       string `json:"name"`
	SquareSize int    `json:"square_size"`
	FrameWidth int    `json:"frame_width"`
	// Height is the clear space between the squares and the roof.
	Height int `json:"height"`

	WhiteSquare voxel.State `json:"white_square"`
	BlackSquare voxel.State `json:"black_square"`
	Frame       voxel.State `json:"frame"`
	Panel       voxel.State `json:"panel"`
	// Enclosure is the walls and the roof, and is air for an open board.
	Enclosure voxel.State `json:"enclosure"`
	// Struts is the enclosure's four corner posts and the rim of its roof.
	Struts voxel.State `json:"struts"`
	// LightLevel is from 0, for a board that is not lit, to 15.
	LightLevel int `json:"light_level"`

	// PieceStyle is the name of the set, in lower case.
	PieceStyle string `json:"piece_style"`

	HighlightStyle HighlightStyle `json:"highlight_style"`
	// HighlightWhite and HighlightBlack go by the square's colour, not the player's.
	HighlightWhite    voxel.State `json:"highlight_white"`
	HighlightBlack    voxel.State `json:"highlight_black"`
	HighlightSelected voxel.State `json:"highlight_selected"`
}

// HighlightStyle is the pattern that marks the last move on the floor.
type HighlightStyle string

// The highlight styles.
const (
	HighlightNone      HighlightStyle = "none"
	HighlightCorners   HighlightStyle = "corners"
	HighlightEdges     HighlightStyle = "edges"
	HighlightCheckered HighlightStyle = "checkered"
	HighlightLine      HighlightStyle = "line"
)

// Set is the models of both sides' pieces, by the letters P, N, B, R, Q and K.
//
// Every model faces west: its front is at the lowest x, and its owner's left at
// the highest z. [voxel.Volume.Turn] points it elsewhere. Empty cells are
// [voxel.Air].
type Set struct {
	// Name is the file's name in lower case, without its extension.
	Name  string                   `json:"name"`
	White map[string]*voxel.Volume `json:"white"`
	Black map[string]*voxel.Volume `json:"black"`
	// WhiteSigns and BlackSigns have the same keys, for the models with any text.
	WhiteSigns map[string][]Sign `json:"white_signs,omitempty"`
	BlackSigns map[string][]Sign `json:"black_signs,omitempty"`
	// WhiteMobs and BlackMobs take the place of all the models, in a set whose type is entity.
	WhiteMobs map[string]Mob `json:"white_mobs,omitempty"`
	BlackMobs map[string]Mob `json:"black_mobs,omitempty"`
}

// HasMobs reports whether the pieces are mobs, so that there are no models.
func (s Set) HasMobs() bool { return s.WhiteMobs != nil }

// Sign is the text of a sign, or the owner of a player's head.
type Sign struct {
	Pos voxel.Pos `json:"pos"`
	// Lines are plain text, and at most 4.
	Lines []string `json:"lines"`
}
