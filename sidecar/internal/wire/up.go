package wire

import (
	"encoding/json"
	"fmt"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// Up is a pointer to one of the messages from the bridge.
type Up any

func newUp(messageType string) Up {
	switch messageType {
	case "hello":
		return new(Hello)
	case "beat":
		return new(BridgeBeat)
	case "holding":
		return new(Holding)
	case "roster":
		return new(Roster)
	case "join":
		return new(Join)
	case "locale":
		return new(Locale)
	case "quit":
		return new(Quit)
	case "command":
		return new(Command)
	case "complete":
		return new(Complete)
	case "click":
		return new(Click)
	case "choice":
		return new(Choice)
	case "dismiss":
		return new(Dismiss)
	case "server":
		return new(Server)
	case "vanished":
		return new(Vanished)
	case "owed":
		return new(Owed)
	case "unstamped":
		return new(Unstamped)
	case "attempt":
		return new(Attempt)
	case "touched":
		return new(Touched)
	case "aimed":
		return new(Aimed)
	case "stood":
		return new(Stood)
	case "marked":
		return new(Marked)
	case "slain":
		return new(Slain)
	case "done":
		return new(Done)
	case "moved":
		return new(Moved)
	case "died":
		return new(Died)
	case "idle":
		return new(Idle)
	case "found":
		return new(Found)
	case "region":
		return new(Region)
	case "probed":
		return new(Probed)
	case "problem":
		return new(Problem)
	}
	return nil
}

// Hello opens a session.
type Hello struct {
	Version   string `json:"version"`
	Host      string `json:"host"`
	Minecraft string `json:"minecraft"`
	// Placeholders says that the server has a use for [PlaceholdersPart].
	Placeholders bool `json:"placeholders,omitempty"`
}

// BridgeBeat shows that the bridge is alive.
type BridgeBeat struct {
	// Stalled says that players can't play just now: the server does not tick, or does not hear the sidecar.
	Stalled bool `json:"stalled,omitempty"`
}

// Holding is one page of the hashes and kinds of the parts that the bridge holds, by key.
type Holding struct {
	Parts map[string]string `json:"parts"`
	Kinds map[string]string `json:"kinds"`
}

// Roster is everybody who is online. It ends the bridge's side of the handshake.
type Roster struct {
	Players []game.Player `json:"players"`
}

// Join says that a player logged in.
type Join struct {
	Player game.Player `json:"player"`
}

// Locale is the language of a player's client, such as "de_at". It comes before their
// [Join] or the [Roster], and again when it changes.
type Locale struct {
	Player game.PlayerID `json:"player"`
	Locale string        `json:"locale"`
}

// Quit says that a player logged out.
type Quit struct {
	Player game.Player `json:"player"`
}

// Command is a command line, without its slash. At is on the sidecar's clock.
type Command struct {
	ID     int64       `json:"id"`
	At     int64       `json:"at"`
	Sender game.Sender `json:"sender"`
	Line   string      `json:"line"`
	// Selected has the players of each selector in the line.
	Selected map[string][]game.Player `json:"selected"`
	// Hidden are the players whom the sender can't see.
	Hidden []game.PlayerID `json:"hidden"`
}

// Complete is a command line that is still being typed.
type Complete struct {
	ID     int64       `json:"id"`
	Sender game.Sender `json:"sender"`
	Line   string      `json:"line"`
	// Hidden are the players whom the sender can't see.
	Hidden []game.PlayerID `json:"hidden"`
}

// Touch says who did something to which version of which part, and when on the sidecar's clock.
type Touch struct {
	At     int64       `json:"at"`
	Player game.Player `json:"player"`
	Key    string      `json:"key"`
	Hash   string      `json:"hash"`
}

// Press is a [Touch] by somebody whose place and permissions matter.
type Press struct {
	At     int64       `json:"at"`
	Sender game.Sender `json:"sender"`
	Key    string      `json:"key"`
	Hash   string      `json:"hash"`
}

// Touch returns the press without its details.
func (p Press) Touch() Touch { return Touch{p.At, p.Sender.Player, p.Key, p.Hash} }

// Click is a click on a block of a target.
type Click struct {
	Press
	Pos voxel.Pos `json:"pos"`
}

// Choice is a click on a menu's button.
type Choice struct {
	Press
	Slot int `json:"slot"`
}

// Dismiss says that a player closed a menu.
type Dismiss struct {
	Touch
}

// Server describes the Minecraft server, before the roster and whenever its loaded worlds change.
type Server struct {
	game.Server
}

// Vanished is everybody who is online, but hidden from somebody.
type Vanished struct {
	Players []game.PlayerID `json:"players"`
	// FromMost are those of them whom a plugin has marked as vanished, or who can't be seen by half of those that they see.
	FromMost []game.PlayerID `json:"fromMost"`
}

// Owed is everybody who has things of their own that are still to be given back.
type Owed struct {
	Players []game.Player `json:"players"`
}

// Unstamped says that a loaded chunk of a ground lacks its stamp, so that nothing is drawn there.
type Unstamped struct {
	Key  string `json:"key"`
	Hash string `json:"hash"`
}

// Deed is a [Press] with a token in hand.
type Deed struct {
	Press
	Token string `json:"token"`
}

// Attempt is an action that a guard denied and relays.
type Attempt struct {
	Deed
	Action game.Action `json:"action"`
	Pos    *voxel.Pos  `json:"pos,omitempty"`
}

// Touched is a click on an entity.
type Touched struct {
	Deed
}

// Aimed is a click by the player of an aim.
type Aimed struct {
	At     int64       `json:"at"`
	Sender game.Sender `json:"sender"`
	Key    string      `json:"key"`
	Hash   string      `json:"hash"`
	Sight  voxel.Ray   `json:"sight"`
	// Bedrock says that the player comes through Geyser.
	Bedrock bool `json:"bedrock,omitempty"`
}

// Touch returns the click without its details.
func (a Aimed) Touch() Touch {
	return Touch{At: a.At, Player: a.Sender.Player, Key: a.Key, Hash: a.Hash}
}

// Stood says that a player left a seat.
type Stood struct {
	Player game.Player `json:"player"`
	Key    string      `json:"key"`
	Hash   string      `json:"hash"`
}

// Marked reports a sign or an entity that bears a mark. It is answered as a [Command] is.
type Marked struct {
	ID     int64       `json:"id"`
	Sender game.Sender `json:"sender"`
	Marked game.Marked `json:"marked"`
}

// Slain says that an entity was killed.
type Slain struct {
	Key  string `json:"key"`
	Hash string `json:"hash"`
}

// Done says that an errand has had its one chance, or that a restore is saved.
type Done struct {
	Key  string `json:"key"`
	Hash string `json:"hash"`
}

// Moved lists the keys of the zones that a player is now in.
type Moved struct {
	Sender game.Sender `json:"sender"`
	Zones  []string    `json:"zones"`
}

// Died says that a player died.
type Died struct {
	Player   game.Player   `json:"player"`
	Location game.Location `json:"location"`
}

// Idle says whether the player of a [game.IdleWatch] is idle.
type Idle struct {
	Player game.Player `json:"player"`
	Key    string      `json:"key"`
	Hash   string      `json:"hash"`
	Idle   bool        `json:"idle"`
}

// Found is one page of the details that a [Read] asked for. All come before its [Region].
type Found struct {
	ID       int64           `json:"id"`
	Entities []game.Specimen `json:"entities"`
	Contents []game.Contents `json:"contents"`
}

// Region answers a [Read], with blocks or with an error.
type Region struct {
	ID            int64         `json:"id"`
	MinY          int           `json:"minY"`
	MaxY          int           `json:"maxY"`
	Volume        *voxel.Volume `json:"volume,omitempty"`
	BlockEntities []voxel.Pos   `json:"blockEntities"`
	Stamps        []string      `json:"stamps"`
	Error         string        `json:"error,omitempty"`
}

// UnmarshalJSON looks at a volume's size first, so that a small message can't inflate to a huge one.
func (r *Region) UnmarshalJSON(data []byte) error {
	var outline struct{ Volume sizeCheck }
	if err := json.Unmarshal(data, &outline); err != nil {
		return err
	}
	type plain Region
	return json.Unmarshal(data, (*plain)(r))
}

// sizeCheck refuses a volume that is larger than any read.
type sizeCheck struct{}

func (sizeCheck) UnmarshalJSON(data []byte) error {
	var volume struct{ Size voxel.Pos }
	err := json.Unmarshal(data, &volume)
	if size := volume.Size; size.X > 16 || size.Y > 1024 || size.Z > 16 {
		return fmt.Errorf("a volume of size %v is more than one chunk", size)
	}
	return err
}

// Problem says why a part could not be carried out in full.
type Problem struct {
	Key    string `json:"key"`
	Reason string `json:"reason"`
}
