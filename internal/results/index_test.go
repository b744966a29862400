package results

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/parlormc/parlor/internal/sqlite"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
)

// duels is a topic whose results are their own summaries.
func duels(version int) []standings.Scoring {
	return []standings.Scoring{standings.Topic[standings.Summary]{
		Name: "duels", Version: version, Summarize: func(s standings.Summary) standings.Summary { return s },
	}.Untyped()}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, config Config) *Index {
	config.Log = slog.New(slog.DiscardHandler)
	x, err := config.Open()
	check(t, err)
	check(t, x.Score(duels(1)))
	return x
}

func resultOf(topic string, id int, value any) Result {
	data, _ := json.Marshal(value)
	return Result{Topic: topic, ID: fmt.Sprint(id), Data: data}
}

func duel(winner, loser game.Player) standings.Summary {
	return standings.Summary{Rated: true, Entrants: []standings.Entrant{{Player: winner, Outcome: standings.Won}, {Player: loser}}}
}

func TestTheStandingsAreThoseOfCountingEveryResultHoweverTheyArrive(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	person := func(n int) game.Player {
		return game.Player{ID: game.PlayerID(fmt.Sprint("id", n)), Name: fmt.Sprint("Name", random.IntN(20))}
	}
	var all []Result
	records, played := map[game.PlayerID]*standings.Record{}, map[game.PlayerID][]int{}
	for number := 1; number <= 150; number++ {
		a := random.IntN(12)
		s := duel(person(a), person((a+1+random.IntN(11))%12))
		if s.Rated, s.Practice = random.IntN(3) > 0, random.IntN(8) == 0; random.IntN(4) == 0 {
			s.Entrants[0].Outcome, s.Entrants[1].Outcome = standings.Drawn, standings.Drawn
		}
		var own []*standings.Record
		for _, e := range s.Entrants {
			records[e.ID] = cmp.Or(records[e.ID], &standings.Record{Rating: standings.InitialRating})
			records[e.ID].Player, played[e.ID] = e.Player, append([]int{number}, played[e.ID]...)
			own = append(own, records[e.ID])
		}
		s.Apply(own)
		all = append(all, resultOf("duels", number, s))
		if renamed := person(a); random.IntN(5) == 0 {
			records[renamed.ID].Player, all = renamed, append(all, resultOf(NamesTopic, number, renamed))
		}
	}
	addAll := func(x *Index) error {
		return x.AddAll(func(visit func(Result) error) (err error) {
			for _, r := range all {
				err = errors.Join(err, visit(r))
			}
			return err
		})
	}
	for name, fill := range map[string]func(*Index) error{
		"one by one": func(x *Index) (err error) {
			for _, r := range all {
				err = errors.Join(err, x.Add(r), x.Add(r))
			}
			return err
		},
		"at once":       addAll,
		"counted again": func(x *Index) error { return errors.Join(addAll(x), x.Score(duels(2))) },
	} {
		t.Run(name, func(t *testing.T) {
			x := open(t, Config{})
			defer x.Close()
			check(t, fill(x))
			check(t, x.db.Do(verify))
			q := x.Standings("duels")
			for by := range standings.Rankings {
				var want []standings.Record
				for r := range maps.Values(records) {
					if _, _, ranked := by.Score(*r); ranked {
						want = append(want, *r)
					}
				}
				slices.SortFunc(want, func(a, b standings.Record) int {
					scoreA, tieA, _ := by.Score(a)
					scoreB, tieB, _ := by.Score(b)
					return cmp.Or(scoreB-scoreA, tieB-tieA, cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
				})
				if got := slices.Concat(q.Top(by, 0, 5), q.Top(by, 5, 100)); !slices.Equal(got, want) {
					t.Errorf("ranking %d is\n%v, want\n%v", by, got, want)
				}
				for i, r := range want {
					if place, of := q.Rank(by, r.ID); place != i+1 || of != len(want) {
						t.Errorf("in ranking %d, %s is %d of %d, want %d of %d", by, r.ID, place, of, i+1, len(want))
					}
				}
			}
			for id, numbers := range played {
				var recent []int
				for g := range (standings.Reader[standings.Summary]{Index: q}).Recent(standings.Filter{Player: id}) {
					recent = append(recent, g.Number)
				}
				if !slices.Equal(recent, numbers) {
					t.Errorf("%s played %v, want %v", id, recent, numbers)
				}
				var got []int
				latest := q.Latest(standings.Filter{Player: id}, 4)
				for _, g := range latest {
					got = append(got, g.Number)
				}
				if entry := latest[0].Entries[id]; !slices.Equal(got, numbers[:4]) || entry.After != records[id].Rating || entry.Name != records[id].Name {
					t.Errorf("%s played %v, and last as %v", id, got, entry)
				}
			}
		})
	}
}

func TestANameFindsWhoeverHadItLast(t *testing.T) {
	x := open(t, Config{})
	defer x.Close()
	ann, bob := game.Player{ID: "a", Name: "Ann"}, game.Player{ID: "b", Name: "Bob"}
	check(t, x.Add(resultOf("duels", 1, duel(ann, bob))))
	check(t, x.Add(resultOf(NamesTopic, 1, game.Player{ID: "a", Name: "Queen'--"})))
	check(t, x.Add(resultOf(NamesTopic, 2, game.Player{ID: "b", Name: "ann"})))
	for name, want := range map[string]game.PlayerID{"QUEEN'--": "a", "Ann": "b", "bob": "b", "%": "", "": ""} {
		if r, found := x.Standings("duels").Named(name); r.ID != want || found != (want != "") {
			t.Errorf("%q is %v", name, r)
		}
	}
}

func TestAResultThatCannotBeCountedKeepsItsNumberAndSpoilsNoOther(t *testing.T) {
	x := open(t, Config{})
	defer x.Close()
	ann, bob := game.Player{ID: "a", Name: "Ann"}, game.Player{ID: "b", Name: "Bob"}
	for i, value := range []any{"nonsense", duel(ann, ann), duel(bob, ann)} {
		check(t, x.Add(resultOf("duels", i, value)))
	}
	q := x.Standings("duels")
	if top := q.Top(standings.ByRating, 0, 1); top[0].Name != "Bob" || top[0].Rating != 1016 || q.Latest(standings.Filter{}, 1)[0].Number != 3 {
		t.Errorf("the top is %v", top)
	}
}

func TestALargeFileIsCheckedInTheBackgroundUnlessItWasClosed(t *testing.T) {
	damage := make(chan error, 1)
	config := Config{Path: filepath.Join(t.TempDir(), "results.db"), Damaged: func(err error) { damage <- err }}
	x := open(t, config)
	check(t, x.Add(resultOf("duels", 1, duel(game.Player{ID: "a"}, game.Player{ID: "b"}))))
	check(t, x.Add(resultOf("long", 1, strings.Repeat("x", quickToVerify))))
	// As if a page of the standings were older than the others.
	check(t, x.db.Do(func(tx *sqlite.Tx) { tx.Exec("DELETE FROM entries WHERE key = 'a'") }))
	x.Close()

	x = open(t, config)
	if x.verifying.Wait(); len(damage) > 0 {
		t.Error("a file that was closed was read through")
	}
	x.db.Close()

	x = open(t, config)
	if err := <-damage; !errors.Is(err, sqlite.ErrDamaged) {
		t.Errorf("it was told %v", err)
	}
	x.Close()
	if _, err := config.Open(); !errors.Is(err, sqlite.ErrDamaged) {
		t.Errorf("it opens again, with %v", err)
	}
}
