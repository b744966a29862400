package catan

import (
	"slices"

	"github.com/parlormc/parlor/pkg/catan/bots"
	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/menu"
)

// mainMenu is the pages of /set.menu. Each button gives a command as the player, or opens another page.
type mainMenu struct {
	*settlers
	// wish is the colour that the player has picked, which goes with whichever mode they click.
	wish wish
}

func (s *settlers) openMenu(call game.Call) error { return mainMenu{settlers: s}.home(call) }

func menuItem(icon string, name game.Text, command string, lore ...game.Text) menu.Item {
	return menu.Item{Icon: "minecraft:" + icon, Name: name, Lore: lore, Command: command}
}

// leadsTo has a button open a page. It is still shown only to those who may use its command.
func leadsTo(page func(game.Call) error, item menu.Item) menu.Item {
	item.Next = page
	return item
}

func (m mainMenu) home(call game.Call) error {
	if world, playing := m.matchOf(call, call.Sender().ID); playing {
		return m.matchPage(call, world)
	}
	var modes, own []menu.Item
	party := leadsTo(m.partyPage, menuItem("player_head", game.T("Party"), "", game.T("Queue with friends, and share a team.")))
	err := m.lobbies.Read(call, lobbyName, func(l *lobbyRoom, view game.RoomView) error {
		if e := l.entrant(call.Sender().ID); e != nil {
			m.wish = wish{e.Wish}
			own = append(own, menuItem("barrier", game.T("Leave the queue"), "set.dq"))
		}
		for _, from := range l.Inviters(view, call.Sender().ID) {
			party.Lore = append(party.Lore, game.T("<green><0> has invited you.", from.Name))
		}
		for _, each := range l.modes {
			modes = append(modes, m.modeItem(each, l.queue(each), call.Sender().ID))
		}
		return nil
	})
	if err != nil {
		return err
	}
	own = append(own, party, leadsTo(m.colourPage, m.wish.item(game.T("Colour: <0>", m.wish.name()))))
	if slices.ContainsFunc(m.modes, func(each mode) bool { return each.settings.Bots }) {
		own = append(own, leadsTo(m.soloPage, menuItem("observer", game.T("Play alone"), "set.solo", game.T("Start at once, against bots."))))
	}
	records := []menu.Item{
		menuItem("gold_ingot", game.T("Best players"), "set.top"),
		menuItem("writable_book", game.T("Your matches"), "set.stats"),
		menuItem("book", game.T("Help"), "set.help"),
	}
	page := menu.Page{Title: game.T("Settlers"), Rows: [][]menu.Item{modes, own, records}}
	page.List = slices.Concat(m.joinItems(call), m.watchItems(call))
	return page.Open(call)
}

func (m mainMenu) modeItem(of mode, q queue, player game.PlayerID) menu.Item {
	lore := append(of.summary(), game.T("In the queue: <0>/<1>", len(q.Entrants), q.Size))
	item := menuItem(of.icon(), game.TC("<0> is a mode of Settlers", "Play <0>", of.Name), m.wish.addTo("set.q "+of.Name), lore...)
	if q.Index(player) >= 0 {
		item.Command, item.Lore = "", append(item.Lore, game.T("<green>You are in this queue."))
	}
	return item
}

func (m mode) icon() string {
	switch {
	case m.settings.PvP:
		return "iron_sword"
	case m.settings.Rules.PointsToWin < rules.DefaultConfig().PointsToWin:
		return "clock"
	}
	return "bricks"
}

// joinItems has a button for each match that takes the player as a latecomer.
func (m mainMenu) joinItems(call game.Call) (items []menu.Item) {
	for _, world := range m.matches.Names(call) {
		// A match that has just closed can't be joined.
		_ = m.matches.Read(call, world, func(room *match.Room, view game.RoomView) error {
			if room.Joinable(view, call.Sender().ID) {
				lore := slices.Concat([]game.Text{game.T("It has just begun, and has room for you.")}, room.Status(view))
				items = append(items, menuItem("oak_boat", game.T("Join a match of <0>", room.ModeName()), "set.join "+world, lore...))
			}
			return nil
		})
	}
	return items
}

