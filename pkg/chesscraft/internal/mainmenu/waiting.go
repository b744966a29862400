package mainmenu

import (
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/club"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/queue"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/menu"
	"github.com/parlormc/parlor/pkg/game/standings"
)

// waitingRow has what waits for the sender, and what they have left open.
func (m *Menu) waitingRow(call game.Call) (row []menu.Item) {
	received, sent := m.challenges(call)
	if len(received) > 1 {
		received = []menu.Item{opens(m.challengers, item("bell", game.TN(len(received), "<gold><0> player challenges you", "<gold><0> players challenge you", len(received)), "", game.T("Click to answer them.")))}
	}
	adjourned := adjournedItems(call)
	if len(adjourned) > 1 {
		adjourned = []menu.Item{opens(m.adjournedGames, item("red_bed", game.TN(len(adjourned), "Resume <0> adjourned game", "Resume one of <0> adjourned games", len(adjourned)), "chess resume"))}
	}
	row = slices.Concat(received, sent, adjourned, queueItems(call))
	if len(sent) == 0 {
		row = append(row, rematchItems(call)...)
	}
	return row
}

// challenges returns a button for each challenge to the sender, and one that withdraws their own.
func (m *Menu) challenges(call game.Call) (received, sent []menu.Item) {
	player, online, clubs := call.Sender().ID, call.Online(), club.Kind(nil)
	for _, name := range clubs.Names(call) {
		// If the club can't be read, it has none.
		_ = clubs.Read(call, name, func(room *club.Room, _ game.RoomView) error {
			for _, ch := range room.Challenges {
				if ch.From.ID == player {
					sent = append(sent, item("structure_void", game.T("Withdraw your challenge"), "chess withdraw", game.T("<0> has not answered yet.", ch.To.Name)))
				}
				if ch.To.ID != player || !sees(online, ch.From.ID) {
					continue
				}
				asks := game.T("<0> challenges you", ch.From.Name)
				switch {
				case ch.Rematch:
					asks = game.T("<0> asks for a rematch", ch.From.Name)
				case ch.Adjourned != 0:
					asks = game.T("<0> asks to resume", ch.From.Name)
				}
				var terms []game.Text
				if control := ch.Terms.Control; control != nil {
					terms = termsLore(&ch.Start, *control, ch.Terms.Unrated || ch.OverLimit)
				}
				if side := ch.Terms.Side; side != nil {
					terms = append(terms, game.T("You play <0>.", side.Other()))
				}
				button := item("bell", game.T("<gold><0>", asks), "", slices.Concat(terms, []game.Text{game.T("<yellow>Click to answer.")})...)
				received = append(received, opens(m.answer(asks, ch.From.Name, terms), button))
			}
			return nil
		})
	}
	return received, sent
}

func (m *Menu) challengers(call game.Call) error {
	received, _ := m.challenges(call)
	return menu.Page{Title: game.T("Challenges to you"), List: received, Empty: nothing(game.T("No challenge is open any more")), Back: m.Open}.Open(call)
}

func (m *Menu) answer(title game.Text, challenger string, terms []game.Text) func(game.Call) error {
	return menu.Page{Title: title, Back: m.Open, Rows: [][]menu.Item{{
		item("lime_dye", game.T("<green>Accept"), "chess accept "+challenger, terms...),
		item("red_dye", game.T("<red>Decline"), "chess decline "+challenger),
	}}}.Open
}

// adjournedItems returns a button for each opponent with whom the sender has an adjourned game.
func adjournedItems(call game.Call) (items []menu.Item) {
	// If their room can't be read, none of them can be resumed.
	_ = club.AdjournedKind(nil).Read(call, club.AdjournedID().Name, func(room *club.Adjourned, _ game.RoomView) error {
		for _, g := range room.Games {
			own := slices.IndexFunc(g.Players[:], func(e history.Entrant) bool { return e.ID == call.Sender().ID })
			if own < 0 {
				continue
			}
			other := g.Players[1-own]
			command := "chess resume " + other.Name
			if other.Level != "" {
				command = "chess resume computer"
			}
			if !slices.ContainsFunc(items, func(each menu.Item) bool { return each.Command == command }) {
				items = append(items, item("red_bed", game.T("Resume against <0>", other), command, game.T("Go on with your adjourned game.")))
			}
		}
		return nil
	})
	return items
}

func (m *Menu) adjournedGames(call game.Call) error {
	return menu.Page{
		Title: game.T("Your adjourned games"), List: adjournedItems(call), Empty: nothing(game.T("You have no adjourned game")), Back: m.Open,
	}.Open(call)
}

// queueItems has the way out of the queue for a board. One who watches meanwhile must stop that first.
func queueItems(call game.Call) (items []menu.Item) {
	player := call.Sender().Player
	if _, claimed := call.RoomOf(player.ID); claimed {
		return nil
	}
	// The queue exists only while somebody waits.
	_ = queue.Kind().Read(call, queue.ID().Name, func(room *queue.Room, _ game.RoomView) error {
		for i, e := range room.Waiting {
			if e.Pairing == nil && e.Player.ID == player.ID || e.Pairing != nil && e.Pairing.Origin.Tournament == "" && sees(e.Pairing.People(), player.ID) {
				items = append(items, item("hopper", game.T("Leave the queue"), "chess leave", game.T("You are number <0> for a board.", i+1)))
			}
		}
		return nil
	})
	return items
}

// rematchItems offers a rematch if the sender's last opponent is here.
func rematchItems(call game.Call) []menu.Item {
	player := call.Sender().ID
	for _, last := range history.Topic().In(call).Latest(standings.Filter{Player: player}, 1) {
		for _, other := range last.Result.Players {
			if other.ID != player && (other.Level != "" && call.MayRun("chess ai") || sees(call.Online(), other.ID)) {
				return []menu.Item{item("repeater", game.T("Rematch against <0>", other), "chess rematch",
					chat.DescribeClock(last.Result.Control), game.T("You swap colours."))}
			}
		}
	}
	return nil
}
