package store_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"testing"
	"time"

	"github.com/parlormc/parlor/internal/results"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/sidecar/internal/archive"
	"github.com/parlormc/parlor/sidecar/internal/store/local"
)

func TestRulingsHoldOnEveryServerAndAfterARestore(t *testing.T) {
	scorings := []standings.Scoring{standings.Summaries("duels").Untyped()}
	ann, bob := game.Player{ID: "a", Name: "Ann"}, game.Player{ID: "b", Name: "Bob"}
	record := []any{
		standings.Duel(ann, bob, false), standings.Duel(ann, bob, false),
		standings.Ruling{Topic: "duels", Void: 1}, standings.Ruling{Topic: "duels", Season: 2},
		standings.Duel(bob, ann, false), standings.Ruling{Topic: "duels", Reset: ann.ID},
	}
	wantStandings := func(t *testing.T, where string, index *results.Index) {
		t.Helper()
		check(t, index.Score(scorings))
		var got string
		for season := 1; season <= 2; season++ {
			for _, r := range index.Standings("duels").Season(season).Top(standings.ByRating, 0, 10) {
				got += fmt.Sprintf("%d: %s %d. ", season, r.Name, r.Rating)
			}
		}
		if got != "1: Ann 1015. 1: Bob 985. 2: Bob 1016. " {
			t.Errorf("%s has %s", where, got)
		}
	}
	onBoth(t, func(t *testing.T, open func(string) opened) {
		one := open("one")
		check(t, one.Index().Score(scorings))
		for id, each := range record {
			topic := "duels"
			if _, isRuling := each.(standings.Ruling); isRuling {
				topic = standings.RulingsTopic
			}
			check(t, one.AddResult(topic, fmt.Sprint(id), must(json.Marshal(each))))
		}
		wantStandings(t, "the first server", one.Index())

		var file bytes.Buffer
		writer := archive.NewWriter(&file, time.Unix(0, 0))
		check(t, errors.Join(writer.AddGames(one.source), writer.Close()))
		wantStandings(t, "another server", open("other").Index())

		config := local.Config{Dir: t.TempDir(), Server: "one", Log: slog.New(slog.DiscardHandler), Damaged: func(err error) { t.Error(err) }}
		check(t, config.Create(nil, must(archive.Open(bytes.NewReader(file.Bytes()), int64(file.Len()))), scorings))
		restored := must(config.Open())
		defer restored.Close()
		wantStandings(t, "the restored server", restored.Index())
	})
}
