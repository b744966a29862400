package results

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/parlormc/parlor/internal/sqlite"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
)

// NamesTopic has a [game.Player] for each who has logged in under a new name. No game can record to it.
const NamesTopic = "@names"

// A batch bounds what is counted in one commit, and so the memory that a rebuild takes.
const (
	batchResults = 100_000
	batchPlayers = 30_000
)

// Score says how each topic is counted, and brings the standings up to date.
// Those of a topic whose version has changed are worked out again.
func (x *Index) Score(scorings []standings.Scoring) error {
	names := standings.Topic[game.Player]{Name: NamesTopic, Summarize: func(p game.Player) standings.Summary {
		return standings.Summary{Entrants: []standings.Entrant{{Player: p}}}
	}}
	err := x.do(func(tx *sqlite.Tx) {
		x.scorings = append(slices.Clip(scorings), names.Untyped())
		for _, s := range x.scorings {
			if !tx.Query("SELECT 1 FROM topics WHERE topic = ? AND version = ?", s.Topic, s.Version).Scan(new(int)) {
				for _, table := range []string{"entries", "records", "places"} {
					tx.Exec("DELETE FROM "+table+" WHERE topic = ?", s.Topic)
				}
				tx.Exec("REPLACE INTO topics VALUES (?, ?, 0, 0)", s.Topic, s.Version)
			}
		}
	})
	if err != nil {
		return err
	}
	return x.countAll()
}

func (x *Index) countAll() (err error) {
	for more := true; more && err == nil; {
		err = x.do(func(tx *sqlite.Tx) { more = x.count(tx) })
	}
	return err
}

// count takes in a batch of each topic's new results, and reports whether there may be more.
func (x *Index) count(tx *sqlite.Tx) (more bool) {
	for _, s := range x.scorings {
		b := batch{tx: tx, topic: s.Topic, records: map[game.PlayerID]*change{}, names: map[game.Player]int64{}}
		var from, counted int
		tx.Query("SELECT counted FROM topics WHERE topic = ?", s.Topic).Scan(&from)
		for number, r := range each(tx, "WHERE topic = ? AND number > ? ORDER BY number", s.Topic, from) {
			if summary, err := summarize(s, r.Data); err == nil {
				b.add(number, r.Seq, summary)
			} else {
				x.config.Log.Error("A result can't be read, and is left out of the standings", "topic", s.Topic, "number", number, "cause", err)
			}
			if counted = number; counted-from == batchResults || len(b.names) >= batchPlayers {
				more = true
				break
			}
		}
		if counted > from {
			b.save()
			tx.Exec("UPDATE topics SET counted = ?, entrants = entrants + ? WHERE topic = ?", counted, b.entrants, s.Topic)
		}
	}
	return more
}

// summarize runs a game's code, and takes each person once.
func summarize(s standings.Scoring, result []byte) (summary standings.Summary, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	summary, err = s.Summarize(result)
	seen := map[game.PlayerID]bool{"": true}
	summary.Entrants = slices.DeleteFunc(summary.Entrants, func(e standings.Entrant) bool {
		defer func() { seen[e.ID] = true }()
		return seen[e.ID]
	})
	return summary, err
}

// batch counts results in memory, so that each player's rows are written once.
type batch struct {
	tx       *sqlite.Tx
	topic    string
	records  map[game.PlayerID]*change
	names    map[game.Player]int64
	entrants int
}

type change struct{ from, to standings.Record }

func (b *batch) add(number int, seq int64, summary standings.Summary) {
	for _, e := range summary.Entrants {
		b.names[e.Player] = seq
	}
	if b.topic == NamesTopic {
		return
	}
	var records []*standings.Record
	var before []int
	for _, e := range summary.Entrants {
		if b.records[e.ID] == nil {
			saved, _ := recordOf(b.tx, b.topic, e.ID)
			b.records[e.ID] = &change{saved, saved}
		}
		records, before = append(records, &b.records[e.ID].to), append(before, b.records[e.ID].to.Rating)
	}
	summary.Apply(records)
	const enter = "INSERT INTO entries VALUES (?, ?, ?, ?, ?)"
	for i, r := range records {
		b.tx.Exec(enter, b.topic, r.ID, number, before[i], r.Rating)
	}
	if summary.Venue != "" {
		b.tx.Exec(enter, b.topic, venueKey(summary.Venue), number, 0, 0)
	}
	b.entrants += len(records)
}

func venueKey(venue string) string { return "@" + venue }

func (b *batch) save() {
	players := map[game.PlayerID]bool{}
	for p, seq := range b.names {
		players[p.ID] = true
		b.tx.Exec(`INSERT INTO names VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET name = excluded.name, seq = excluded.seq
			WHERE excluded.seq > seq`, p.ID, strings.ToLower(p.Name), p.Name, seq)
	}
	for _, id := range slices.Sorted(maps.Keys(players)) {
		name := nameOf(b.tx, id)
		if c := b.records[id]; c != nil {
			c.to.Name = name
			put(b.tx, b.topic, *c)
		}
		for topic := ""; b.tx.Query("SELECT topic FROM records WHERE player = ? AND name != ?", id, name).Scan(&topic); {
			saved, _ := recordOf(b.tx, topic, id)
			renamed := saved
			renamed.Name = name
			put(b.tx, topic, change{saved, renamed})
		}
	}
}

// put saves a record, and moves it in the rankings.
func put(tx *sqlite.Tx, topic string, c change) {
	data, err := json.Marshal(c.to)
	tx.Fail(err)
	tx.Exec("REPLACE INTO records VALUES (?, ?, ?, ?, ?)", c.to.ID, topic, c.to.Name, c.to.Played()+c.to.Practice.Played(), data)
	for by := range standings.Rankings {
		if from, to := placeOf(topic, by, c.from), placeOf(topic, by, c.to); !slices.Equal(from, to) {
			if from != nil {
				tx.Exec("DELETE FROM places WHERE (topic, ranking, score, tie, name, player) = (?, ?, ?, ?, ?, ?)", from...)
			}
			if to != nil {
				tx.Exec("INSERT INTO places VALUES (?, ?, ?, ?, ?, ?)", to...)
			}
		}
	}
}

// placeOf returns a record's row of places, or nil if it is not in the ranking.
func placeOf(topic string, by standings.Ranking, r standings.Record) []any {
	if score, tieBreak, ranked := by.Score(r); ranked {
		return []any{topic, by, -score, -tieBreak, r.Name, r.ID}
	}
	return nil
}
