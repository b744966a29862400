package voxel_test

import (
	"bytes"
	"compress/flate"
	"encoding/json"
	"reflect"
	"testing"

	"github.com/parlormc/parlor/pkg/voxel"
)

// FuzzVolume takes a volume's fields apart, since few mutations of JSON leave base64 whole.
func FuzzVolume(f *testing.F) {
	runs := []byte{0x82, 0x01, 0, 1, 1, 60, 2, 1, 1}
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.BestSpeed)
	if _, err := w.Write(runs); err != nil || w.Close() != nil {
		f.Fatal("the seed does not deflate")
	}
	f.Add(16, 3, 4, uint8(3), runs, false)
	f.Add(16, 3, 4, uint8(3), packed.Bytes(), true)
	f.Add(voxel.MaxCells, 1, 1, uint8(1), []byte{0x80, 0x80, 0x80, 0x20, 0}, false)
	f.Add(1<<31-1, 1<<31-1, -4, uint8(0), []byte{0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0x01, 0}, false)
	f.Fuzz(func(t *testing.T, x, y, z int, states uint8, runs []byte, deflated bool) {
		palette := make([]voxel.State, states)
		for i := range palette {
			palette[i] = voxel.State(rune('a' + i))
		}
		data, err := json.Marshal(map[string]any{"size": voxel.Pos{X: x, Y: y, Z: z}, "palette": palette, "runs": runs, "deflated": deflated})
		if err != nil {
			t.Fatal(err)
		}
		var v, again voxel.Volume
		if json.Unmarshal(data, &v) != nil {
			return
		}
		box := v.Bounds()
		if cells := float64(x) * float64(y) * float64(z); min(x, y, z) < 1 || cells > voxel.MaxCells {
			t.Fatalf("the size %v was taken", v.Size())
		}
		if v.At(box.Min) == voxel.None || v.At(box.Max) == voxel.None {
			t.Fatal("a corner has no state of the palette")
		}
		if data, err = json.Marshal(&v); err == nil {
			err = json.Unmarshal(data, &again)
		}
		if err != nil || !reflect.DeepEqual(v, again) {
			t.Fatalf("%s is read back as another volume: %v", data, err)
		}
	})
}
