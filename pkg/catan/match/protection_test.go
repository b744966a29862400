package match

import (
	"encoding/json"
	"testing"
)

func TestAMatchThatBeganWithoutProtectionGetsNone(t *testing.T) {
	for saved, want := range map[string]bool{`{}`: false, `{"mode":"classic"}`: true} {
		room := New(&Options{PvP: true})
		if err := json.Unmarshal([]byte(saved), room); err != nil {
			t.Fatal(err)
		}
		if got := room.protects(); got != want {
			t.Errorf("a match saved as %s protects: %v, want %v", saved, got, want)
		}
	}
}
