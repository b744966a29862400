package store

import (
	"bytes"
	"strings"
)

// RoomsStream is the name of the stream that holds the rooms.
const RoomsStream = streamName

// Spoil reports whether a damaged message is a room's, and if so makes its record
// unreadable in place. The room is then set aside under its name, where dropping
// the message would silently bring back an older one.
func Spoil(subject string, message []byte) bool {
	rest, ours := strings.CutPrefix(subject, subjectRoot)
	if _, rest, _ = strings.Cut(rest, "."); !ours || !strings.HasPrefix(rest, "room.") {
		return false
	}
	_, record, _ := bytes.Cut(message, []byte("\n"))
	copy(record, "!damaged")
	return true
}
