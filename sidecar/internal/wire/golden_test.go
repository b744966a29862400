package wire_test

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

// Every golden frame has this place in its session.
const (
	session = "s1"
	seq     = 2
	lease   = 1893499200001
)

func TestGoldenFrames(t *testing.T) {
	for name, sample := range samples() {
		t.Run(name, func(t *testing.T) {
			golden := must(os.ReadFile("testdata/" + name + ".json"))
			if strings.HasPrefix(name, "up/") {
				readsWhole(t, golden, sample)
				return
			}
			written := must(wire.Encode(session, seq, lease, carry(t, sample)))
			if !reflect.DeepEqual(tree(t, written), tree(t, golden)) {
				t.Errorf("wrote %s\nwant %s", written, golden)
			}
		})
	}
}

func readsWhole(t *testing.T, golden []byte, want any) {
	frame, message, err := wire.Decode(golden)
	if err != nil || !reflect.DeepEqual(message, want) {
		t.Fatalf("read %+v (%v)\nwant %+v", message, err, want)
	}
	if frame.Session != session || frame.Seq != seq || frame.Lease != lease {
		t.Errorf("read the frame as %+v", frame)
	}
	strict := json.NewDecoder(bytes.NewReader(frame.Body))
	strict.DisallowUnknownFields()
	if err := strict.Decode(message); err != nil {
		t.Errorf("a field is lost: %v", err)
	}
}

func TestEveryGoldenFileHasASample(t *testing.T) {
	all := samples()
	for _, path := range must(filepath.Glob("testdata/*/*.json")) {
		if name := strings.TrimSuffix(filepath.ToSlash(path), ".json"); all[strings.TrimPrefix(name, "testdata/")] == nil {
			t.Errorf("%s needs a line in samples_test.go", path)
		}
	}
}

// Go can't list an interface's types, so their names are read from the functions that give them.
func TestEveryTypeHasAGoldenFile(t *testing.T) {
	prefixes := map[string]string{"newUp": "up/", "downType": "down/", "EffectType": "down/", "PartKind": "down/scene."}
	all, found := samples(), map[string]bool{}
	for _, path := range append(must(filepath.Glob("*.go")), must(filepath.Glob("../../../pkg/game/*.go"))...) {
		for _, declaration := range must(parser.ParseFile(token.NewFileSet(), path, nil, 0)).Decls {
			function, ok := declaration.(*ast.FuncDecl)
			if !ok || prefixes[function.Name.Name] == "" {
				continue
			}
			for node := range ast.Preorder(function) {
				if literal, ok := node.(*ast.BasicLit); ok {
					found[function.Name.Name] = true
					if name := prefixes[function.Name.Name] + strings.Trim(literal.Value, `"`); all[name] == nil {
						t.Errorf("add testdata/%s.json, and its line in samples_test.go", name)
					}
				}
			}
		}
	}
	if len(found) != len(prefixes) {
		t.Errorf("found names only in %v", found)
	}
}

func TestEveryFieldIsSetInSomeGoldenFile(t *testing.T) {
	set := map[string]bool{}
	var visit func(v reflect.Value)
	visit = func(v reflect.Value) {
		switch v = reflect.Indirect(v); v.Kind() {
		case reflect.Slice:
			for _, element := range v.Seq2() {
				visit(element)
			}
		case reflect.Struct:
			for field, value := range v.Fields() {
				name := v.Type().String() + "." + field.Name
				set[name] = set[name] || !value.IsZero() || field.Tag.Get("json") == "-"
				visit(value)
			}
		default:
		}
	}
	for name, sample := range samples() {
		visit(reflect.ValueOf(sample))
		if part, ok := sample.(game.Part); ok {
			visit(reflect.ValueOf(wire.Form(part)))
		}
		if strings.HasPrefix(name, "down/") {
			visit(reflect.ValueOf(carry(t, sample)))
		}
	}
	for name, isSet := range set {
		if !isSet {
			t.Errorf("no golden file gives %s a value", name)
		}
	}
}

func TestFramesFromALaterBridgeAreNotErrors(t *testing.T) {
	for data, want := range map[string]wire.Up{
		`{"v":3,"seq":5,"type":"hello","body":[]}`:                    nil,
		`{"v":2,"seq":5,"type":"sneeze","body":{}}`:                   nil,
		`{"v":2,"seq":5,"type":"problem","body":{"key":"k","new":1}}`: &wire.Problem{Key: "k"},
	} {
		frame, message, err := wire.Decode([]byte(data))
		if err != nil || frame.Seq != 5 || !reflect.DeepEqual(message, want) {
			t.Errorf("%s: got %+v, %+v, %v", data, frame, message, err)
		}
	}
}

func tree(t *testing.T, data []byte) (value any) {
	if err := json.Unmarshal(data, &value); err != nil {
		t.Fatal(err)
	}
	inflate(value)
	return value
}

// inflate unpacks every deflated volume, since two compressors needn't write the same bytes.
func inflate(value any) {
	switch value := value.(type) {
	case []any:
		for _, element := range value {
			inflate(element)
		}
	case map[string]any:
		for _, field := range value {
			inflate(field)
		}
		if runs, ok := value["runs"].(string); ok && value["deflated"] == true {
			value["runs"] = must(io.ReadAll(flate.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(runs)))))
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
