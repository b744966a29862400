package tables

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/pkg/voxel"
)

// UpdateLeaderboards has the signs show the rankings as they are after the results that a transaction records.
func UpdateLeaderboards(tx game.Tx) { tx.Send(RegistryID(), history.TopicName, nil) }

// placesOnASign is what fits under the heading.
const placesOnASign = 3

// measure is what a leaderboard ranks by, in games between people.
type measure string

const (
	byWins   measure = "wins"
	byLosses measure = "losses"
	byDraws  measure = "draws"
	byElo    measure = "elo"
)

func (m measure) ranking() (by standings.Ranking, known bool) {
	by, known = map[measure]standings.Ranking{
		byWins: standings.ByWins, byLosses: standings.ByLosses, byDraws: standings.ByDraws, byElo: standings.ByRating,
	}[m]
	return by, known
}

type leaderboard struct {
	World string    `json:"world"`
	Pos   voxel.Pos `json:"pos"`
	By    measure   `json:"by"`
	// First is the highest place that it shows, from 1.
	First  int     `json:"first"`
	Places []place `json:"places,omitempty"`
}

type place struct {
	Name  string `json:"name"`
	Score int    `json:"score"`
}

// AddLeaderboard makes a sign show a ranking.
func (c *Commands) AddLeaderboard(call game.Call, marked game.Marked) error {
	by, first := strings.TrimSpace(marked.Lines[1]), cmp.Or(strings.TrimSpace(marked.Lines[2]), "1")
	board := leaderboard{World: marked.At.World, Pos: marked.At.Block(), By: measure(strings.ToLower(by))}
	if _, known := board.By.ranking(); !known {
		return game.T("Write wins, losses, draws or Elo on the sign's second line.")
	}
	var err error
	if board.First, err = strconv.Atoi(first); err != nil || board.First < 1 || board.First > 9999 {
		return game.T("<0> is not a place. Leave the sign's third line empty, or write the first place to show, such as 4.", first)
	}
	return c.registries.Update(call, registryName, func(r *registry, tx game.Tx) error {
		r.Leaderboards = append(slices.DeleteFunc(r.Leaderboards, func(l leaderboard) bool { return l.key() == board.key() }), board)
		call.Reply(game.T("<green>That sign now shows the ranking. To take it down, break it twice."))
		r.rank(tx)
		return nil
	})
}

func (l leaderboard) key() string { return fmt.Sprint("sign/", l.World, "/", l.Pos) }

func (r *registry) takeDown(tx game.Tx, sender game.Sender, guard string) {
	r.Leaderboards = slices.DeleteFunc(r.Leaderboards, func(l leaderboard) bool { return l.key()+"/guard" == guard })
	tx.Tell(sender.ID, game.T("That is no longer a leaderboard, and can be broken."))
}

func (r *registry) rank(tx game.Tx) {
	for i, l := range r.Leaderboards {
		by, _ := l.By.ranking()
		r.Leaderboards[i].Places = nil
		for _, record := range history.Topic().In(tx).Top(by, l.First-1, placesOnASign) {
			if score, _, _ := by.Score(record); score > 0 || by == standings.ByRating {
				r.Leaderboards[i].Places = append(r.Leaderboards[i].Places, place{record.Name, score})
			}
		}
	}
}

// Describe implements [game.Room].
func (r *registry) Describe(scene game.Scene) {
	headings := map[measure]game.Text{
		byWins: game.TC("sign", "<b>Chess wins"), byLosses: game.TC("sign", "<b>Chess losses"), byDraws: game.TC("sign", "<b>Chess draws"), byElo: game.TC("sign", "<b>Chess Elo"),
	}
	for _, l := range r.Leaderboards {
		var rows []game.Text
		for i, p := range l.Places {
			rows = append(rows, p.row(l.First+i))
		}
		if len(rows) == 0 {
			rows = append(rows, game.TC("sign", "Nobody yet"))
		}
		scene.Put(l.key(), game.Sign{World: l.World, Pos: l.Pos, Lines: chat.SignLines(headings[l.By], rows...)})
		scene.Put(l.key()+"/guard", game.Guard{
			Region: game.Region{World: l.World, Box: voxel.Span(l.Pos, l.Pos)}, Priority: 1,
			Deny: []game.Action{game.Use, game.Change}, Relay: []game.Action{game.Break},
		})
	}
}

// row shortens the name, since a client drops the words that don't fit on a line.
func (p place) row(number int) game.Text {
	const width = 17
	name := []rune(p.Name)
	room := width - len(fmt.Sprintf("%d.  %d", number, p.Score))
	return game.T("<0>. <1> <2>", number, string(name[:max(min(len(name), room), 1)]), p.Score)
}
