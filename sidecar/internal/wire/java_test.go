package wire_test

import (
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/wire"
	"github.com/parlormc/parlor/sidecar/internal/wire/javagen"
)

//go:generate go test -count=1 -run TestTheJavaRecordsAreCurrent . -update

const javaFolder = "../../../bridge-plugin/core/src/main/java/io/github/parlormc/bridge/wire"

var update = flag.Bool("update", false, "rewrite the bridge's generated records")

func TestTheJavaRecordsAreCurrent(t *testing.T) {
	want, err := javagen.Generate(schema())
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range must(filepath.Glob(javaFolder + "/*.java")) {
		source := string(must(os.ReadFile(path)))
		if _, wanted := want[filepath.Base(path)]; !wanted && strings.HasPrefix(source, javagen.Header) {
			outdated(t, path, func() error { return os.Remove(path) })
		}
	}
	for name, source := range want {
		path := filepath.Join(javaFolder, name)
		if got, _ := os.ReadFile(path); string(got) != source {
			outdated(t, path, func() error { return os.WriteFile(path, []byte(source), 0o644) })
		}
	}
}

// outdated fails the test, or with -update fixes the file.
func outdated(t *testing.T, path string, fix func() error) {
	if !*update {
		t.Errorf("%s is out of date; run go generate ./sidecar/internal/wire", filepath.Base(path))
	} else if err := fix(); err != nil {
		t.Error(err)
	}
}

// schema takes the types from the samples, which TestEveryTypeHasAGoldenFile holds to be complete.
func schema() javagen.Schema {
	s := javagen.Schema{Up: map[string]reflect.Type{}, Down: map[string]reflect.Type{}, Parts: map[string]reflect.Type{}}
	for file, sample := range samples() {
		message, _, _ := strings.Cut(file, ".")
		direction, name, _ := strings.Cut(message, "/")
		if part, ok := sample.(game.Part); ok {
			s.Parts[part.PartKind()] = reflect.TypeOf(wire.Form(part))
		} else if direction == "up" {
			s.Up[name] = reflect.TypeOf(sample).Elem()
		} else {
			s.Down[name] = reflect.TypeOf(sample)
		}
	}
	return s
}
