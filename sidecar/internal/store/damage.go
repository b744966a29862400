package store

import "strings"

// Judge says what must become of a damaged message of a stream. One of rooms is
// kept, since it shows its own damage and dropping it would silently bring back
// older records. It is not known if too little is left to say what it was.
func Judge(stream, subject string, data []byte) (keep, known bool) {
	if stream != streamName || strings.HasSuffix(subject, leaseSuffix) {
		return false, true
	}
	_, err := unwrap(subject, data)
	return true, err == nil
}
