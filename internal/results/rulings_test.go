package results

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/parlormc/parlor/internal/sqlite"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
)

func rulingOf(id int, r standings.Ruling) Result {
	r.Topic = cmp.Or(r.Topic, "duels")
	return resultOf(standings.RulingsTopic, id, r)
}

func addAtOnce(x *Index, all []Result) error {
	return x.AddAll(func(visit func(Result) error) (err error) {
		for _, r := range all {
			err = errors.Join(err, visit(r))
		}
		return err
	})
}

// ledger works the standings out the slow way: a record is the sum of the games that still count.
type ledger struct {
	season int
	lines  []ledgerLine
	void   map[int]bool
}

type ledgerLine struct {
	number, season, gain int
	player               game.PlayerID
	won, rated           bool
}

func (l *ledger) record(season int, p game.Player) standings.Record {
	r := standings.Record{Player: p, Rating: standings.InitialRating}
	for _, line := range l.lines {
		if line.season != season || line.player != p.ID || l.void[line.number] {
			continue
		}
		if r.Rating += line.gain; line.rated {
			r.Rated++
		}
		if line.won {
			r.Won++
		} else {
			r.Lost++
		}
	}
	return r
}

func (l *ledger) play(number int, s standings.Summary) {
	before := []standings.Record{l.record(l.season, s.Entrants[0].Player), l.record(l.season, s.Entrants[1].Player)}
	after := slices.Clone(before)
	s.Apply([]*standings.Record{&after[0], &after[1]})
	for i, r := range after {
		l.lines = append(l.lines, ledgerLine{number, l.season, r.Rating - before[i].Rating, r.ID, i == 0, s.Rated})
	}
}

func TestRulingsGiveTheSameStandingsHoweverTheyArrive(t *testing.T) {
	const people = 6
	random := rand.New(rand.NewPCG(3, 4))
	person := func(n int) game.Player {
		return game.Player{ID: game.PlayerID(fmt.Sprint("id", n)), Name: fmt.Sprint("Name", n)}
	}
	want, games := ledger{season: 1, void: map[int]bool{}}, 0
	var all []Result
	for id := range 200 {
		switch roll := random.IntN(40); {
		case roll < 7:
			// Some are void already, and some have yet to be played.
			number := 1 + random.IntN(games+5)
			want.void[number] = number <= games
			all = append(all, rulingOf(id, standings.Ruling{Void: number}))
		case roll < 9:
			p := person(random.IntN(people))
			want.lines = slices.DeleteFunc(want.lines, func(l ledgerLine) bool { return l.player == p.ID && l.season == want.season })
			all = append(all, rulingOf(id, standings.Ruling{Reset: p.ID}))
		case roll == 9:
			// Two servers may start the same season.
			want.season++
			all = append(all, rulingOf(id, standings.Ruling{Season: want.season}), rulingOf(-id, standings.Ruling{Season: want.season}))
		case roll == 10:
			all = append(all, rulingOf(id, standings.Ruling{Topic: "other", Void: games}), resultOf(standings.RulingsTopic, -id, "nonsense"))
		default:
			a := random.IntN(people)
			s := duel(person(a), person((a+1+random.IntN(people-1))%people))
			s.Rated, games = random.IntN(4) > 0, games+1
			want.play(games, s)
			all = append(all, resultOf("duels", id, s))
		}
	}
	if want.season < 3 {
		t.Fatal("the seed gives too few seasons")
	}
	for name, fill := range map[string]func(*Index) error{
		"one by one": func(x *Index) (err error) {
			for _, r := range all {
				err = errors.Join(err, x.Add(r))
			}
			return err
		},
		"at once":       func(x *Index) error { return addAtOnce(x, all) },
		"counted again": func(x *Index) error { return errors.Join(addAtOnce(x, all), x.Score(duels(2))) },
	} {
		t.Run(name, func(t *testing.T) {
			x := open(t, Config{})
			defer x.Close()
			check(t, fill(x))
			check(t, x.db.Do(verify))
			current := x.Standings("duels")
			for season := 1; season <= want.season; season++ {
				q := current.Season(season)
				if season == want.season {
					q = current
				}
				var ranked []standings.Record
				for n := range people {
					r := want.record(season, person(n))
					if got, found := q.Named(r.Name); got != r || !found {
						t.Errorf("season %d has %v, want %v", season, got, r)
					}
					if r.Rated > 0 {
						ranked = append(ranked, r)
					}
				}
				slices.SortStableFunc(ranked, func(a, b standings.Record) int { return cmp.Or(b.Rating-a.Rating, b.Rated-a.Rated) })
				if got := q.Top(standings.ByRating, 0, people); !slices.Equal(got, ranked) {
					t.Errorf("season %d is ranked %v, want %v", season, got, ranked)
				}
				for i, r := range ranked {
					if place, of := q.Rank(standings.ByRating, r.ID); place != i+1 || of != len(ranked) {
						t.Errorf("in season %d, %s is %d of %d", season, r.Name, place, of)
					}
				}
			}
			for i, g := range current.After(0, games) {
				if g.Number != i+1 || g.Void != want.void[i+1] {
					t.Errorf("game %d is number %d, and void: %v", i+1, g.Number, g.Void)
				}
			}
			if results, err := x.Results("duels"); len(results) != games || err != nil {
				t.Errorf("%d of %d games are left (%v)", len(results), games, err)
			}
		})
	}
}

