package results

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/parlormc/parlor/internal/sqlite"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
)

// Name returns the latest name of somebody who has finished a game, or "".
func (x *Index) Name(id game.PlayerID) (name string, err error) {
	err = x.do(func(tx *sqlite.Tx) { name = nameOf(tx, id) })
	return name, err
}

func nameOf(tx *sqlite.Tx, id game.PlayerID) (name string) {
	tx.Query("SELECT name FROM names WHERE player = ? ORDER BY seq DESC LIMIT 1", id).Scan(&name)
	return name
}

func recordOf(tx *sqlite.Tx, key string, id game.PlayerID) (standings.Record, bool) {
	var data []byte
	if !tx.Query("SELECT data FROM records WHERE player = ? AND topic = ?", id, key).Scan(&data) {
		return standings.Record{Player: game.Player{ID: id}, Rating: standings.InitialRating}, false
	}
	return decodeRecord(tx, id, data), true
}

func decodeRecord(tx *sqlite.Tx, id game.PlayerID, data []byte) (r standings.Record) {
	if json.Unmarshal(data, &r) != nil || r.ID != id {
		tx.Fail(sqlite.ErrDamaged)
	}
	return r
}

// Standings returns the queries of a topic.
func (x *Index) Standings(topic string) standings.Index { return queries{index: x, topic: topic} }

type queries struct {
	index *Index
	topic string
	// season is 0 for the current one.
	season int
}

func (q queries) do(work func(*sqlite.Tx)) {
	err := q.index.do(func(tx *sqlite.Tx) {
		if q.scoring().Summarize == nil {
			tx.Fail(fmt.Errorf("no game has %q among its Topics", q.topic))
		}
		work(tx)
	})
	if err != nil {
		panic(fmt.Errorf("reading the standings: %w", err))
	}
}

func (q queries) scoring() standings.Scoring {
	for _, s := range q.index.scorings {
		if s.Topic == q.topic {
			return s
		}
	}
	return standings.Scoring{}
}

func (q queries) Top(by standings.Ranking, skip, limit int) (top []standings.Record) {
	q.do(func(tx *sqlite.Tx) { top = q.top(tx, by, skip, limit) })
	return top
}

func (q queries) top(tx *sqlite.Tx, by standings.Ranking, skip, limit int) (top []standings.Record) {
	var id game.PlayerID
	var data []byte
	for range tx.Query(`SELECT player, (SELECT data FROM records r WHERE (r.player, r.topic) = (p.player, p.topic)) FROM places p
		WHERE topic = ? AND ranking = ? ORDER BY score, tie, name, player LIMIT ? OFFSET ?`, q.key(tx), by, max(limit, 0), skip).Each(&id, &data) {
		top = append(top, decodeRecord(tx, id, data))
	}
	return top
}

func (q queries) Player(id game.PlayerID) (r standings.Record, found bool) {
	q.do(func(tx *sqlite.Tx) { r, found = q.player(tx, id) })
	return r, found
}

// player also finds somebody whose games are all in other seasons.
func (q queries) player(tx *sqlite.Tx, id game.PlayerID) (standings.Record, bool) {
	r, found := recordOf(tx, q.key(tx), id)
	if !found && tx.Query("SELECT 1 FROM entries WHERE topic = ? AND key = ? LIMIT 1", q.topic, id).Scan(new(int)) {
		r.Name, found = nameOf(tx, id), true
	}
	return r, found
}

func (q queries) Named(name string) (r standings.Record, found bool) {
	q.do(func(tx *sqlite.Tx) {
		var id game.PlayerID
		tx.Query("SELECT player FROM names WHERE folded = ? AND EXISTS (SELECT 1 FROM entries WHERE topic = ? AND key = player) ORDER BY seq DESC LIMIT 1",
			strings.ToLower(name), q.topic).Scan(&id)
		r, found = q.player(tx, id)
	})
	return r, found
}

