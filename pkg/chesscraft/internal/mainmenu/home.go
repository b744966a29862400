// Package mainmenu is the menu that /chess opens. It only reads rooms: each of its buttons gives a command as
// the player, or opens another page. No other package of chess imports it.
package mainmenu

import (
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/menu"
)

// Menu builds the pages.
type Menu struct {
	config *match.Config
}

// New returns the menu for the owner's settings.
func New(config *match.Config) *Menu { return &Menu{config} }

// Open shows the first page: that of the sender's game if they are playing, and otherwise the club's.
func (m *Menu) Open(call game.Call) error {
	own := m.readOwn(call)
	page := menu.Page{Title: game.T("Chess")}
	id, claimed := call.RoomOf(call.Sender().ID)
	_, atVenue := venue.Own(call)
	switch {
	case own.playing:
		page.Title, page.Rows = game.T("Chess: your game"), slices.Concat(own.rows, [][]menu.Item{m.clubRow(call, false)})
	case claimed && !atVenue:
		busy := item("barrier", game.T("You are in another game"), "", game.T("Finish or leave the one at <0> first.", id.Name))
		page.Rows = [][]menu.Item{{busy}, m.clubRow(call, false)}
	default:
		page.Rows = [][]menu.Item{m.waitingRow(call), slices.Concat(own.rows...), m.playRow(call, own), m.learnRow(call), m.clubRow(call, true)}
	}
	return page.Open(call)
}

// playRow has the ways to start a game.
func (m *Menu) playRow(call game.Call, own place) (row []menu.Item) {
	if len(venue.Names(call)) == 0 {
		return []menu.Item{item("barrier", game.T("There is no board yet"), "", game.T("An operator can build one."))}
	}
	if !own.waiting {
		row = append(row, item("iron_sword", game.T("Play anybody"), "chess play", game.T("Join a player who is waiting,"), game.T("or take a seat and wait for one.")))
	}
	return append(row,
		opens(m.opponents, item("player_head", game.T("Challenge a player"), "chess challenge player", game.T("Choose who, and on what terms."))),
		opens(m.levels, item("observer", game.T("Play the computer"), "chess ai", game.T("Choose how well it plays."))),
		opens(m.terms(proposal{}), item("clock", game.T("Offer a game"), "chess play", game.T("Choose a clock and a side,"), game.T("and wait for an opponent."))),
	)
}

// learnRow has what else can be done at a board.
func (m *Menu) learnRow(call game.Call) (row []menu.Item) {
	if len(venue.Names(call)) == 0 {
		return nil
	}
	return []menu.Item{
		opens(m.boards, item("spyglass", game.T("Watch or join a game"), "chess watch", game.T("See who is playing, and who is waiting."))),
		opens(m.ownGames, item("writable_book", game.T("Review a game"), "chess review", game.T("Go over a finished game with the computer."))),
		item("ender_eye", game.T("Solve a puzzle"), "chess puzzle", game.T("It is chosen to suit your level.")),
		item("sunflower", game.T("Puzzle of the day"), "chess puzzle daily", game.T("Everybody gets the same one.")),
	}
}

// clubRow has what needs no board.
func (m *Menu) clubRow(call game.Call, free bool) (row []menu.Item) {
	if free || isInTournament(call) {
		row = append(row, opens(m.tournaments, item("bell", game.T("Tournaments"), "chess tournament list", game.T("Join one, or see its standings."))))
	}
	if records := recordItems(call); slices.ContainsFunc(records, func(each menu.Item) bool { return call.MayRun(each.Command) }) {
		row = append(row, opens(m.records, item("gold_ingot", game.T("Ratings and records"), "", game.T("Yours, and the best players'."))))
	}
	return append(row, item("book", game.T("Help"), "chess help", game.T("How to move, and the commands.")))
}

// item returns a button that gives a command, or with "" a label.
func item(icon string, name game.Text, command string, lore ...game.Text) menu.Item {
	return menu.Item{Icon: "minecraft:" + icon, Name: name, Lore: lore, Command: command}
}

// opens has a button open a page. It is still shown only to those who may use its command.
func opens(page func(game.Call) error, button menu.Item) menu.Item {
	button.Next = page
	return button
}

// sees reports whether a player is online, and not hidden from the sender.
func sees(online []game.Player, player game.PlayerID) bool {
	return slices.ContainsFunc(online, func(p game.Player) bool { return p.ID == player })
}