func TestAFileFromBeforeSeasonsKeepsItsRatingsAsTheFirst(t *testing.T) {
	config := Config{Path: filepath.Join(t.TempDir(), "results.db")}
	ann, bob := game.Player{ID: "a", Name: "Ann"}, game.Player{ID: "b", Name: "Bob"}
	x := open(t, config)
	check(t, x.Add(resultOf("duels", 1, duel(ann, bob))))
	check(t, x.db.Do(func(tx *sqlite.Tx) {
		tx.Exec("DROP TABLE ruled; DROP TABLE seasons; DROP TABLE voids; DROP TABLE resets")
	}))
	x.Close()

	x = open(t, config)
	defer x.Close()
	spring := time.Date(2030, 3, 1, 0, 0, 0, 0, time.UTC)
	check(t, addAtOnce(x, []Result{
		rulingOf(1, standings.Ruling{Season: 1, Name: "winter"}),
		rulingOf(2, standings.Ruling{Season: 2, Name: "sprung", At: spring}),
		rulingOf(3, standings.Ruling{Season: 2, Name: "spring", At: spring.Add(time.Hour)}),
		resultOf("duels", 2, duel(bob, ann)), resultOf("duels", 3, duel(bob, ann)),
		resultOf(NamesTopic, 1, game.Player{ID: "a", Name: "Anna"}),
	}))

	q := x.Standings("duels")
	want := []standings.Season{{Number: 1, Name: "winter", Ended: spring, Games: 1}, {Number: 2, Name: "spring", Started: spring, Games: 2}}
	if got := q.Seasons(); !reflect.DeepEqual(got, want) {
		t.Errorf("the seasons are %v", got)
	}
	if top := q.Season(1).Top(standings.ByRating, 0, 1)[0]; top.Name != "Anna" || top.Rating != 1016 {
		t.Errorf("the first season was won by %v", top)
	}
}

func TestACopyThatLacksAVoidIsDamaged(t *testing.T) {
	x := open(t, Config{})
	defer x.Close()
	check(t, addAtOnce(x, []Result{resultOf("duels", 1, duel(game.Player{ID: "a"}, game.Player{ID: "b"})), rulingOf(1, standings.Ruling{Void: 1})}))
	check(t, x.db.Do(func(tx *sqlite.Tx) { tx.Exec("DELETE FROM voids") }))
	if err := x.db.Do(verify); !errors.Is(err, sqlite.ErrDamaged) {
		t.Errorf("the check gave %v", err)
	}
}
