package catan_test

import (
	"encoding/json"
	"testing"

	"github.com/parlormc/parlor/pkg/catan"
)

// The lobby's fields come from shared packages, so a change there could alter what is saved.
func TestTheLobbyKeepsItsSavedForm(t *testing.T) {
	const saved = `{"queue":[{"id":"1","name":"Ann"},{"id":"2","name":"Bob","team":"red"}],"phase":"waiting","due":5,"due_at":6,` +
		`"matches":["settlers_1"],"started":1,"errands":{"reward/settlers_1/1/000":{"command":"pay Ann","player":"1"}}}`
	room := catan.New().Rooms[0].Untyped().New()
	if err := json.Unmarshal([]byte(saved), room); err != nil {
		t.Fatal(err)
	}
	if got, err := json.Marshal(room); err != nil || string(got) != saved {
		t.Errorf("got %s (%v)", got, err)
	}
}
