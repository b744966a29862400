package wire

import (
	"encoding/json"
	"fmt"
	"slices"
)

// Encode returns the frame that carries a message to the bridge.
func Encode(session string, seq, lease uint64, message Down) (frame []byte, err error) {
	frame = fmt.Appendf(nil, `{"v":%d,"session":%s,"seq":%d,"lease":%d,"type":"%s","body":`, Version, quote(session), seq, lease, message.downType())
	var body []byte
	switch m := message.(type) {
	case Scene:
		return append(m.appendTo(frame), '}'), nil
	case Effect:
		body, err = json.Marshal(m.Effect)
	default:
		body, err = json.Marshal(m)
	}
	return slices.Concat(frame, body, []byte("}")), err
}

// appendTo copies the parts' JSON, which encoding/json would parse all over again.
func (s Scene) appendTo(out []byte) []byte {
	const perEntry = 64
	size := 0
	for _, entry := range s.Put {
		size += len(entry.Key) + len(entry.Hash) + len(entry.Data) + perEntry
	}
	out = append(slices.Grow(out, size), '{')
	for i, entry := range s.Put {
		if i == 0 {
			out = append(out, `"put":[`...)
		}
		out = fmt.Appendf(out, `{"key":%s,"hash":%s,"kind":%s,"data":`, quote(entry.Key), quote(entry.Hash), quote(entry.Kind))
		out = append(append(out, entry.Data...), "},"...)
	}
	if len(s.Put) > 0 {
		out[len(out)-1] = ']'
	}
	if len(s.Put) > 0 && len(s.Remove) > 0 {
		out = append(out, ',')
	}
	if len(s.Remove) > 0 {
		out = append(append(out, `"remove":`...), quote(s.Remove)...)
	}
	return append(out, '}')
}

// quote writes strings, which always have a form in JSON.
func quote[T string | []string](value T) []byte {
	data, _ := json.Marshal(value)
	return data
}