func (q queries) Rank(by standings.Ranking, id game.PlayerID) (place, of int) {
	q.do(func(tx *sqlite.Tx) {
		key := q.key(tx)
		r, _ := recordOf(tx, key, id)
		place, of = rank(tx, key, by, r)
	})
	return place, of
}

// rank counts the records that come no later than one, if that is ranked, and all that are ranked.
func rank(tx *sqlite.Tx, key string, by standings.Ranking, r standings.Record) (place, of int) {
	tx.Query("SELECT coalesce(sum(players), 0) FROM scores WHERE topic = ? AND ranking = ?", key, by).Scan(&of)
	if row := placeOf(key, by, r); row != nil {
		tx.Query(`SELECT (SELECT coalesce(sum(players), 0) FROM scores WHERE topic = ?1 AND ranking = ?2 AND score < ?3) +
			(SELECT count(*) FROM places WHERE topic = ?1 AND ranking = ?2 AND score = ?3 AND (tie, name, player) <= (?4, ?5, ?6))`, row...).Scan(&place)
	}
	return place, of
}

func (q queries) Revision() (revision int) {
	q.do(func(tx *sqlite.Tx) { revision = q.revision(tx) })
	return revision
}

func (q queries) revision(tx *sqlite.Tx) (revision int) {
	tx.Query(`SELECT (SELECT sum(counted) FROM topics WHERE topic IN (?1, ?2)) + coalesce((SELECT counted FROM ruled WHERE topic = ?1), 0)`,
		q.topic, NamesTopic).Scan(&revision)
	return revision
}

func (q queries) Latest(filter standings.Filter, limit int) []standings.Game[json.RawMessage] {
	return q.Before(filter, math.MaxInt, limit)
}

func (q queries) Before(filter standings.Filter, number, limit int) []standings.Game[json.RawMessage] {
	key := string(filter.Player)
	if filter.Venue != "" {
		key = venueKey(filter.Venue)
	}
	if key == "" {
		return q.games("WHERE topic = ? AND number < ? ORDER BY number DESC LIMIT ?", q.topic, number, max(limit, 0))
	}
	games := q.games("WHERE topic = ?1 AND number IN (SELECT number FROM entries WHERE topic = ?1 AND key = ?2 AND number < ?3 ORDER BY number DESC LIMIT ?4) ORDER BY number",
		q.topic, key, number, max(limit, 0))
	slices.Reverse(games)
	return games
}

func (q queries) After(number, limit int) []standings.Game[json.RawMessage] {
	return q.games("WHERE topic = ? AND number > ? ORDER BY number LIMIT ?", q.topic, number, max(limit, 0))
}

func (q queries) games(clauses string, args ...any) (games []standings.Game[json.RawMessage]) {
	q.do(func(tx *sqlite.Tx) {
		for number, r := range each(tx, clauses, args...) {
			g := standings.Game[json.RawMessage]{Number: number, Result: r.Data, Entries: map[game.PlayerID]standings.Entry{}}
			summary, _ := summarize(q.scoring(), r.Data)
			for _, e := range summary.Entrants {
				entry := standings.Entry{Name: nameOf(tx, e.ID)}
				tx.Query("SELECT before, after FROM entries WHERE (topic, key, number) = (?, ?, ?)", q.topic, e.ID, number).Scan(&entry.Before, &entry.After)
				g.Entries[e.ID] = entry
			}
			games = append(games, g)
		}
		q.markVoid(tx, games)
	})
	return games
}

// markVoid takes one query for a page of games, which are in either order.
func (q queries) markVoid(tx *sqlite.Tx, games []standings.Game[json.RawMessage]) {
	if len(games) == 0 {
		return
	}
	first, last := games[0].Number, games[len(games)-1].Number
	var number int
	for range tx.Query("SELECT number FROM voids WHERE topic = ? AND number BETWEEN ? AND ?", q.topic, min(first, last), max(first, last)).Each(&number) {
		if i := slices.IndexFunc(games, func(g standings.Game[json.RawMessage]) bool { return g.Number == number }); i >= 0 {
			games[i].Void = true
		}
	}
}
