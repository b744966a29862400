package game

// Mark is a label with which builders call on a game: a sign's first line or an
// entity's tag, in any letter case. It is handled as a command is.
type Mark struct {
	// Sign is a first line such as "[ChessTable]". The sender is the player who wrote it.
	Sign string
	// Tag is a scoreboard tag. The sender is the console, and an entity that has
	// it is reported once it is loaded, and again after every outage.
	Tag string
	// Permission is a node among the game's [Permission]s, or empty for none.
	Permission string
	Run        func(Call, Marked) error
}

// Marked is a sign or an entity that bears a [Mark].
type Marked struct {
	// At is the entity's location, or the middle of the bottom of the sign's block.
	At Location `json:"at"`
	// Lines are a sign's four lines, the mark included.
	Lines []string `json:"lines,omitempty"`
	// Entity is the entity's UUID, Tag its mark and Name its custom name.
	Entity string `json:"entity,omitempty"`
	Tag    string `json:"tag,omitempty"`
	Name   string `json:"name,omitempty"`
}
