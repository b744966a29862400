package mainmenu

import (
	"cmp"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/menu"
)

// proposal is a game whose terms are being chosen: against a player, the computer at a level, or else anybody.
type proposal struct {
	opponent string
	level    computer.Level
	// clock is "" for the board's usual one, and side is nil for either.
	clock   string
	side    *rules.Colour
	unrated bool
}

// command returns the line that starts with some words, and asks for the terms.
func (p proposal) command(start string) string {
	words := []string{start, p.clock}
	if p.side != nil {
		words = append(words, chat.SideWord(*p.side))
	}
	if p.unrated {
		words = append(words, "unrated")
	}
	return strings.Join(words, " ")
}

// opponents lists those whom the sender can see, and who are not in a game.
func (m *Menu) opponents(call game.Call) error {
	page := menu.Page{Title: game.T("Whom do you challenge?"), Empty: nothing(game.T("Nobody else is free just now")), Back: m.Open}
	for _, player := range call.Online() {
		if player.ID == call.Sender().ID || venue.CheckAvailable(call, player) != nil {
			continue
		}
		record, _ := history.Topic().In(call).Player(player.ID)
		about := game.T("Rated <0>", record.Rating)
		if record.Rated == 0 {
			about = game.T("No rated game yet")
		}
		page.List = append(page.List, opens(m.terms(proposal{opponent: player.Name}), item("player_head", game.Plain(player.Name), "", about)))
	}
	return page.Open(call)
}

func (m *Menu) levels(call game.Call) error {
	var row []menu.Item
	for i, option := range match.LevelChoices(new(match.New(m.config, nil))).Options {
		row = append(row, menu.Item{Icon: option.Item, Name: option.Name, Next: m.terms(proposal{level: m.config.Computer.Levels()[i]})})
	}
	return menu.Page{Title: game.T("How well should it play?"), Rows: [][]menu.Item{row}, Back: m.Open}.Open(call)
}

// terms is the page on which a proposal is changed, and then made.
func (m *Menu) terms(p proposal) func(game.Call) error {
	return func(call game.Call) error {
		page := menu.Page{Title: game.T("Offer a game"), Back: m.Open}
		choices := []menu.Item{m.clockItem(p), m.sideItem(p), m.ratedItem(p)}
		var start []menu.Item
		switch {
		case p.level != "":
			page.Title, page.Back, choices = game.TC("<0> is an opponent", "Play <0>", chat.PlayerName("", p.level)), m.levels, choices[:2]
			start = []menu.Item{item("lime_dye", game.T("<green>Start the game"), p.command("chess ai "+string(p.level)))}
		case p.opponent != "":
			page.Title, page.Back = game.T("Challenge <0>", p.opponent), m.opponents
			start = []menu.Item{item("lime_dye", game.T("<green>Send the challenge"), p.command("chess challenge "+p.opponent))}
		default:
			start = []menu.Item{
				item("lime_dye", game.T("<green>Take a seat"), p.command("chess play"), game.T("Play whoever wants these terms.")),
				item("goat_horn", game.T("<green>Invite everybody"), p.command("chess invite"), game.T("Take a seat, and ask the whole server.")),
			}
		}
		page.Rows = [][]menu.Item{choices, start}
		return page.Open(call)
	}
}

func (m *Menu) clockItem(p proposal) menu.Item {
	control := match.MustParseControl(cmp.Or(p.clock, m.config.Clock))
	button := item("clock", game.T("Clock: <0>", control), "", chat.DescribeClock(control))
	if p.clock == "" {
		button.Name, button.Lore = game.T("Clock: the usual one"), append(button.Lore, game.T("A board may have its own."))
	}
	button.Lore = append(button.Lore, clickToChange())
	return opens(m.clocks(p), button)
}

func (m *Menu) clocks(p proposal) func(game.Call) error {
	return func(call game.Call) error {
		page := menu.Page{Title: game.T("Choose a clock"), Back: m.terms(p)}
		for i, option := range match.ClockChoices(new(match.New(m.config, nil))).Options {
			chosen := p
			chosen.clock = m.config.ClockMenu[i]
			page.List = append(page.List, menu.Item{Icon: option.Item, Name: option.Name, Lore: option.Lore, Next: m.terms(chosen)})
		}
		usual := p
		usual.clock = ""
		page.List = append(page.List, opens(m.terms(usual), item("compass", game.T("The usual one"), "")))
		return page.Open(call)
	}
}

func (m *Menu) sideItem(p proposal) menu.Item {
	icon, name := "gray_wool", game.T("Side: either")
	switch {
	case p.side == nil:
		p.side = new(rules.White)
	case *p.side == rules.White:
		icon, name, p.side = "white_wool", game.T("Side: <0>", rules.White), new(rules.Black)
	default:
		icon, name, p.side = "black_wool", game.T("Side: <0>", rules.Black), nil
	}
	return opens(m.terms(p), item(icon, name, "", clickToChange()))
}

func (m *Menu) ratedItem(p proposal) menu.Item {
	button := item("gold_ingot", game.T("Rated"), "", game.T("The result changes your rating."), clickToChange())
	if p.unrated {
		button = item("iron_ingot", game.T("Unrated"), "", game.T("Your rating stays as it is."), clickToChange())
	}
	p.unrated = !p.unrated
	return opens(m.terms(p), button)
}

func clickToChange() game.Text { return game.T("<yellow>Click to change it.") }

// termsLore explains the terms of somebody else's game in short lines, since a tooltip does not wrap.
func termsLore(start *rules.Game, control rules.TimeControl, unrated bool) []game.Text {
	rated := game.T("The game is rated.")
	switch {
	case !chat.StartsAsUsual(start):
		rated = game.T("It starts from a set position, and is not rated.")
	case unrated:
		rated = game.T("The game is not rated.")
	}
	return []game.Text{chat.DescribeClock(control), rated}
}
