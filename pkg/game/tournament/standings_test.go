package tournament_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game/tournament"
)

// played reads games such as "A>B" and "A=B". One that ends in s is short, and in f a forfeit. "A>@" is a bye.
func played(format tournament.Format, players int, games string) *field {
	f := newField(format, players, 1)
	for _, word := range strings.Fields(games) {
		f.Games = append(f.Games, tournament.Game{
			Players: [2]int{int(word[0]) - 'A', int(word[2]) - 'A'},
			Result:  map[byte]tournament.Result{'>': tournament.FirstWon, '<': tournament.SecondWon, '=': tournament.Drawn, '-': tournament.Void}[word[1]],
			Play:    map[string]tournament.Play{"": tournament.Full, "s": tournament.Short, "f": tournament.Unplayed}[word[3:]],
		})
	}
	return f
}

func TestStandings(t *testing.T) {
	for name, each := range map[string]struct {
		format      tournament.Format
		players     int
		games, want string
	}{
		"two wins double the points":         {tournament.Arena, 2, "A>B B<A A>B A>B", "A12 B0"},
		"a draw is doubled, and ends that":   {tournament.Arena, 2, "A>B A>B A=B A>B", "A8 B1"},
		"a loss ends it":                     {tournament.Arena, 2, "A>B A>B B>A A>B", "A6 B2"},
		"a forfeit ends it":                  {tournament.Arena, 2, "A>B A>B B>Af A>B", "A6 B2"},
		"short draws score nothing":          {tournament.Arena, 2, "A=Bs A=Bs", "A0 B0"},
		"short wins score once an opponent":  {tournament.Arena, 3, "A>Bs A>Cs A>Bs A>Cf A>Bs", "A4 C0 B0"},
		"and build no streak":                {tournament.Arena, 3, "A>Bs A>Cs A>B", "A6 C0 B0"},
		"nor can a loser break one that way": {tournament.Arena, 2, "A>B A>B A>Bs A>B", "A10 B0"},
		"wins break an arena's tie":          {tournament.Arena, 4, "A=C A=D B>C", "B2 A2 D1 C1"},
		"a Swiss counts halves and byes":     {tournament.Swiss, 3, "A=Bs C>@f", "C1 A0.5 B0.5"},
		"a void game counts for nothing":     {tournament.Swiss, 2, "A-Bf", "A0 B0"},
		"Buchholz":                           {tournament.Swiss, 6, "A>E B>C C>F", "B1 C1 A1 E0 F0 D0"},
		"Sonneborn-Berger":                   {tournament.Swiss, 4, "B>A C>D A>C B=D A>D C>B", "A2 C2 B1.5 D0.5"},
		"the direct encounter":               {tournament.Arena, 4, "B>A A>C D>B", "D2 B2 A2 C0"},
	} {
		var got []string
		for _, row := range played(each.format, each.players, each.games).Standings() {
			got = append(got, fmt.Sprint(row.Name, each.format.Score(row.Points)))
		}
		if strings.Join(got, " ") != each.want {
			t.Errorf("%s: got %s, want %s", name, got, each.want)
		}
	}
}

func TestAPlayerWhoWithdrawsKeepsTheirPointsOnceGamesArePaired(t *testing.T) {
	f := newField(tournament.Swiss, 4, 1)
	f.Withdraw(3)
	f.Games = played(tournament.Swiss, 3, "A>B").Games
	if len(f.Entrants) != 3 || f.HaveAllMet(f.everybody()) || !f.HaveAllMet([]int{0, 1}) {
		t.Fatalf("got %v", f.Tournament)
	}

	f.Withdraw(0)
	f.Enter(f.Entrants[0].Player, 0)

	if first := f.Standings()[0]; first.Name != "A" || first.Points != 2 || f.Entrants[0].Withdrawn || len(f.Entrants) != 3 {
		t.Errorf("got %v", f.Tournament)
	}
}

func TestPrizesNeedRealPlay(t *testing.T) {
	rows := played(tournament.Swiss, 5, "A>Bs C>D E>@f A>Ef").Standings()
	if !tournament.IsContested(rows, 2) || tournament.IsContested(rows, 3) {
		t.Error("just two have played a full game")
	}
	for _, row := range rows {
		if row.MayWinPrize() != (row.Name == "C") {
			t.Errorf("%+v: may win is %t", row, row.MayWinPrize())
		}
	}
}

func TestReadingPrizes(t *testing.T) {
	var prizes []tournament.Prize
	for _, line := range []string{"1 give gold", " 1-3: give iron "} {
		prize, err := tournament.ParsePrize(line)
		if err != nil {
			t.Fatal(err)
		}
		prizes = append(prizes, prize)
	}
	for place, want := range map[int]string{1: "[give gold give iron]", 3: "[give iron]", 4: "[]"} {
		if got := fmt.Sprint(tournament.PrizeCommands(prizes, place)); got != want {
			t.Errorf("place %d: got %s, want %s", place, got, want)
		}
	}
	for _, line := range []string{"", "1", "give gold", "0 give", "3-1 give", "1 - 3 give", "1 2 give", "1 give\nop Eve", "1 give\rop Eve"} {
		if prize, err := tournament.ParsePrize(line); err == nil {
			t.Errorf("%q was read as %v", line, prize)
		}
	}
}
