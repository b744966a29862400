package chesscraft_test

import (
	"archive/zip"
	"encoding/json"
	"io/fs"
	"path"
	"reflect"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft"
)

// saveAgain loads a state into a new room of a kind, and returns what that room would save.
func saveAgain(t *testing.T, kind string, state []byte) []byte {
	t.Helper()
	for _, each := range chesscraft.New().Rooms {
		if each.Untyped().Name != kind {
			continue
		}
		room := each.Untyped().New()
		if err := json.Unmarshal(state, room); err != nil {
			t.Fatalf("%s: %v", kind, err)
		}
		again, err := json.Marshal(room)
		if err != nil {
			t.Fatalf("%s: %v", kind, err)
		}
		return again
	}
	t.Fatalf("chess has no rooms of the kind %s", kind)
	return nil
}

func TestRoomsOfTheFirstReleaseAreSavedAgainUnchanged(t *testing.T) {
	backup, err := zip.OpenReader("../../e2e/saved/0.1.0-backup.zip")
	if err != nil {
		t.Fatal(err)
	}
	defer backup.Close()
	files, _ := fs.Glob(backup, "rooms/chess-*")
	wantEqual(t, "chess rooms in the backup", len(files), 5)
	for _, file := range files {
		var saved struct{ State json.RawMessage }
		data, err := fs.ReadFile(backup, file)
		if err == nil {
			err = json.Unmarshal(data, &saved)
		}
		if err != nil {
			t.Fatal(err)
		}
		kind, _, _ := strings.Cut(path.Base(file), ".")
		wantEqual(t, file, string(saveAgain(t, kind, saved.State)), string(saved.State))
	}
}

// The backup has no room in the middle of an offer, a challenge or a restoration, so these states have those keys.
func TestKeysThatTheBackupLacksAreKept(t *testing.T) {
	const (
		ann  = `{"id":"a","name":"Ann"}`
		pos  = `{"x":1,"y":2,"z":3}`
		play = `{"moves":["e2e4"]}`
	)
	for kind, state := range map[string]string{
		"chess-board": `{"world":"w","board":"b","terrain":"t","match":{
			"seats":[{"id":"a","name":"Ann","since":1,"absence":"excused","menu":"clock"},{"id":"","name":"C","since":0,"level":"expert"}],
			"game":` + play + `,"clock":{"control":"none","first":"white"},"flag_at":5,"takebacks":1,"selected":"e7",
			"promoting":{"from":"e7","to":"e8"},"offer":{"kind":"draw","by":"white"},"refused":[{"kind":"takeback","by":"black"}],
			"next_invitation":7,"spectators":[{"id":"b","name":"Bob","since":2}],"lingering":[{"id":"c","name":"Cat","since":3}],"revision":4},
			"upkeep":{"redraws":1,"set":"s","former":["f"],"studio":{"since":1,"empty":true,"preparing":["stand/a1"],"saved":"d"}}}`,
		"chess-club": `{"challenges":[{"from":` + ann + `,"to":` + ann + `,"terms":{"side":"black","control":"5+3","board":"park"},"start":` + play + `}],
			"errands":{"reward/000000001/000":{"command":"say hi","player":"a"}},"results":1}`,
		"chess-hall": `{"markers":{"m":"inn"},"leaderboards":[{"world":"w","pos":` + pos + `,"by":"elo","first":1,"places":[{"name":"Ann","score":9}]}]}`,
		"chess-draft": `{"command":"chess board delete","args":["park"],"from":{"world":"w","x":1,"y":2,"z":3,"yaw":4,"pitch":5},
			"asked":{"terms":"t","site":{"world":"w","box":{"min":` + pos + `,"max":` + pos + `}}}}`,
		"chess-restoration": `{"world":"w","patches":{"0":{"origin":` + pos + `,"terrain":"t","contents":"c"}},
			"entities":{"piece/0":"e"},"looks":["l"],"table":"t","since":1}`,
	} {
		var want, got any
		again := saveAgain(t, kind, []byte(state))
		if json.Unmarshal([]byte(state), &want) != nil || json.Unmarshal(again, &got) != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s was saved again as %s", kind, again)
		}
	}
}
