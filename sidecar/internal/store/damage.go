package store

import (
	"bytes"
	"strings"
)

// RoomsStream is the name of the stream that holds the rooms.
const RoomsStream = streamName

// damageMark starts a record that is known to be damaged.
const damageMark = "!damaged"

// Tells reports whether a damaged message still says which rooms it is of.
func Tells(subject string, message []byte) bool {
	token, ours := shelfToken(subject)
	_, _, err := entriesIn(token, message)
	return !ours || err == nil
}

// Spoil reports whether a damaged message is of rooms, and if so makes sure that
// the damage shows. A room is then set aside under its name, where dropping the
// message would silently bring back an older one.
func Spoil(subject string, message []byte) bool {
	token, ours := shelfToken(subject)
	// A bundle has checksums of its own.
	if ours && !strings.HasPrefix(token, bundleMark) {
		_, record, _ := bytes.Cut(message, []byte("\n"))
		copy(record, damageMark)
	}
	return ours
}

func shelfToken(subject string) (token string, ours bool) {
	rest, inStore := strings.CutPrefix(subject, subjectRoot)
	_, rest, _ = strings.Cut(rest, ".")
	token, ours = strings.CutPrefix(rest, "room.")
	return token, inStore && ours
}
