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
				for _, table := range []string{"entries", "records", "places", "ruled", "seasons", "voids", "resets"} {
					// The range has the topic and each seasonKey of it, since '#' comes just before '$'.
					tx.Exec("DELETE FROM "+table+" WHERE topic >= ?1 AND topic < ?1 || '$'", s.Topic)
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
		err = x.do(func(tx *sqlite.Tx) {
			more = false
			for _, s := range x.scorings {
				more = x.count(tx, s) || more
			}
		})
	}
	return err
}

// progress is how far a topic has been counted.
type progress struct {
	games, season int
	// nextRuling is the Seq of the first ruling that the topic has not been through, or 0.
	nextRuling int64
}

func progressOf(tx *sqlite.Tx, topic string) (at progress) {
	tx.Query(`SELECT counted, `+currentSeason+`, coalesce((SELECT seq FROM results WHERE topic = '`+standings.RulingsTopic+`'
		AND number = 1 + coalesce((SELECT counted FROM ruled WHERE topic = ?1), 0)), 0) FROM topics WHERE topic = ?1`,
		topic).Scan(&at.games, &at.season, &at.nextRuling)
	return at
}

// count takes in a batch of a topic's new results, and reports whether there may be more. A batch
// ends at a ruling, so that the two count in the order of the record however they arrive.
func (x *Index) count(tx *sqlite.Tx, s standings.Scoring) (more bool) {
	at := progressOf(tx, s.Topic)
	from := at.games
	b := batch{tx: tx, topic: s.Topic, key: seasonKey(s.Topic, at.season), records: map[game.PlayerID]*change{}, names: map[game.Player]int64{}}
	for number, r := range each(tx, "WHERE topic = ? AND number > ? ORDER BY number", s.Topic, from) {
		if at.nextRuling != 0 && r.Seq > at.nextRuling {
			break
		}
		if summary, err := summarize(s, r.Data); err == nil {
			b.add(number, r.Seq, summary)
		} else {
			x.config.Log.Error("A result can't be read, and is left out of the standings", "topic", s.Topic, "number", number, "cause", err)
		}
		if at.games = number; at.games-from == batchResults || len(b.names) >= batchPlayers {
			more = true
			break
		}
	}
	if at.games > from {
		b.save()
		tx.Exec("UPDATE topics SET counted = ?, entrants = entrants + ? WHERE topic = ?", at.games, b.entrants, s.Topic)
	}
	if !more && at.nextRuling != 0 {
		x.applyRuling(tx, s, at)
		return true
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
	tx    *sqlite.Tx
	topic string
	// key is the seasonKey of the season that the results belong to.
	key      string
	records  map[game.PlayerID]*change
	names    map[game.Player]int64
	entrants int
}

type change struct {
	from, to standings.Record
	// entries counts the rows of entries that come with the change.
	entries int
}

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
			saved, _ := recordOf(b.tx, b.key, e.ID)
			b.records[e.ID] = &change{from: saved, to: saved}
		}
		b.records[e.ID].entries++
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
			put(b.tx, b.key, *c)
		}
		for topic := ""; b.tx.Query("SELECT topic FROM records WHERE player = ? AND name != ?", id, name).Scan(&topic); {
			saved, _ := recordOf(b.tx, topic, id)
			renamed := saved
			renamed.Name = name
			put(b.tx, topic, change{from: saved, to: renamed})
		}
	}
}

// put saves a record, and moves it in the rankings.
func put(tx *sqlite.Tx, topic string, c change) {
	data, err := json.Marshal(c.to)
	tx.Fail(err)
	tx.Exec(`INSERT INTO records VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET name = excluded.name, games = games + excluded.games,
		data = excluded.data`, c.to.ID, topic, c.to.Name, c.entries, data)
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
