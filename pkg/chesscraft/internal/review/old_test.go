package review_test

import (
	"archive/zip"
	"encoding/json"
	"io/fs"
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/game"
)

type emptyRoom struct{}

func (*emptyRoom) Handle(game.Tx, game.Event) error { return nil }

func (*emptyRoom) Describe(game.Scene) {}

// recorder is a game with one command, which records some results of chess.
func recorder(results ...string) game.Game {
	kind := game.Kind[*emptyRoom]{Name: "recorder", New: func() *emptyRoom { return new(emptyRoom) }}
	return game.Game{Name: "recorder", Rooms: []game.AnyKind{kind}, Commands: []game.Command{{Name: "record", Run: func(call game.Call) error {
		return kind.Ensure(call, "recorder", func(_ *emptyRoom, tx game.Tx) error {
			for _, result := range results {
				tx.Record(history.TopicName, json.RawMessage(result))
			}
			return nil
		})
	}}}}
}

func TestGamesOfTheFirstReleaseCanBeReviewed(t *testing.T) {
	backup, err := zip.OpenReader("../../../../e2e/saved/0.1.0-backup.zip")
	if err != nil {
		t.Fatal(err)
	}
	defer backup.Close()
	var results []struct{ Data string }
	data, err := fs.ReadFile(backup, "results.json")
	if err == nil {
		err = json.Unmarshal(data, &results)
	}
	if err != nil {
		t.Fatal(err)
	}
	const resignedAtOnce, damaged = `{"game":{"moves":[],"outcome":{"ending":"resignation","winner":"black"}}}`, `{"game":{"moves":["e2e5"]}}`
	c := emptyClub(t, chesscraft.New(), recorder(results[0].Data, resignedAtOnce, damaged)).withBoards()
	c.cat.Run("record")
	want(t, do(c.cat, "chess review 1"), "Ann - Bob, 1-0.")
	c.Advance(analysisTime)
	want(t, c.cat.Heard(), "[2... g5??]")
	wantRefusal(t, c.cat, "chess review 2", "Game 2 has no moves")
	wantRefusal(t, c.cat, "chess review 3", "can't be read")
}
