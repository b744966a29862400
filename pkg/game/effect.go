package game

// Effect is something that happens once and leaves nothing to keep up.
type Effect interface {
	// EffectType returns the effect's name on the wire.
	EffectType() string
}

// Place is where on the screen words go.
type Place string

// The places.
const (
	Chat      Place = "chat"
	ActionBar Place = "action_bar"
	Title     Place = "title"
)

// Say shows words to a player.
type Say struct {
	Player PlayerID `json:"player"`
	Place  Place    `json:"place"`
	Text   Text     `json:"text"`
	// Permission, if set, is one of the game's that they must have to be shown anything.
	Permission string `json:"permission,omitempty"`
}

// EffectType implements [Effect].
func (Say) EffectType() string { return "say" }

// Teleport moves a player.
type Teleport struct {
	Player PlayerID `json:"player"`
	To     Location `json:"to"`
	// Hover has a player who may fly arrive flying.
	Hover bool `json:"hover"`
}

// EffectType implements [Effect].
func (Teleport) EffectType() string { return "teleport" }

// ToSpawn moves a player to a world's spawn.
type ToSpawn struct {
	Player PlayerID `json:"player"`
	World  string   `json:"world"`
	// IfElsewhere leaves a player who is already in that world where they are.
	IfElsewhere bool `json:"ifElsewhere"`
}

// EffectType implements [Effect].
func (ToSpawn) EffectType() string { return "tospawn" }

// Sound plays a sound to one player.
type Sound struct {
	Player PlayerID `json:"player"`
	// Key is a sound's key, such as "minecraft:entity.item.pickup".
	Key string `json:"key"`
}

// EffectType implements [Effect].
func (Sound) EffectType() string { return "sound" }

// Broadcast sends a line of chat to everybody in a world.
type Broadcast struct {
	World string `json:"world"`
	Text  Text   `json:"text"`
	// From, if set, is the player whose words these are. Only those who would hear their
	// chat get the line, so a spectator's does not reach a match's players.
	From PlayerID `json:"from,omitempty"`
}

// EffectType implements [Effect].
func (Broadcast) EffectType() string { return "broadcast" }

// LendMap gives a player who is in no match a map of the land around them, in place of any that
// they were lent before. It takes a free slot, and can't be stored, traded or crafted with. It is
// gone once they drop it, leave that world or log out.
type LendMap struct {
	Player PlayerID `json:"player"`
	// Scale is the blocks to a pixel, from 1 to 16.
	Scale int  `json:"scale"`
	Name  Text `json:"name"`
	// The player is told Lent, or NoRoom if they have no free slot.
	Lent   Text `json:"lent"`
	NoRoom Text `json:"noRoom"`
}

// EffectType implements [Effect].
func (LendMap) EffectType() string { return "lendmap" }

// Perform has a player give one of Parlor's commands, written without its slash, as if they had typed it.
// It is how a room starts what only a command can do, with the player's own permissions.
type Perform struct {
	Player PlayerID `json:"player"`
	Line   string   `json:"line"`
}

// EffectType implements [Effect].
func (Perform) EffectType() string { return "perform" }

// Connect asks the proxy to move a player to another server, by the proxy's name for it. Nothing says whether
// it has. It is dropped while the player's own things are put away, or they are in danger.
type Connect struct {
	Player PlayerID `json:"player"`
	Server string   `json:"server"`
}

// EffectType implements [Effect].
func (Connect) EffectType() string { return "connect" }
