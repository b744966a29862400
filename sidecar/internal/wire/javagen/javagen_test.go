package javagen_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/wire/javagen"
)

func TestATypeThatJavaCannotMirrorIsRefused(t *testing.T) {
	type Line struct{}
	type untagged struct{ Count int }
	type unsigned struct {
		Count uint `json:"count"`
	}
	type clashing struct {
		Theirs game.Line `json:"theirs"`
		Ours   Line      `json:"ours"`
	}
	for want, part := range map[string]any{
		"untagged.Count needs a name": untagged{},
		"uint has no Java type":       unsigned{},
		"are both Line":               clashing{},
	} {
		_, err := javagen.Generate(javagen.Schema{Parts: map[string]reflect.Type{"part": reflect.TypeOf(part)}})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%T: got %v, want %q", part, err, want)
		}
	}
}
