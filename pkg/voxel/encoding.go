package voxel

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math"
)

// encoded is a volume on the wire and in the store. Runs is pairs of unsigned
// varints: a number of cells, then their index in Palette.
type encoded struct {
	Size    Pos     `json:"size"`
	Palette []State `json:"palette"`
	Runs    []byte  `json:"runs"`
}

// MarshalJSON writes v as a palette and runs.
func (v *Volume) MarshalJSON() ([]byte, error) {
	out := encoded{Size: v.size, Palette: v.palette}
	var start int32
	for run, end := range v.ends {
		out.Runs = binary.AppendUvarint(out.Runs, uint64(end-start))
		out.Runs = binary.AppendUvarint(out.Runs, uint64(v.states[run]))
		start = end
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
