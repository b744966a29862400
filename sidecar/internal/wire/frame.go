// Package wire is the messages between the sidecar and the bridge, as
// docs/contributors/protocol.md describes them. Most parts, effects and text are encoded by
// their types in package game. The bridge's Java records are generated from all of these by
// go generate. It must not import NATS.
package wire

import (
	"encoding/json"
	"fmt"
)

// Version is the wire version that this sidecar speaks.
const Version = 2

// MaxPayload is the largest message that NATS carries unless told otherwise.
const MaxPayload = 1 << 20

// Frame is a message with its place in a session, counted from 1 in each
// direction. Its fields are the same in every wire version.
type Frame struct {
	Version int             `json:"v"`
	Session string          `json:"session"`
	Seq     uint64          `json:"seq"`
	Lease   uint64          `json:"lease"`
	Type    string          `json:"type"`
	Body    json.RawMessage `json:"body"`
}

// UpSubject returns the subject of frames from a server's bridge.
func UpSubject(server string) string { return "parlor." + server + ".up" }

// DownSubject returns the subject of frames to a server's bridge.
func DownSubject(server string) string { return "parlor." + server + ".down" }

// Decode reads a frame from the bridge. The message is nil if it is of another
// version, or of a type that only a later bridge knows.
func Decode(data []byte) (Frame, Up, error) {
	var frame Frame
	if err := json.Unmarshal(data, &frame); err != nil {
		return frame, nil, err
	}
	message := newUp(frame.Type)
	if frame.Version != Version || message == nil {
		return frame, nil, nil
	}
	if err := json.Unmarshal(frame.Body, message); err != nil {
		return frame, nil, fmt.Errorf("a %s message: %w", frame.Type, err)
	}
	return frame, message, nil
}
