package voxel_test

import (
	"bytes"
	"compress/flate"
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/voxel"
)

func TestOnlyLongRunsAreDeflatedAndAllReadBack(t *testing.T) {
	// Each cell is a run of two bytes.
	for cells, deflated := range map[int]bool{2048: false, 2049: true} {
		b := voxel.NewBuilder(voxel.Box{Max: voxel.Pos{X: cells - 1}})
		for x := range cells {
			b.Set(voxel.Pos{X: x}, []voxel.State{"minecraft:stone", "minecraft:sand"}[x%2])
		}
		written, read := b.Volume(), new(voxel.Volume)

		data, err := json.Marshal(written)
		if err := errors.Join(err, json.Unmarshal(data, read)); err != nil {
			t.Fatal(err)
		}

		if bytes.Contains(data, []byte(`"deflated":true`)) != deflated || (len(data) < 1000) != deflated {
			t.Errorf("%d cells took %d bytes; want deflated to be %v", cells, len(data), deflated)
		}
		if !reflect.DeepEqual(read, written) {
			t.Errorf("%d cells did not read back", cells)
		}
	}
}

func TestBadDeflatedRunsAreRefused(t *testing.T) {
	var bomb bytes.Buffer
	w, _ := flate.NewWriter(&bomb, flate.BestSpeed)
	_, err := w.Write(make([]byte, 65<<20))
	if err := errors.Join(err, w.Close()); err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		side int
		runs []byte
		want string
	}{
		{16, bomb.Bytes(), "pass 16384 bytes"},
		{400, bomb.Bytes(), "pass 67108864 bytes"},
		{16, bomb.Bytes()[:4], "don't inflate"},
		{16, []byte{0xff, 0xff}, "don't inflate"},
	} {
		size := voxel.Pos{X: test.side, Y: test.side, Z: test.side}
		data, _ := json.Marshal(map[string]any{"size": size, "palette": []string{""}, "runs": test.runs, "deflated": true})
		if err := json.Unmarshal(data, new(voxel.Volume)); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want an error with %q", err, test.want)
		}
	}
}
