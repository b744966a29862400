package wire

import (
	"encoding/json"

	"github.com/parlormc/parlor/pkg/game"
)

// Down is a message to the bridge.
type Down interface{ downType() string }

// Call asks the bridge to start a session.
type Call struct{}

// Welcome accepts a hello. Clock is the sidecar's own, in milliseconds.
type Welcome struct {
	Version string `json:"version"`
	Clock   int64  `json:"clock"`
}

// Beat shows that the sidecar is alive.
type Beat struct {
	Clock int64 `json:"clock"`
}

// Scene changes the parts that the bridge holds.
type Scene struct {
	Put    []Entry  `json:"put,omitempty"`
	Remove []string `json:"remove,omitempty"`
}

// Entry is a part under its key, with the hash that names this version of it.
type Entry struct {
	Key  string          `json:"key"`
	Hash string          `json:"hash"`
	Kind string          `json:"kind"`
	Data json.RawMessage `json:"data"`
}

// Synced says that the bridge now holds the whole scene.
type Synced struct{}

// Effect carries one of a game's effects, under that effect's own type.
type Effect struct {
	game.Effect
}

// Reply answers a command.
type Reply struct {
	ID    int64       `json:"id"`
	OK    bool        `json:"ok"`
	Lines []game.Text `json:"lines,omitempty"`
}

// Completions offers endings for the last word of a command.
type Completions struct {
	ID      int64    `json:"id"`
	Options []string `json:"options,omitempty"`
}

// Read asks for the blocks of a region that lies within one chunk.
type Read struct {
	ID int64 `json:"id"`
	game.Region
	// Details asks for its entities too, and for what its blocks hold.
	Details bool `json:"details,omitempty"`
	// Raw asks for the chunk's stamps too, and doesn't wait until it is as described.
	Raw bool `json:"raw,omitempty"`
	// Stamp is first written into the chunk, if a ground there has it.
	Stamp string `json:"stamp,omitempty"`
}

func (Call) downType() string        { return "call" }
func (Welcome) downType() string     { return "welcome" }
func (Beat) downType() string        { return "beat" }
func (Scene) downType() string       { return "scene" }
func (Synced) downType() string      { return "synced" }
func (e Effect) downType() string    { return e.EffectType() }
func (Reply) downType() string       { return "reply" }
func (Completions) downType() string { return "completions" }
func (Read) downType() string        { return "read" }

// CommandPart declares the first word of some commands to the server.
type CommandPart struct {
	Name        string `json:"name"`
	Description string `json:"description"`
}

// PartKind implements [game.Part].
func (CommandPart) PartKind() string { return "command" }

// PermissionPart declares a permission node to the server.
type PermissionPart struct {
	game.Permission
}

// PartKind implements [game.Part].
func (PermissionPart) PartKind() string { return "permission" }

// PlaceholdersPart is values for other plugins, by their names in lower case.
type PlaceholdersPart struct {
	// Player, if set, is whose they are. For that player they take the place of any that are nobody's.
	Player game.PlayerID     `json:"player,omitempty"`
	Values map[string]string `json:"values"`
}

// PartKind implements [game.Part].
func (PlaceholdersPart) PartKind() string { return "placeholders" }

// MarkPart asks to hear of signs with a first line, and of entities with a tag.
type MarkPart struct {
	Sign string `json:"sign,omitempty"`
	Tag  string `json:"tag,omitempty"`
}

// PartKind implements [game.Part].
func (MarkPart) PartKind() string { return "mark" }

// NoticesPart is what the bridge says for itself, by stock markup.
type NoticesPart struct {
	Wording map[string]game.Text `json:"wording"`
}

// PartKind implements [game.Part].
func (NoticesPart) PartKind() string { return "notices" }

// PolicyPart is the owner's rules for all games.
type PolicyPart struct {
	// Worlds are those from which players may join, or none for all.
	Worlds []string `json:"worlds,omitempty"`
	// Commands may be typed in a match, besides Parlor's own. They are in lower case.
	Commands []string `json:"commands,omitempty"`
	// SpectatorCommands are those of them that a match's spectators may type too.
	SpectatorCommands []string `json:"spectatorCommands,omitempty"`
	// Holders of CommandsExempt may type anything there, and those of WorldsExempt may enter a match's world.
	CommandsExempt string `json:"commandsExempt"`
	WorldsExempt   string `json:"worldsExempt"`
}

// PartKind implements [game.Part].
func (PolicyPart) PartKind() string { return "policy" }
