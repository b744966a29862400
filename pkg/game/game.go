package game

import (
	"io/fs"
	"log/slog"
)

// Game is everything that the sidecar needs to host one game.
type Game struct {
	// Name is a lower-case word. It heads the game's section of config.yml,
	// to which the sidecar adds the key "enabled".
	Name string
	// Title names it in a heading, such as a hologram's. Without one, Name does.
	Title Text
	Rooms []AnyKind
	// Standing are rooms that exist from the first start, such as a lobby. They hear [Arrived].
	Standing []RoomID
	// Listening are rooms that hear of logins as standing ones do, but only once something has created them.
	Listening []RoomID
	// Topics are the results for which standings are kept. Holograms and placeholders show the first.
	Topics []Topic
	// Queues, if set, returns who waits in each of the game's queues, by its name, which is ""
	// for a game's only queue. It is asked once a second for placeholders, and must only read.
	Queues   func(Call) map[string][]PlayerID
	Commands []Command
	Marks    []Mark
	// Permissions need no groups, which [Game.AllPermissions] adds.
	Permissions []Permission
	Settings    []Setting
	// Pages, if set, is a web.Pages: the game's part of the website.
	Pages Pages
	// Locales holds the embedded folder "locales": messages.pot, which the command listmessages
	// writes, and a gettext catalogue for each language, such as de.po.
	Locales fs.FS
	// Messages is for a game with no Locales: the embedded messages.list that listmessages
	// then writes. Owners can edit and translate its texts all the same.
	Messages string
	// Waiting, if set, returns the players who wait for a game although no room has claimed them. They are
	// not sent back to the lobby server that they came from.
	Waiting func(Call) []PlayerID
	// Start, if set, runs after the settings are read and before any room is loaded.
	// When an operator reloads changed settings, Stop and Start run again.
	Start func(Env) error
	// Stop, if set, runs once after a Start that succeeded, when the rooms have stopped.
	Stop func()
	// Check, if set, runs for "parlor doctor" in place of Start, and must change
	// nothing. It looks over the game's own files, and its error names the remedy.
	Check func(Env) (summary string, err error)
}

// Pages is a game's part of the website, as package web declares it.
type Pages interface {
	IsPages()
}

// Env is what a game may know of the process that hosts it.
type Env struct {
	// Dir is the data folder, which holds config.yml.
	Dir string
	Log *slog.Logger
}

// Setting is one key in the game's section of config.yml.
type Setting struct {
	Key string
	// Doc becomes the comment above the key.
	Doc string
	// Value is a *bool, *int, *float64, *string, *[]string or *[]Preset. It points at the
	// default, which the owner's value replaces.
	Value any
	// Min and Max bound a number, unless both are zero.
	Min, Max float64
	// Check, if set, judges the value once it is in place. Its error should name the remedy.
	Check func() error
	// PresetKeys is for a list of [Preset]s, which needs it and takes no Check. It returns the
	// settings that a preset may override, pointing at values of their own, for checking each preset.
	PresetKeys func() []Setting
}
