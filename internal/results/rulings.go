package results

import (
	"encoding/json"
	"strconv"
	"time"

	"github.com/parlormc/parlor/internal/sqlite"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
)

// rulingTables has what follows from the rulings. They are added to a file that lacks them, since nothing else of it changes.
const rulingTables = `
-- How many of the rulings each topic has been through. They are numbered across all topics.
-- The number of its rows in the three tables below shows a copy whose pages are from different times.
CREATE TABLE IF NOT EXISTS ruled (topic TEXT PRIMARY KEY, counted INT, kept INT) WITHOUT ROWID;
-- A season has the games that follow a number. The first has a row only if it has a name.
CREATE TABLE IF NOT EXISTS seasons (topic TEXT, season INT, name TEXT, started INT, after INT, PRIMARY KEY (topic, season)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS voids (topic TEXT, number INT, PRIMARY KEY (topic, number)) WITHOUT ROWID;
-- The last game before a player's latest reset in a season.
CREATE TABLE IF NOT EXISTS resets (topic TEXT, season INT, player TEXT, number INT, PRIMARY KEY (topic, season, player)) WITHOUT ROWID;
`

// currentSeason is the SQL for the season of the topic ?1.
const currentSeason = "(SELECT coalesce(max(season), 1) FROM seasons WHERE topic = ?1)"

// seasonKey stands for a season in the topic column of records, places and scores. So
// starting a season moves no row, and an old one is read as the current one is.
func seasonKey(topic string, season int) string {
	if season == 1 {
		return topic
	}
	return topic + "#" + strconv.Itoa(season)
}

// applyRuling takes in the next ruling, once the games that were recorded before it have been counted.
func (x *Index) applyRuling(tx *sqlite.Tx, s standings.Scoring, at progress) {
	var ruling standings.Ruling
	var counted int
	for number, r := range each(tx, "WHERE seq = ?", at.nextRuling) {
		if counted = number; json.Unmarshal(r.Data, &ruling) != nil {
			x.config.Log.Error("A ruling can't be read, and is left out of the standings", "number", number)
			ruling = standings.Ruling{}
		}
	}
	if counted == 0 {
		tx.Fail(sqlite.ErrDamaged)
	}
	switch {
	case ruling.Topic != s.Topic:
	case ruling.Void > 0 && ruling.Void <= at.games:
		void(tx, s, ruling.Void)
	case ruling.Reset != "":
		key := seasonKey(s.Topic, at.season)
		if saved, found := recordOf(tx, key, ruling.Reset); found {
			put(tx, key, change{from: saved, to: standings.Record{Player: saved.Player, Rating: standings.InitialRating}})
			tx.Exec("REPLACE INTO resets VALUES (?, ?, ?, ?)", s.Topic, at.season, ruling.Reset, at.games)
		}
	case ruling.Season == at.season+1:
		tx.Exec("INSERT INTO seasons VALUES (?, ?, ?, ?, ?)", s.Topic, ruling.Season, ruling.Name, ruling.At.Unix(), at.games)
	case ruling.Season == at.season && ruling.Name != "":
		tx.Exec("INSERT INTO seasons VALUES (?, ?, ?, 0, 0) ON CONFLICT DO UPDATE SET name = excluded.name", s.Topic, ruling.Season, ruling.Name)
	}
	tx.Exec(`REPLACE INTO ruled VALUES (?1, ?2, (SELECT count(*) FROM seasons WHERE topic = ?1) +
		(SELECT count(*) FROM voids WHERE topic = ?1) + (SELECT count(*) FROM resets WHERE topic = ?1))`, s.Topic, counted)
}

// void takes one game out of its players' records. It reads no other game.
func void(tx *sqlite.Tx, s standings.Scoring, number int) {
	for _, e := range effectsOf(tx, s, number) {
		saved, _ := recordOf(tx, e.key, e.player)
		put(tx, e.key, change{from: saved, to: e.undo(saved)})
	}
	tx.Exec("INSERT OR IGNORE INTO voids VALUES (?, ?)", s.Topic, number)
}

// effect is a game's part in a player's record, in the season of a seasonKey.
type effect struct {
	key          string
	player       game.PlayerID
	number, gain int
	undo         func(standings.Record) standings.Record
}

// effectsOf returns those that no ruling has undone.
func effectsOf(tx *sqlite.Tx, s standings.Scoring, number int) (effects []effect) {
	if tx.Query("SELECT 1 FROM voids WHERE (topic, number) = (?, ?)", s.Topic, number).Scan(new(int)) {
		return nil
	}
	summary, season := summaryOf(tx, s, number), seasonOf(tx, s.Topic, number)
	key := seasonKey(s.Topic, season)
	for i, e := range summary.Entrants {
		// A reset has already taken the game out of that player's record.
		if tx.Query("SELECT 1 FROM resets WHERE (topic, season, player) = (?, ?, ?) AND number >= ?", s.Topic, season, e.ID, number).Scan(new(int)) {
			continue
		}
		var gain int
		tx.Query("SELECT after - before FROM entries WHERE (topic, key, number) = (?, ?, ?)", s.Topic, e.ID, number).Scan(&gain)
		effects = append(effects, effect{key, e.ID, number, gain, func(r standings.Record) standings.Record { return summary.Undo(i, r, gain) }})
	}
	return effects
}

// summaryOf is empty for a result that can't be read, which was not counted.
func summaryOf(tx *sqlite.Tx, s standings.Scoring, number int) (summary standings.Summary) {
	for _, r := range each(tx, "WHERE topic = ? AND number = ?", s.Topic, number) {
		if read, err := summarize(s, r.Data); err == nil {
			summary = read
		}
	}
	return summary
}

func seasonOf(tx *sqlite.Tx, topic string, number int) (season int) {
	tx.Query("SELECT coalesce(max(season), 1) FROM seasons WHERE topic = ? AND after < ?", topic, number).Scan(&season)
	return season
}

func (q queries) Seasons() (seasons []standings.Season) {
	q.do(func(tx *sqlite.Tx) {
		seasons = []standings.Season{{Number: 1}}
		var next standings.Season
		var started int64
		var after, earlier int
		for range tx.Query("SELECT season, name, started, after FROM seasons WHERE topic = ? ORDER BY season", q.topic).
			Each(&next.Number, &next.Name, &started, &after) {
			last := &seasons[len(seasons)-1]
			if next.Number == 1 {
				last.Name = next.Name
				continue
			}
			next.Started = time.Unix(started, 0).UTC()
			last.Ended, last.Games = next.Started, after-earlier
			seasons, earlier = append(seasons, next), after
		}
		tx.Query("SELECT counted - ? FROM topics WHERE topic = ?", earlier, q.topic).Scan(&seasons[len(seasons)-1].Games)
	})
	return seasons
}

func (q queries) Season(number int) standings.Index {
	q.season = number
	return q
}

// key returns the seasonKey of the season that is being read.
func (q queries) key(tx *sqlite.Tx) string {
	season := q.season
	if season == 0 {
		tx.Query("SELECT "+currentSeason, q.topic).Scan(&season)
	}
	return seasonKey(q.topic, season)
}
