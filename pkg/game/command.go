package game

import (
	"errors"
	"slices"

	"github.com/parlormc/parlor/pkg/voxel"
)

// Command is something that players and the console can type. [Command.With]
// gives it typed arguments, in place of a Usage and a Complete written by hand.
type Command struct {
	// Name is the words that start it, in lower case and without a slash: "chess board create".
	Name string
	// Aliases are other names for it.
	Aliases []string
	// Usage shows its arguments: "<name> [style]". A line is refused if it has
	// fewer than the words outside brackets, or more than all the words, unless
	// the usage has "...".
	Usage string
	// Help says in a few words what it does.
	Help string
	// Permission is a node among the game's [Permission]s, or empty for none.
	Permission string
	// PlayersOnly keeps out the console and command blocks.
	PlayersOnly bool
	// Run carries it out, outside any room, so it may take its time. A sender's
	// commands run one after another. An error is shown to the sender.
	Run func(Call) error
	// Complete, if set, returns what the last of the arguments could be. Those
	// that don't start with what has been typed are dropped for it.
	Complete func(Call) []string
	// Guess, if set on a command that has subcommands and no arguments, is given words that name none of
	// them as its Args. It returns the line that was probably meant, such as "chess move e4" for
	// "chess e4", or "". The sender is offered that in place of the nearest command by spelling.
	Guess func(Call) string
	// Party, if set, is called in place of Run for players whom a lobby server has sent to give this command with
	// args, so that it can keep them together. Each is the sender in turn, and the leader, who is first in party, comes
	// last. One for whom it fails is left out from then on, and if that is the leader, the rest begin again.
	Party func(call Call, party []Player, args string) error
}

// ErrUsage makes a command answer with its usage.
var ErrUsage = errors.New("wrong arguments")

// Sender is whoever gave a command or clicked. Only a player has an ID, and a console is at
// the main world's spawn.
type Sender struct {
	Player
	Location    Location `json:"location"`
	Permissions []string `json:"permissions"`
	// Hindrance is why a player may not be taken anywhere just now, or empty. Parlor
	// refuses their command or click if it would teleport them or begin a [Visit].
	Hindrance Hindrance `json:"hindrance,omitempty"`
	// Language is the one in which the sender of a command reads Parlor, such as "de" or "zh_cn".
	Language string `json:"-"`
}

// Hindrance is a state in which a game would be a way to escape, or to travel.
type Hindrance string

// The hindrances.
const (
	Falling  Hindrance = "falling"
	Burning  Hindrance = "burning"
	Drowning Hindrance = "drowning"
	// Fighting lasts for 10 seconds after taking or dealing damage.
	Fighting Hindrance = "fighting"
	// WrongWorld is being in a world from which the owner lets nobody join.
	WrongWorld Hindrance = "world"
)

// Refusal returns what a hindered player is told, or nil for no hindrance.
func (h Hindrance) Refusal() error {
	switch h {
	case "":
		return nil
	case Falling:
		return T("You can't do that while you are falling.")
	case Burning:
		return T("You can't do that while you are on fire.")
	case Drowning:
		return T("You can't do that while you are drowning.")
	case WrongWorld:
		return T("Games can't be joined from this world.")
	default:
		return T("You can't do that within 10 seconds of taking or dealing damage.")
	}
}

// IsPlayer reports whether the sender is a player.
func (s Sender) IsPlayer() bool { return s.ID != "" }

// Has reports whether the sender has a node that some game declared.
func (s Sender) Has(node string) bool { return slices.Contains(s.Permissions, node) }

// Call is one use of a command. It is good until Run or Complete returns.
type Call interface {
	Archive

	Sender() Sender
	// Args returns the words after the command's name.
	Args() []string
	// Parsed returns the value of a typed argument, or nil. A game calls [Arg.Get].
	Parsed(name string) any
	// Reply adds a line to the answer, which is sent when the command is done.
	Reply(line Text)
	// Help replies with those of the game's commands that the sender may use. In a command whose name
	// ends with "help", a player gets them in pages that fit the chat, the first of which begins with any
	// earlier replies. Such a command takes a page's number or a command's name without declaring it.
	Help()
	// Run carries out another command line as the sender, with its permission checked, and waits for it.
	Run(line string) error
	// Mark handles a sign that bears a [Mark] as if the sender had written it, and waits for it.
	Mark(sign Marked) error
	// MayRun reports whether a line, without its slash, names a command that the sender may use.
	MayRun(line string) bool
	// Open shows the sender a window that belongs to no room and is never saved. Package menu's Page
	// builds one. A click on a slot that has an action runs it as a command of theirs, with its answer in
	// their chat, and then the window closes unless the action has opened the next. The action sees only
	// the players whom this call sees.
	//
	// The window also closes at a logout or an outage, and when a room begins a [Visit] of theirs or shows
	// them a [Menu]. Open fails while the room that has claimed them shows them one.
	Open(window Menu, actions map[int]func(Call) error) error

	// Online returns everybody on the server whom the sender can see, sorted by name.
	Online() []Player
	// Players returns the online players whom an argument names: by a name in any
	// letter case, or by a selector such as @p. The error says why there are none.
	Players(arg string) ([]Player, error)

	// Rooms returns the sorted names of the rooms of a kind.
	Rooms(kind string) []string
	// SetAside returns the sorted names of the rooms of a kind that are saved but can't be opened.
	SetAside(kind string) []string
	// RoomOf returns the room that has claimed a player.
	RoomOf(player PlayerID) (RoomID, bool)
	// RoomsIn returns the rooms that have claimed any block of a region, sorted.
	RoomsIn(region Region) []RoomID
	// Enter runs a transaction and waits for it. [Kind] has typed forms of it.
	Enter(id RoomID, entry Entry, change func(Room, Tx) error) error
	// Read shows look a room as it was last saved, and waits for it. It is no
	// transaction: nothing is encoded, saved or described, so look must change
	// nothing, which gametest checks. [Kind.Read] is its typed form.
	Read(id RoomID, look func(Room, RoomView) error) error

	// Survey reads a region of the real world, loading it if need be.
	Survey(region Region) (Survey, error)
	// Inspect is Survey with the region's entities, and what its blocks hold.
	Inspect(region Region) (Inspection, error)
}

// Survey is what a region held when it was read.
type Survey struct {
	// Blocks starts at the region's lowest corner, and is [voxel.None] beyond the world's height.
	Blocks *voxel.Volume
	// BlockEntities are the blocks that hold more than their state, such as
	// chests and signs, by their position in the world.
	BlockEntities []voxel.Pos
	// MinY and MaxY are the heights of the world's lowest and highest blocks.
	MinY, MaxY int
}
