package voxel

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
)

// encoded is a volume on the wire and in the store. Runs is pairs of unsigned
// varints: a number of cells, then their index in Palette. Long runs are deflated.
type encoded struct {
	Size     Pos     `json:"size"`
	Palette  []State `json:"palette"`
	Runs     []byte  `json:"runs"`
	Deflated bool    `json:"deflated,omitempty"`
}

const (
	deflateAbove = 4096
	// maxRunBytes keeps a small message from inflating without end.
	maxRunBytes = 64 << 20
	// maxBytesPerCell is a run of one cell, with the largest index of a palette.
	maxBytesPerCell = 4
)

func (e *encoded) deflate() error {
	var packed bytes.Buffer
	w, err := flate.NewWriter(&packed, flate.BestSpeed)
	if err != nil {
		return err
	}
	_, err = w.Write(e.Runs)
	err = errors.Join(err, w.Close())
	e.Runs, e.Deflated = packed.Bytes(), true
	return err
}

func (e *encoded) inflate() (err error) {
	limit := min(maxRunBytes, maxBytesPerCell*e.Size.X*e.Size.Y*e.Size.Z)
	e.Runs, err = io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(e.Runs)), int64(limit)+1))
	if len(e.Runs) > limit {
		return fmt.Errorf("they pass %d bytes", limit)
	}
	return err
}

// MarshalJSON writes v as a palette and runs. The format has no empty size, so
// an empty volume is written as one cell of [None], which draws nothing either.
func (v *Volume) MarshalJSON() ([]byte, error) {
	if v.IsEmpty() {
		v = Solid(Pos{1, 1, 1}, None)
	}
	// Most runs take two or three bytes.
	out := encoded{Size: v.size, Palette: v.palette, Runs: make([]byte, 0, 3*len(v.ends))}
	var start int32
	for run, end := range v.ends {
		out.Runs = binary.AppendUvarint(out.Runs, uint64(end-start))
		out.Runs = binary.AppendUvarint(out.Runs, uint64(v.states[run]))
		start = end
	}
	if len(out.Runs) > deflateAbove {
		if err := out.deflate(); err != nil {
			return nil, err
		}
	}
	return json.Marshal(out)
}

// UnmarshalJSON reads what MarshalJSON wrote, and refuses runs that do not
// cover the volume exactly.
func (v *Volume) UnmarshalJSON(data []byte) error {
	var in encoded
	if err := json.Unmarshal(data, &in); err != nil {
		return err
	}
	if err := checkSize(in.Size); err != nil {
		return err
	}
	if in.Deflated {
		if err := in.inflate(); err != nil {
			return fmt.Errorf("voxel: a volume's runs don't inflate: %w", err)
		}
	}
	read := Volume{size: in.Size, palette: in.Palette}
	total, filled := uint64(read.Bounds().Count()), uint64(0)
	for rest := in.Runs; len(rest) > 0; {
		length, n := binary.Uvarint(rest)
		id, m := binary.Uvarint(rest[max(n, 0):])
		switch {
		case n <= 0 || m <= 0:
			return errors.New("voxel: a volume's runs are cut short")
		case id >= uint64(len(in.Palette)) || id > math.MaxUint16:
			return fmt.Errorf("voxel: a run names state %d of a palette of %d", id, len(in.Palette))
		case length == 0 || length > total-filled:
			return fmt.Errorf("voxel: a run of %d cells where %d are left", length, total-filled)
		}
		filled += length
		read.ends = append(read.ends, int32(filled))
		read.states = append(read.states, uint16(id))
		rest = rest[n+m:]
	}
	if filled != total {
		return fmt.Errorf("voxel: runs cover %d of a volume's %d cells", filled, total)
	}
	*v = read
	return nil
}
