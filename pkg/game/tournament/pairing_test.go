package tournament_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/tournament"
)

// field is a tournament, with a record of its games that is kept apart from the package's.
type field struct {
	tournament.Tournament
	random *rand.Rand
	met    map[[2]int]bool
	byes   map[int]int
	// sides has a W for each first move of a player, and a B for each other game.
	sides map[int]string
}

// newField has players whose ratings fall in the order of entry.
func newField(format tournament.Format, players int, seed uint64) *field {
	f := &field{random: rand.New(rand.NewPCG(seed, 0)), met: map[[2]int]bool{}, byes: map[int]int{}, sides: map[int]string{}}
	f.Format = format
	for i := range players {
		f.Enter(game.Player{ID: game.PlayerID(fmt.Sprintf("%036d", i)), Name: string(rune('A' + i))}, 2000-i)
	}
	return f
}

func (f *field) everybody() (all []int) {
	for i := range f.Entrants {
		all = append(all, i)
	}
	return all
}

// play gives games results by lot.
func (f *field) play(indexes []int) {
	for _, i := range indexes {
		a, b := f.Games[i].Players[0], f.Games[i].Players[1]
		if b == tournament.Bye {
			f.byes[a]++
			continue
		}
		f.Finish(i, tournament.FirstWon+tournament.Result(f.random.IntN(3)), tournament.Full)
		f.met[[2]int{a, b}], f.met[[2]int{b, a}] = true, true
		f.sides[a] += "W"
		f.sides[b] += "B"
	}
}

// pairs writes games as "AC BD", each pair in the order of the alphabet. A bye is "@" and its player.
func (f *field) pairs(indexes []int) string {
	var words []string
	for _, i := range indexes {
		players := f.Games[i].Players[:]
		words = append(words, fmt.Sprintf("%c%c", 'A'+slices.Min(players), 'A'+slices.Max(players)))
	}
	return strings.Join(words, " ")
}

// fewestRepeats tries every way to pair some players, with a bye for one who has had the fewest.
func (f *field) fewestRepeats(players []int) int {
	if len(players) == 0 {
		return 0
	}
	fewest := len(players)
	for i, other := range players {
		rest := slices.Delete(slices.Clone(players), i, i+1)
		switch {
		case len(players)%2 == 1:
			if f.mayHaveBye(other, players) {
				fewest = min(fewest, f.fewestRepeats(rest))
			}
		case i > 0 && f.met[[2]int{players[0], other}]:
			fewest = min(fewest, 1+f.fewestRepeats(rest[1:]))
		case i > 0:
			fewest = min(fewest, f.fewestRepeats(rest[1:]))
		}
		if fewest == 0 {
			break
		}
	}
	return fewest
}

func (f *field) mayHaveBye(player int, present []int) bool {
	return !slices.ContainsFunc(present, func(other int) bool { return f.byes[other] < f.byes[player] })
}

func TestASwissPairsEverybodyOnceWithTheFewestRepeatsAndFairByes(t *testing.T) {
	for seed := range uint64(400) {
		f := newField(tournament.Swiss, 2+int(seed%9), seed)
		for round := range 11 {
			// In every other tournament, players come and go.
			present := slices.DeleteFunc(f.everybody(), func(int) bool { return seed%2 == 1 && f.random.IntN(5) == 0 })
			if len(present) < 2 {
				continue
			}
			games := f.PairRound(present, f.random)

			var seen []int
			repeats := 0
			for _, i := range games {
				players := f.Games[i].Players
				if seen = append(seen, players[0]); players[1] != tournament.Bye {
					seen = append(seen, players[1])
				} else if !f.mayHaveBye(players[0], present) {
					t.Fatalf("seed %d, round %d: %d has a bye out of turn, after %v", seed, round, players[0], f.byes)
				}
				if f.met[players] {
					repeats++
				}
			}
			if slices.Sort(seen); !slices.Equal(seen, present) || len(games) != (len(present)+1)/2 {
				t.Fatalf("seed %d, round %d: %v are paired as %s", seed, round, present, f.pairs(games))
			}
			if want := f.fewestRepeats(present); repeats != want {
				t.Fatalf("seed %d, round %d: %d pairs meet again, and %d must", seed, round, repeats, want)
			}
			f.play(games)
		}
	}
}

func TestASwissOfUsualLengthKeepsSidesBalancedAndRepeatsNothing(t *testing.T) {
	for seed, players := range []int{16, 17, 20, 23, 24, 31, 32, 33, 50, 75, tournament.MaxEntrants} {
		f, rounds := newField(tournament.Swiss, players, uint64(seed)), min(players/3, tournament.MaxRounds)
		for range rounds {
			f.play(f.PairRound(f.everybody(), f.random))
			for player, sides := range f.sides {
				lead := strings.Count(sides, "W") - strings.Count(sides, "B")
				if lead < -2 || lead > 2 || strings.Contains(sides, "WWW") || strings.Contains(sides, "BBB") || f.byes[player] > 1 {
					t.Fatalf("of %d players, %d has had %s and %d byes", players, player, sides, f.byes[player])
				}
			}
		}
		if want := players / 2 * 2 * rounds; len(f.met) != want {
			t.Errorf("%d players had %d different opponents in all, want %d", players, len(f.met), want)
		}
	}
}

