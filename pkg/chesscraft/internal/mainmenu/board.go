package mainmenu

import (
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/review"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/menu"
)

// place is what the sender can do at the board or table that they are at.
type place struct {
	rows [][]menu.Item
	// playing says that their game is on, and waiting that they have a seat and no opponent.
	playing, waiting bool
}

func (m *Menu) readOwn(call game.Call) (own place) {
	name, found := venue.Own(call)
	if !found {
		if _, on := venue.Under(call); on {
			own.rows = [][]menu.Item{{leave(game.T("Step off the board"))}}
		}
		return own
	}
	// A venue that can't be read, or is suspended, can still be left.
	own.rows = [][]menu.Item{{leave(game.T("Leave the board"))}}
	_ = venue.Read(call, name, func(at *match.Match, view game.RoomView) error {
		side, seated := at.SideOf(call.Sender().ID)
		switch usable := view.Suspended() == nil; {
		case !usable:
		case !seated:
			own.rows = [][]menu.Item{{viewItem(), leave(game.T("Stop watching"))}}
		case at.IsOn():
			own.playing, own.rows = true, m.gameRows(at, view, side)
		case at.IsStudied():
			own.rows = [][]menu.Item{append(m.studyItems(at.Study.Kind()), viewItem(), leave(game.T("Leave the board")))}
		default:
			own.waiting, own.rows = true, [][]menu.Item{{leave(game.T("Give up your seat"))}}
			if at.Guest == nil {
				invite := item("goat_horn", game.T("Invite everybody"), "chess invite", game.T("Ask the whole server to play you."))
				own.rows = [][]menu.Item{{invite, backToBoard(name), leave(game.T("Give up your seat"))}}
			}
		}
		return nil
	})
	return own
}

func (m *Menu) gameRows(at *match.Match, view game.RoomView, side rules.Colour) [][]menu.Item {
	can, opponent := at.ChoicesOf(side), at.Seats[side.Other()]
	agrees := game.T("Your opponent must agree.")
	if opponent.IsComputer() {
		agrees = game.T("A win after that earns no reward.")
	}
	var urgent, usual []menu.Item
	add := func(row *[]menu.Item, wanted bool, button menu.Item) {
		if wanted {
			*row = append(*row, button)
		}
	}
	if can.Offer != "" {
		urgent = offerItems(can.Offer, game.T("<0>", opponent))
	}
	add(&urgent, can.ClaimWin, item("golden_sword", game.T("<green>Claim the win"), "chess claim", game.T("Your opponent has stopped playing.")))
	add(&urgent, can.ClaimDraw, item("white_banner", game.T("Claim a draw"), "chess draw", game.T("The rules give you one in this position.")))
	add(&usual, can.Hint, item("torch", game.T("Hint"), "chess hint", game.T("A win with hints earns no reward.")))
	add(&usual, can.Takeback, item("lead", game.T("Take back your move"), "chess takeback", agrees))
	add(&usual, can.OfferDraw, item("white_banner", game.T("Offer a draw"), "chess draw"))
	add(&usual, can.Adjourn, item("red_bed", game.T("Adjourn"), "chess adjourn", game.T("Finish the game another time.")))
	add(&usual, can.Abort, item("barrier", game.T("<red>Abort the game"), "chess leave", game.T("It is not rated or kept.")))
	add(&usual, !can.Abort, opens(m.resignation, item("red_banner", game.T("<red>Resign"), "chess resign", game.T("You will be asked once more."))))
	return [][]menu.Item{urgent, {backToBoard(view.Room().Name), viewItem()}, usual}
}

func offerItems(kind match.OfferKind, from game.Text) []menu.Item {
	accept, decline, about := game.T("Accept the draw"), game.T("Decline the draw"), game.T("<0> offers a draw.", from)
	switch kind {
	case match.TakebackOffer:
		accept, decline, about = game.T("Allow the takeback"), game.T("Refuse the takeback"), game.T("<0> asks to take back a move.", from)
	case match.AdjournOffer:
		accept, decline, about = game.T("Agree to adjourn"), game.T("Refuse to adjourn"), game.T("<0> asks to finish another time.", from)
	case match.DrawOffer:
	}
	return []menu.Item{
		item("lime_dye", game.T("<green><0>", accept), "chess accept "+string(kind), about),
		item("red_dye", game.T("<red><0>", decline), "chess decline "+string(kind), about),
	}
}

// resignation has its buttons in the first row, where the game's page never has Resign, so a double click is safe.
func (m *Menu) resignation(call game.Call) error {
	return menu.Page{Title: game.T("Give up the game?"), Rows: [][]menu.Item{{
		item("red_banner", game.T("<red>Resign"), "chess resign confirm"),
		opens(func(game.Call) error { return nil }, item("shield", game.T("<green>Play on"), "")),
	}}}.Open(call)
}

func (m *Menu) studyItems(kind string) []menu.Item {
	if kind == review.StudyKind {
		return []menu.Item{opens(m.reviewSteps, item("compass", game.T("Step through the game"), "chess review next"))}
	}
	return []menu.Item{
		item("torch", game.T("Hint"), "chess hint"),
		item("knowledge_book", game.T("Show the solution"), "chess puzzle solution", game.T("This gives the puzzle up.")),
	}
}

func (m *Menu) reviewSteps(call game.Call) error {
	return menu.Page{Title: game.T("Your review"), Back: m.Open, Rows: [][]menu.Item{{
		item("white_concrete", game.T("The start"), "chess review start"),
		item("arrow", game.T("A move back"), "chess review back"),
		item("jukebox", game.T("Play or pause"), "chess review play"),
		item("spectral_arrow", game.T("A move on"), "chess review next"),
		item("black_concrete", game.T("The end"), "chess review end"),
	}, {
		item("tnt", game.T("The next mistake"), "chess review mistake"),
		item("lead", game.T("Try a better move"), "chess review try"),
		item("compass", game.T("Return to the game"), "chess review return"),
		item("paper", game.T("Summary"), "chess review summary"),
	}}}.Open(call)
}

func backToBoard(name string) menu.Item {
	return item("ender_pearl", game.T("Back to the board"), "chess play "+name, game.T("Go to your seat at <0>.", name))
}

func viewItem() menu.Item {
	return item("feather", game.T("Change your view"), "chess view", game.T("From above, or back down."))
}

func leave(name game.Text) menu.Item { return item("iron_door", name, "chess leave") }
