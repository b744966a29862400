package wire_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/parlormc/parlor/sidecar/internal/wire"
)

// FuzzDecode wants any bytes to be refused, or to mean the same when written back and read again.
func FuzzDecode(f *testing.F) {
	golden, err := filepath.Glob("testdata/up/*.json")
	if err != nil || len(golden) == 0 {
		f.Fatal("there are no golden files to start from: ", err)
	}
	for _, path := range golden {
		data, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
		f.Add(data[:len(data)/2])
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		frame, message, err := wire.Decode(data)
		if message == nil {
			return
		}
		if err != nil || frame.Version != wire.Version {
			t.Fatalf("a message came with the error %v, in version %d", err, frame.Version)
		}
		if region, ok := message.(*wire.Region); ok && region.Volume != nil && region.Volume.Bounds().Count() > 16*1024*16 {
			t.Fatalf("a region of size %v was taken", region.Volume.Size())
		}
		frame.Body = encode(t, message)
		_, again, err := wire.Decode(encode(t, frame))
		if err != nil || !reflect.DeepEqual(encode(t, again), []byte(frame.Body)) {
			t.Fatalf("%s was read back as %+v: %v", frame.Body, again, err)
		}
	})
}

func encode(t *testing.T, value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
