package game

// Hands is what a player on a [Visit] with Stash carries and wears. The room
// keeps the numbers, and the server shows them as items that don't stack, stay
// in the slots that the player gives them, and can't be put anywhere else.
type Hands struct {
	Player PlayerID `json:"player"`
	// Tokens may add up to 36 items. New ones take the first free slots, in this order.
	Tokens []Token `json:"tokens,omitempty"`
	Head   *Token  `json:"head,omitempty"`
	Chest  *Token  `json:"chest,omitempty"`
	Legs   *Token  `json:"legs,omitempty"`
	Feet   *Token  `json:"feet,omitempty"`
}

// PartKind implements [Part].
func (Hands) PartKind() string { return "hands" }

// Token is one sort of thing that a player has.
type Token struct {
	// Key is what an [Attempt] calls the token. Its looks must not change while it is held.
	Key   string `json:"key"`
	Count int    `json:"count"`
	// Item is an item's key. A "minecraft:filled_map" shows the player's [Map].
	Item string `json:"item"`
	Name Text   `json:"name"`
	Lore []Text `json:"lore,omitempty"`
	// Dye is the colour of leather armour, as 0xRRGGBB.
	Dye int `json:"dye,omitempty"`
}

// Pace is how fast a player on a [Visit] with Stash walks. The usual speed is 0.2.
type Pace struct {
	Player PlayerID `json:"player"`
	Speed  float64  `json:"speed"`
}

// PartKind implements [Part].
func (Pace) PartKind() string { return "pace" }
