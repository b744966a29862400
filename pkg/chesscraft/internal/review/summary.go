package review

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// worstListed is how many of each side's marked moves the summary names.
const worstListed = 5

// summarize tells everybody at the board how well each side played. The player's buttons follow, to stay in view.
func (r *review) summarize(tx game.Tx, m *match.Match) {
	student := m.Host().ID
	defer tellControls(tx, student)
	if r.Analysis == nil {
		tx.Tell(student, game.T("<gray>The computer is still analysing the game."))
		return
	}
	marks, san := r.marks(), r.Game.SAN()
	for _, side := range []rules.Colour{rules.White, rules.Black} {
		plies := r.markedPlies(marks, side)
		counts := map[computer.Judgement]int{}
		for _, ply := range plies {
			counts[marks[ply]]++
		}
		plain := game.T("<gold><0>:</gold> inaccuracies <1>, mistakes <2>, blunders <3>.",
			side, counts[computer.Inaccuracy], counts[computer.Mistake], counts[computer.Blunder])
		clickable := plain
		for _, ply := range worst(plies, marks) {
			number, _ := r.moveAt(ply)
			move := annotate(r.numbered(ply, san), marks[ply])
			plain = game.T("<0> <1>", plain, move)
			clickable = game.T("<0> <1>", clickable, chat.Button(move, "review goto", strconv.Itoa(number), chat.SideWord(side)))
		}
		tx.Tell(student, clickable)
		m.AnnounceExcept(tx, student, plain)
	}
	if len(r.Withheld) > 0 {
		m.Announce(tx, game.T("<yellow>Some moves are left out for now, since they could help a game in progress."))
	}
}

func (r *review) markedPlies(marks []computer.Judgement, side rules.Colour) (plies []int) {
	for ply := 1; ply < len(marks); ply++ {
		if _, mover := r.moveAt(ply); mover == side && marks[ply] != computer.Sound {
			plies = append(plies, ply)
		}
	}
	return plies
}

// worst returns the few plies with the worst marks, in the order of the game.
func worst(plies []int, marks []computer.Judgement) []int {
	plies = slices.SortedStableFunc(slices.Values(plies), func(a, b int) int { return cmp.Compare(marks[b], marks[a]) })
	return slices.Sorted(slices.Values(plies[:min(len(plies), worstListed)]))
}

// numbered writes the one of some moves that leads to a ply, as in "3... Nf6".
func (r *review) numbered(ply int, san []string) string {
	number, mover := r.moveAt(ply)
	if mover == rules.Black {
		return fmt.Sprint(number, "... ", san[ply-1])
	}
	return fmt.Sprint(number, ". ", san[ply-1])
}

func tellControls(tx game.Tx, student game.PlayerID) {
	tx.Tell(student, game.T("<0> <1> <2> <3> <4> <5>",
		chat.Button(game.TC("a step in a review", "Start"), "review start"), chat.Button(game.TC("a step in a review", "Back"), "review back"), chat.Button(game.TC("a step in a review", "Next"), "review next"),
		chat.Button(game.TC("a step in a review", "End"), "review end"), chat.Button(game.T("Play or pause"), "review play"),
		chat.Button(game.T("Next mistake"), "review mistake")))
	tx.Tell(student, game.T("<0> <1> <2> <3>",
		retryButton(), chat.Button(game.T("Best move"), "hint"), chat.Button(game.T("Summary"), "review summary"), chat.Button(game.T("Leave"), "leave")))
}

func retryButton() game.Text { return chat.Button(game.T("Try again"), "review try") }

func returnButton() game.Text { return chat.Button(game.T("Return to the game"), "review return") }
