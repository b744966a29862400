// Package results keeps finished games in SQLite, with the ratings, totals and
// ranks that follow from them. The sidecar and gametest both use it. It must not
// import NATS, the engine or any game.
package results

import (
	"context"
	"encoding/json"
	"errors"
	"hash/crc32"
	"log/slog"
	"os"
	"sync"
	"sync/atomic"

	"github.com/parlormc/parlor/internal/sqlite"
	"github.com/parlormc/parlor/pkg/game/standings"
)

// schema has the results, and in its other tables only what can be worked out from them.
func schema() sqlite.Schema {
	return sqlite.Schema{Format: 2, SQL: `
CREATE TABLE results (seq INTEGER PRIMARY KEY, topic TEXT, number INT, id TEXT, sum INT, data BLOB, UNIQUE (topic, id), UNIQUE (topic, number));
-- Whether the file was sound when it was last closed, and has not been opened since. Each result changes
-- this row, so that a copy with a later log than its database does not seem to be closed.
CREATE TABLE state (closed INT, last INT);
INSERT INTO state VALUES (0, 0);
CREATE TRIGGER added AFTER INSERT ON results BEGIN UPDATE state SET last = new.seq; END;
-- How many of a topic's results have been counted, and how many entrants they had.
CREATE TABLE topics (topic TEXT PRIMARY KEY, version INT, counted INT, entrants INT) WITHOUT ROWID;
-- The games of each player, and of each venue.
CREATE TABLE entries (topic TEXT, key TEXT, number INT, before INT, after INT, PRIMARY KEY (topic, key, number)) WITHOUT ROWID;
-- Here and in places and scores, the topic is a seasonKey. The games include any that a ruling has taken out of the data.
CREATE TABLE records (player TEXT, topic TEXT, name TEXT, games INT, data BLOB, PRIMARY KEY (player, topic)) WITHOUT ROWID;
-- Each name that a player has had, with the last result that had it.
CREATE TABLE names (player TEXT, folded TEXT, name TEXT, seq INT, PRIMARY KEY (player, folded)) WITHOUT ROWID;
CREATE INDEX names_by_name ON names (folded);
-- The rankings in order: scores and tie-breaks are negated.
CREATE TABLE places (topic TEXT, ranking INT, score INT, tie INT, name TEXT, player TEXT,
	PRIMARY KEY (topic, ranking, score, tie, name, player)) WITHOUT ROWID;
-- How many have each score, so that a rank is found without counting every player ahead.
CREATE TABLE scores (topic TEXT, ranking INT, score INT, players INT, PRIMARY KEY (topic, ranking, score)) WITHOUT ROWID;
CREATE TRIGGER placed AFTER INSERT ON places BEGIN
	INSERT INTO scores VALUES (new.topic, new.ranking, new.score, 1) ON CONFLICT DO UPDATE SET players = players + 1;
END;
CREATE TRIGGER unplaced AFTER DELETE ON places BEGIN
	UPDATE scores SET players = players - 1 WHERE (topic, ranking, score) = (old.topic, old.ranking, old.score);
	DELETE FROM scores WHERE (topic, ranking, score, players) = (old.topic, old.ranking, old.score, 0);
END;
`}
}

const (
	// quickToVerify is the size of file that is checked before it is used, in about a tenth of a second.
	quickToVerify = 4 << 20
	// damagedSuffix names an empty file beside a database that was found to be damaged while in use.
	damagedSuffix = "-damaged"
	// pageBytes bounds the results that are held at once.
	pageBytes = 1 << 20
)

// Result is a finished game as it is stored.
type Result struct {
	// Seq orders the results of all topics. One that is added without it gets the next.
	Seq       int64
	Topic, ID string
	Data      []byte
}

func (r Result) sum() uint32 { return crc32.ChecksumIEEE(r.Data) }

// Config is what an [Index] is made from.
type Config struct {
	// Path is the database's file. Without one it is kept in memory.
	Path string
	Log  *slog.Logger
	// Damaged is told when the file turns out to be. It then opens no more.
	Damaged func(error)
}

// Index is safe for concurrent use.
type Index struct {
	config Config
	db     *sqlite.DB
	// scorings may be used only in a transaction.
	scorings []standings.Scoring

	watcher  atomic.Pointer[func(topic string)]
	unlisted unlistedPlayers

	verifying sync.WaitGroup
	stop      context.CancelFunc
	verified  bool
}