func TestASwissPairsTheUpperHalfWithTheLowerAndThenWinnersWithWinners(t *testing.T) {
	f := newField(tournament.Swiss, 9, 1)
	first := f.PairRound(f.everybody(), f.random)
	if got := f.pairs(first); got != "AE BF CG DH @I" {
		t.Fatalf("round 1 is %s", got)
	}
	for _, i := range first[:4] {
		players := f.Games[i].Players[:]
		f.Finish(i, tournament.WinFor(slices.Index(players, slices.Min(players))), tournament.Full)
	}

	second := strings.Fields(f.pairs(f.PairRound(f.everybody(), f.random)))

	if strings.ContainsAny(second[0]+second[1], "EFGH") || second[4] != "@H" {
		t.Errorf("round 2 is %s", second)
	}
}

func TestALatecomerPlaysAndDoesNotGetTheBye(t *testing.T) {
	f := newField(tournament.Swiss, 5, 1)
	f.play(f.PairRound([]int{0, 1, 2, 3}, f.random))

	if got := f.pairs(f.PairRound(f.everybody(), f.random)); strings.HasSuffix(got, "@E") {
		t.Errorf("round 2 is %s", got)
	}
}

func TestAnArenaPairsAllThatItCanAndNobodyWithTheirLastOpponent(t *testing.T) {
	for seed := range uint64(100) {
		f, last := newField(tournament.Arena, 3+int(seed%20), seed), map[int]int{}
		isRepeat := func(a, b int) bool { return last[a] == b+1 || last[b] == a+1 }
		for range 30 {
			var waiting []tournament.Waiting
			var left []int
			for _, entrant := range f.random.Perm(len(f.Entrants))[:f.random.IntN(len(f.Entrants)+1)] {
				waiting, left = append(waiting, tournament.Waiting{Entrant: entrant}), append(left, entrant)
			}

			games := f.PairArena(waiting, f.random)

			for _, i := range games {
				a, b := f.Games[i].Players[0], f.Games[i].Players[1]
				if a == b || !slices.Contains(left, a) || !slices.Contains(left, b) || isRepeat(a, b) {
					t.Fatalf("seed %d: %v are paired as %s", seed, waiting, f.pairs(games))
				}
				left = slices.DeleteFunc(left, func(each int) bool { return each == a || each == b })
				last[a], last[b] = b+1, a+1
			}
			for i, a := range left {
				if slices.ContainsFunc(left[:i], func(b int) bool { return !isRepeat(a, b) }) {
					t.Fatalf("seed %d: %v are left waiting", seed, left)
				}
			}
			f.play(games)
		}
	}
}

func TestWhoPlaysNextInAnArenaAfterOneGame(t *testing.T) {
	type waiting = []tournament.Waiting
	a, b, c, d := tournament.Waiting{Entrant: 0}, tournament.Waiting{Entrant: 1}, tournament.Waiting{Entrant: 2}, tournament.Waiting{Entrant: 3}
	patientA, patientB := tournament.Waiting{Entrant: 0, Repeat: true}, tournament.Waiting{Entrant: 1, Repeat: true}
	for name, each := range map[string]struct {
		waiting waiting
		want    string
	}{
		"the same two wait for another":          {waiting{a, b}, ""},
		"until both may repeat":                  {waiting{patientA, patientB}, "AB"},
		"and even then another comes first":      {waiting{patientA, patientB, c}, "AC"},
		"two fresh players don't strand the two": {waiting{c, d, a, b}, "AC BD"},
		"the nearest in rank is chosen":          {waiting{b, c, d}, "BD"},
	} {
		f := newField(tournament.Arena, 4, 1)
		f.Games = []tournament.Game{{Players: [2]int{0, 1}, Result: tournament.FirstWon, Play: tournament.Full}}
		if got := f.pairs(f.PairArena(each.waiting, f.random)); got != each.want {
			t.Errorf("%s: got %q, want %q", name, got, each.want)
		}
	}
}

func TestTheLargestTournamentFitsInARoom(t *testing.T) {
	f := newField(tournament.Arena, tournament.MaxEntrants, 1)
	if f.Enter(game.Player{ID: "one too many"}, 0) {
		t.Error("a full tournament took another player")
	}
	longest := tournament.Game{Players: [2]int{200, 201}, Number: 1_000_000, Result: tournament.Drawn, Play: tournament.Full}
	f.Games = slices.Repeat([]tournament.Game{longest}, tournament.MaxGames-10)
	var waiting []tournament.Waiting
	for _, entrant := range f.everybody() {
		waiting = append(waiting, tournament.Waiting{Entrant: entrant})
	}
	for games := f.PairArena(waiting, f.random); len(games) > 0; games = f.PairArena(waiting, f.random) {
		f.play(games)
	}

	saved, err := json.Marshal(f.Tournament)
	if err != nil || len(f.Games) != tournament.MaxGames || len(saved) > 300<<10 {
		t.Errorf("%d games take %d bytes: %v", len(f.Games), len(saved), err)
	}
}

func BenchmarkTheLargestSwiss(b *testing.B) {
	for b.Loop() {
		f := newField(tournament.Swiss, tournament.MaxEntrants, 1)
		for range tournament.MaxRounds {
			f.play(f.PairRound(f.everybody(), f.random))
		}
	}
}
