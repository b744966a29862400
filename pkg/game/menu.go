package game

// Menu is a chest window that a player has open. The room hears of it by
// [Choice] and [Dismissed]. A choice made in an earlier form of the menu is
// refused as stale.
type Menu struct {
	Player PlayerID `json:"player"`
	Title  Text     `json:"title"`
	// Rows is from 1 to 6, of nine slots each.
	Rows    int      `json:"rows"`
	Buttons []Button `json:"buttons"`
}

// Button is an item that stands for a choice.
type Button struct {
	Slot int `json:"slot"`
	// Item is an item's key, such as "minecraft:diamond".
	Item string `json:"item"`
	Name Text   `json:"name"`
	Lore []Text `json:"lore,omitempty"`
	// Count is the number on the item, up to 99.
	Count int `json:"count,omitempty"`
}

// PartKind implements [Part].
func (Menu) PartKind() string { return "menu" }
