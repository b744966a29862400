package wire_test

import (
	"reflect"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

func TestAPointerToAPartHasTheSameForm(t *testing.T) {
	sheep, piece := game.Entity{Type: "minecraft:sheep", Sheared: true}, game.Adopted{Revision: 1}
	for pointer, value := range map[game.Part]game.Part{&sheep: sheep, &piece: piece} {
		if got, want := wire.Form(pointer), wire.Form(value); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}
