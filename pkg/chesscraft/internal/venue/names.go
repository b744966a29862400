package venue

import (
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// Airspace is how far above its roof somebody still counts as at a venue.
const Airspace = 64

// Names returns the names of all the boards, and then of all the tables.
func Names(call game.Call) []string {
	return append(call.Rooms(BoardKind), call.Rooms(TableKind)...)
}

// Exists reports whether there is a board or a table of a name, in any letter case.
func Exists(call game.Call, name string) bool {
	return slices.Contains(Names(call), strings.ToLower(name))
}

// IsTable reports whether there is a table of a name.
func IsTable(call game.Call, name string) bool {
	return slices.Contains(call.Rooms(TableKind), strings.ToLower(name))
}

// HasRoom reports whether there is a board or a table of a name that is not set aside.
func HasRoom(tx game.Tx, name string) bool {
	return tx.HasRoom(game.RoomID{Kind: BoardKind, Name: name}) || tx.HasRoom(game.RoomID{Kind: TableKind, Name: name})
}

func isVenue(id game.RoomID) bool { return id.Kind == BoardKind || id.Kind == TableKind }

func idOf(call game.Call, name string) game.RoomID {
	id := game.RoomID{Kind: BoardKind, Name: strings.ToLower(name)}
	if IsTable(call, name) {
		id.Kind = TableKind
	}
	return id
}

// Own returns the venue at which the sender has a seat, or watches.
func Own(call game.Call) (string, bool) { return Of(call, call.Sender().ID) }

// Of returns the venue at which a player has a seat, or watches.
func Of(call game.Call, player game.PlayerID) (string, bool) {
	id, claimed := call.RoomOf(player)
	return id.Name, claimed && isVenue(id)
}

// Under returns the venue that the sender stands on, or flies over.
func Under(call game.Call) (string, bool) {
	at := call.Sender().Location
	column := game.Region{World: at.World, Box: voxel.Span(at.Block(), at.Block().Up(-Airspace))}
	for _, id := range call.RoomsIn(column) {
		if isVenue(id) && call.Sender().IsPlayer() {
			return id.Name, true
		}
	}
	return "", false
}

// CheckName refuses a name that a new board or table can't have.
func CheckName(call game.Call, name string) error {
	if !game.IsRoomName(name) {
		return game.T("<0> can't be a board's name. Use 1 to 40 letters, digits, '-' or '_'.", name)
	}
	if Exists(call, name) {
		return game.T("There is already a board named <0>. Choose another name.", name)
	}
	return nil
}

// ErrUnknown is the refusal of a name that no venue has.
func ErrUnknown(call game.Call, name string) error {
	return game.T("There is no board named <0>. <1>", name, Hint(call))
}

// Hint names the venues that there are, for the end of a refusal.
func Hint(call game.Call) game.Text {
	const most = 20
	names := Names(call)
	switch {
	case len(names) == 0 && len(call.SetAside(BoardKind)) > 0:
		return game.T("Those that were built can't be opened; an operator can use /parlor rooms.")
	case len(names) == 0:
		return game.T("None has been built yet; an operator can use /chess board create.")
	case len(names) > most:
		return game.T("The boards include <0>.", strings.Join(names[:most], ", "))
	}
	return game.T("The boards are: <0>.", strings.Join(names, ", "))
}

// ListSetAside replies with the rooms of a kind that can't be opened, and reports whether there were any.
func ListSetAside(call game.Call, kind string) bool {
	names := call.SetAside(kind)
	for _, name := range names {
		call.Reply(game.T("<gold><0><red>: set aside, since it can't be opened. /parlor rooms says why.", name))
	}
	return len(names) > 0
}
