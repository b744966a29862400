package salvage

import (
	"bytes"
	"encoding/binary"
	"hash"
	"strings"
)

// A record in one of JetStream's block files is its length (4 bytes), sequence
// (8), time (8) and the length of its subject (2), then the subject, the length
// of any headers (4), the headers and the data, and last a checksum (8).
const (
	headSize     = 22
	sumSize      = 8
	headersSize  = 4
	hasHeaders   = 1 << 31
	erased       = 1 << 63
	tombstone    = 1 << 62
	headersStart = "NATS/1.0"
	headersEnd   = "\r\n\r\n"
)

// record is a stretch of a block file that should be one record.
type record []byte

func (r record) length() int { return int(binary.LittleEndian.Uint32(r) &^ hasHeaders) }

func (r record) sequence() uint64 { return binary.LittleEndian.Uint64(r[4:]) }

func (r record) hasHeaders() bool { return binary.LittleEndian.Uint32(r)&hasHeaders != 0 }

func (r record) subjectEnd() int { return headSize + int(binary.LittleEndian.Uint16(r[20:])) }

func (r record) subject() []byte { return r[headSize:r.subjectEnd()] }

func (r record) bodyStart() int {
	if r.hasHeaders() {
		return r.subjectEnd() + headersSize
	}
	return r.subjectEnd()
}

// body is the headers and the data.
func (r record) body() []byte { return r[r.bodyStart() : len(r)-sumSize] }

// holdsItsParts must be true before any part but the length is asked for.
func (r record) holdsItsParts() bool {
	return len(r) >= headSize+sumSize && r.bodyStart()+sumSize <= len(r)
}

func (r record) sum(h hash.Hash) []byte {
	h.Reset()
	h.Write(r[4:20])
	h.Write(r.subject())
	h.Write(r.body())
	return h.Sum(nil)
}

// isSigned judges all but the lengths, which the checksum leaves out.
func (r record) isSigned(h hash.Hash) bool {
	return r.holdsItsParts() && bytes.Equal(r.sum(h), r[len(r)-sumSize:])
}

func (r record) headersLength() int {
	if !r.hasHeaders() {
		return 0
	}
	return int(binary.LittleEndian.Uint32(r[r.subjectEnd():]))
}

func (r record) headersFit() bool {
	n := r.headersLength()
	return !r.hasHeaders() || n <= len(r.body()) && bytes.HasSuffix(r.body()[:n], []byte(headersEnd))
}

// data may be asked for once the headers are known to fit.
func (r record) data() []byte { return r.body()[r.headersLength():] }

// soundAt returns the record at the start of some bytes, or nil if none is sound there.
func soundAt(rest record, h hash.Hash) record {
	if len(rest) < headSize || rest.length() > len(rest) {
		return nil
	}
	if r := rest[:rest.length()]; r.holdsItsParts() && r.headersFit() && r.isSigned(h) {
		return r
	}
	return nil
}

// isOneMessage reports whether a damaged stretch has its lengths right, and a
// sequence that fits with the one before it or with the record that follows.
func (r record) isOneMessage(before uint64, rest record) bool {
	if !r.holdsItsParts() || r.length() != len(r) || !r.headersFit() ||
		r.hasHeaders() != bytes.HasPrefix(r[r.subjectEnd()+headersSize:], []byte(headersStart)) {
		return false
	}
	return r.sequence() == before+1 || len(rest) > 0 && r.sequence()+1 == rest.sequence()
}

// erase leaves what JetStream leaves of a message that it has deleted.
func (r record) erase() { binary.LittleEndian.PutUint64(r[4:], r.sequence()|erased) }

// seal makes a damaged record sound. Its headers may not parse, so they become one that says nothing.
func (r record) seal(h hash.Hash) {
	if headers := r.body()[:r.headersLength()]; len(headers) > len(headersEnd) {
		copy(headers[:len(headers)-len(headersEnd)], headersStart+"\r\nDamaged: "+strings.Repeat("x", len(headers)))
	}
	copy(r[len(r)-sumSize:], r.sum(h))
}