// Open fails with [sqlite.ErrDamaged] for a small file that is. A large one is checked
// in the background, and only after a crash or a copy. [Index.Close] must follow.
func (c Config) Open() (*Index, error) {
	if _, err := os.Stat(c.Path + damagedSuffix); c.Path != "" && err == nil {
		return nil, sqlite.ErrDamaged
	}
	mode := sqlite.Synced
	if c.Path == "" {
		mode = sqlite.Memory
	}
	db, err := schema().Open(c.Path, mode)
	if err != nil {
		return nil, err
	}
	x := &Index{config: c, db: db}
	err = db.Do(func(tx *sqlite.Tx) {
		tx.Exec(rulingTables)
		var size int
		tx.Query("SELECT closed, page_count * page_size FROM state, pragma_page_count, pragma_page_size").Scan(&x.verified, &size)
		if size <= quickToVerify {
			if x.verified = true; c.Path != "" {
				verify(tx)
			}
		}
		tx.Exec("UPDATE state SET closed = 0")
	})
	if err != nil {
		db.Close()
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	if x.stop = stop; !x.verified {
		x.verifying.Go(func() {
			other, err := schema().Open(c.Path, sqlite.ReadOnly)
			if err == nil {
				defer other.Close()
				err = other.DoContext(ctx, verify)
			}
			x.verified = x.noting(err) == nil
		})
	}
	return x, nil
}

// verify looks for pages from different times, as in a copy that was made while the file was written.
func verify(tx *sqlite.Tx) {
	const topicOfKey = "substr(topic, 1, instr(topic || '#', '#') - 1)"
	tx.Verify(
		`SELECT last = (SELECT coalesce(max(seq), 0) FROM results) FROM state`,
		`SELECT NOT EXISTS (SELECT 1 FROM results GROUP BY topic HAVING count(*) != max(number))`,
		`SELECT NOT EXISTS (SELECT 1 FROM topics t WHERE counted > (SELECT count(*) FROM results WHERE topic = t.topic)
			OR entrants != (SELECT total(games) FROM records WHERE `+topicOfKey+` = t.topic))`,
		`SELECT NOT EXISTS (SELECT 1 FROM records WHERE NOT json_valid(CAST(data AS TEXT)))`,
		`SELECT NOT EXISTS (SELECT 1 FROM (SELECT player, `+topicOfKey+` AS whole, total(games) AS games FROM records GROUP BY 1, 2) r
			WHERE games != (SELECT count(*) FROM entries WHERE (topic, key) = (r.whole, r.player)))`,
		`SELECT NOT EXISTS (SELECT 1 FROM ruled WHERE counted > (SELECT count(*) FROM results WHERE topic = '`+standings.RulingsTopic+`'))`,
		`SELECT (SELECT total(kept) FROM ruled) = (SELECT count(*) FROM seasons) + (SELECT count(*) FROM voids) + (SELECT count(*) FROM resets)`,
		`SELECT (SELECT total(score * players), total(players) FROM scores) = (SELECT total(score), count(*) FROM places)`)
	for range each(tx, "") {
	}
}

// Remove deletes a file that is not open, and those that belong to it.
func Remove(path string) (err error) {
	for _, suffix := range []string{"-wal", "-shm", "", damagedSuffix} {
		err = errors.Join(err, os.RemoveAll(path+suffix))
	}
	return err
}

// Close ends the index, once nobody uses it any more.
func (x *Index) Close() {
	x.stop()
	x.verifying.Wait()
	// If this fails, the next start checks the file.
	_ = x.db.Do(func(tx *sqlite.Tx) { tx.Exec("UPDATE state SET closed = ?", x.verified) })
	x.db.Close()
}

func (x *Index) do(work func(*sqlite.Tx)) error { return x.noting(x.db.Do(work)) }

func (x *Index) noting(err error) error {
	if errors.Is(err, sqlite.ErrDamaged) {
		x.Condemn(err)
	}
	return err
}

// Condemn gives the file up as damaged.
func (x *Index) Condemn(cause error) {
	if x.config.Path != "" {
		x.config.Damaged(errors.Join(cause, os.WriteFile(x.config.Path+damagedSuffix, nil, 0o600)))
	}
}

// Add appends a result and counts it, unless its topic has one of that id.
func (x *Index) Add(r Result) error {
	defer x.added(r.Topic)
	return x.do(func(tx *sqlite.Tx) {
		insert(tx, r)
		for _, s := range x.scorings {
			for more := r.Topic == s.Topic || r.Topic == standings.RulingsTopic; more; {
				more = x.count(tx, s)
			}
		}
	})
}

// AddAll is [Index.Add] for all the results that a source yields, in few commits.
func (x *Index) AddAll(source func(visit func(Result) error) error) error {
	var page []Result
	var size int
	topics := map[string]bool{}
	defer func() {
		for topic := range topics {
			x.added(topic)
		}
	}()
	flush := func() error {
		defer func() { page, size = page[:0], 0 }()
		return x.do(func(tx *sqlite.Tx) {
			for _, r := range page {
				insert(tx, r)
			}
		})
	}
	err := source(func(r Result) error {
		topics[r.Topic] = true
		if page, size = append(page, r), size+len(r.Data)+100; size < 8*pageBytes {
			return nil
		}
		return flush()
	})
	return errors.Join(err, flush(), x.countAll())
}

func insert(tx *sqlite.Tx, r Result) {
	tx.Exec(`INSERT INTO results VALUES (nullif(?1, 0), ?2, (SELECT coalesce(max(number), 0) + 1 FROM results WHERE topic = ?2), ?3, ?4, ?5)
		ON CONFLICT DO NOTHING`, r.Seq, r.Topic, r.ID, r.sum(), r.Data)
}

func each(tx *sqlite.Tx, clauses string, args ...any) func(yield func(number int, r Result) bool) {
	return func(yield func(int, Result) bool) {
		var r Result
		var number int
		var sum uint32
		for range tx.Query("SELECT seq, topic, number, id, sum, data FROM results "+clauses, args...).Each(&r.Seq, &r.Topic, &number, &r.ID, &sum, &r.Data) {
			if sum != r.sum() {
				tx.Fail(sqlite.ErrDamaged)
			} else if !yield(number, r) {
				return
			}
		}
	}
}

// Last returns the latest result, or one with no Seq.
func (x *Index) Last() (last Result, err error) {
	err = x.do(func(tx *sqlite.Tx) {
		for _, r := range each(tx, "ORDER BY seq DESC LIMIT 1") {
			last = r
		}
	})
	return last, err
}

// SeqOf returns where a result stands, or 0 if it is not there.
func (x *Index) SeqOf(r Result) (seq int64, err error) {
	err = x.do(func(tx *sqlite.Tx) {
		// A torn file that has yet to be checked may list a result that it lacks.
		if tx.Query("SELECT seq FROM results WHERE topic = ? AND id = ?", r.Topic, r.ID).Scan(&seq) &&
			!tx.Query("SELECT sum FROM results WHERE seq = ?", seq).Scan(new(int)) {
			tx.Fail(sqlite.ErrDamaged)
		}
	})
	return seq, err
}

// Results returns all of a topic, oldest first.
func (x *Index) Results(topic string) (all []json.RawMessage, err error) {
	for number, more := 0, true; more && err == nil; {
		more = false
		// In pages, so that nobody else waits long.
		err = x.do(func(tx *sqlite.Tx) {
			for n, r := range each(tx, "WHERE topic = ? AND number > ? ORDER BY number LIMIT 1000", topic, number) {
				all, number, more = append(all, r.Data), n, true
			}
		})
	}
	return all, err
}

// Each visits the results that follow a Seq, in order. visit must not use the index.
func (x *Index) Each(after int64, visit func(Result) error) error {
	return x.do(visiting(after, visit))
}

// Export visits all results of a file that may be in use.
func Export(path string, visit func(Result) error) error {
	return schema().Read(path, sqlite.ReadOnly, visiting(0, visit))
}

func visiting(after int64, visit func(Result) error) func(*sqlite.Tx) {
	return func(tx *sqlite.Tx) {
		for _, r := range each(tx, "WHERE seq > ? ORDER BY seq", after) {
			tx.Fail(visit(r))
		}
	}
}