func (m mainMenu) watchItems(call game.Call) (items []menu.Item) {
	for _, world := range m.matches.Names(call) {
		items = append(items, menuItem("spyglass", game.T("Watch <0>", world), "set.spectate "+world))
	}
	return items
}

func (m mainMenu) partyPage(call game.Call) error {
	page := m.partyCommands().Page(call)
	page.Back = m.home
	return page.Open(call)
}

func (m mainMenu) colourPage(call game.Call) error {
	wishes := []wish{{}}
	for colour := range rules.Colour(rules.Colours) {
		wishes = append(wishes, wish{&colour})
	}
	var row []menu.Item
	for _, w := range wishes {
		row = append(row, leadsTo(func(call game.Call) error {
			if m.isQueued(call, call.Sender().ID) {
				if err := call.Run("set.q " + w.String()); err != nil {
					return err
				}
			}
			return mainMenu{m.settlers, w}.home(call)
		}, w.item(game.Capital(w.name()))))
	}
	return menu.Page{Title: game.T("Ask for a colour"), Rows: [][]menu.Item{row}, Back: m.home}.Open(call)
}

func (w wish) item(name game.Text) menu.Item {
	if w.colour == nil {
		return menuItem("light_gray_wool", name, "")
	}
	return menuItem(w.colour.String()+"_wool", name, "", game.T("You get it if the teams stay even."))
}

// soloPage has the matches that could be joined, before the modes that can be played alone.
func (m mainMenu) soloPage(call game.Call) error {
	var modes []menu.Item
	for _, each := range m.modes {
		if each.settings.Bots {
			modes = append(modes, leadsTo(m.strengthPage(each), menuItem(each.icon(), game.T("Play <0> alone", each.Name), "", each.summary()...)))
		}
	}
	return menu.Page{Title: game.T("Play alone"), Rows: [][]menu.Item{m.joinItems(call), modes}, Back: m.home}.Open(call)
}

func (m mainMenu) strengthPage(of mode) func(game.Call) error {
	return func(call game.Call) error {
		line := func(strength bots.Strength) string {
			return m.wish.addTo("set.solo "+of.Name+" "+strength.String()) + " anyway"
		}
		row := []menu.Item{
			bots.Easy:   menuItem("wooden_pickaxe", game.T("Easy bots"), line(bots.Easy)),
			bots.Normal: menuItem("iron_pickaxe", game.T("Normal bots"), line(bots.Normal)),
			bots.Hard:   menuItem("diamond_pickaxe", game.T("Hard bots"), line(bots.Hard)),
		}
		for weaker := range of.settings.Strength() {
			if len(of.settings.VictoryCommands) > 0 {
				row[weaker].Lore = []game.Text{game.T("A win brings no reward.")}
			}
		}
		return menu.Page{Title: game.T("How well shall the bots play?"), Rows: [][]menu.Item{row}, Back: m.soloPage}.Open(call)
	}
}

// matchPage is the first page for somebody who plays or watches.
func (m mainMenu) matchPage(call game.Call, world string) error {
	var play []menu.Item
	leave := menuItem("barrier", game.T("Stop watching"), "set.leave")
	err := m.matches.Read(call, world, func(room *match.Room, _ game.RoomView) error {
		if room.Game.Settler(string(call.Sender().ID)) != nil {
			play = []menu.Item{
				menuItem("crafting_table", game.T("Craft"), "set.craft"),
				menuItem("emerald", game.T("Trade"), "set.trade"),
				menuItem("map", game.T("Get a map"), "set.givemap"),
				menuItem("ladder", game.T("Step onto the nearest lane"), "set.unstuck"),
			}
			sure := menu.Page{Title: game.T("Leave the match for good?"), Back: m.home}
			sure.Rows = [][]menu.Item{{menuItem("barrier", game.T("Yes, leave"), "set.leave")}}
			leave = leadsTo(sure.Open, menuItem("barrier", game.T("Leave the match"), "set.leave"))
		}
		return nil
	})
	if err != nil {
		return err
	}
	other := []menu.Item{menuItem("paper", game.T("Scores"), "set.status"), menuItem("book", game.T("Help"), "set.help"), leave}
	return menu.Page{Title: game.T("Settlers: your match"), Rows: [][]menu.Item{play, other}}.Open(call)
}
