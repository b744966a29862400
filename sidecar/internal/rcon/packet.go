package rcon

import (
	"encoding/binary"
	"errors"
	"io"
	"net"
)

// A packet is three little-endian words (the length of the rest, an id and a type), text, and two zeros.
const (
	headerSize  = 12
	trailer     = "\x00\x00"
	typeCommand = 2
	typeLogin   = 3
	// refusedID stands in for the id of a login with a wrong password.
	refusedID = -1

	// maxCommand is what fits in the 1,460 bytes that a server reads a request into.
	maxCommand = 1460 - headerSize - len(trailer)
	// pieceChars is where a server cuts an answer, in UTF-16 units. Nothing marks the last piece.
	pieceChars = 4096
	// maxPiece is such a piece in UTF-8, at its longest.
	maxPiece = 3 * pieceChars
)

var (
	errRefused = errors.New("the password was refused")
	errNotRCON = errors.New("what it sent is not RCON")
)

type header struct{ Length, ID, Type int32 }

// connection exchanges packets. Its reads have no deadline, so close it to end one.
type connection struct {
	net.Conn
	lastID int32
}

func (c *connection) logIn(password string) error {
	if len(password) > maxCommand {
		return errRefused
	}
	id, err := c.send(typeLogin, password)
	if err != nil {
		return err
	}
	switch _, from, err := c.receive(); {
	case err != nil:
		return err
	case from == refusedID:
		return errRefused
	case from != id:
		return errNotRCON
	}
	return nil
}

// send makes one write, as a server hangs up on a request that arrives in parts.
func (c *connection) send(kind int32, text string) (id int32, err error) {
	c.lastID++
	length := headerSize - binary.Size(id) + len(text) + len(trailer)
	packet, err := binary.Append(nil, binary.LittleEndian, header{int32(length), c.lastID, kind})
	if err == nil {
		_, err = c.Write(append(packet, text+trailer...))
	}
	return c.lastID, err
}

func (c *connection) receive() (text string, id int32, err error) {
	var h header
	if err := binary.Read(c, binary.LittleEndian, &h); err != nil {
		return "", 0, err
	}
	size := int64(h.Length) - int64(headerSize-binary.Size(id)+len(trailer))
	if size < 0 || size > maxPiece {
		return "", 0, errNotRCON
	}
	body := make([]byte, int(size)+len(trailer))
	_, err = io.ReadFull(c, body)
	return string(body[:size]), h.ID, err
}
