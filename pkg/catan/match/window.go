package match

import (
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
)

type windowKind string

const (
	crafting windowKind = "crafting"
	chest    windowKind = "chest"
	trading  windowKind = "trade"
	monopoly windowKind = "monopoly"
)

const rowSlots = 9

// window is the menu that a player has open.
type window struct {
	Kind      windowKind  `json:"kind"`
	Workbench bool        `json:"workbench,omitempty"`
	Chest     rules.Chest `json:"chest,omitempty"`
}

// page is a window as it is now. One function lays it out both to show it and
// to answer a click, so a button can't come to mean something else than it says.
type page struct {
	game.Menu
	actions map[int]func(turn) error
}

func newPage(p *person, title game.Text, rows int) *page {
	return &page{game.Menu{Player: p.ID, Title: title, Rows: rows}, map[int]func(turn) error{}}
}

// add puts in a button, which with a nil action is only a label.
func (pg *page) add(button game.Button, action func(turn) error) {
	pg.Buttons = append(pg.Buttons, button)
	pg.actions[button.Slot] = action
}

// list puts a button for each kind of item into the slots from first up to end.
func (pg *page) list(first, end int, items *rules.Items, advice game.Text, action func(turn, rules.Item) error) {
	slot := first
	for item, count := range items.All() {
		if slot == end {
			return
		}
		pg.add(game.Button{
			Slot: slot, Item: minecraftItem(item), Count: min(count, 99),
			Name: game.T("<!italic><white><0>", item.Count(count)), Lore: []game.Text{lore(advice)},
		}, func(t turn) error { return action(t, item) })
		slot++
	}
}

func (r *Room) page(p *person, s *rules.Settler) *page {
	switch p.Window.Kind {
	case chest:
		return r.chestPage(p, s)
	case trading:
		return r.tradePage(p, s)
	case monopoly:
		return monopolyPage(p)
	default:
		return r.craftingPage(p, s)
	}
}

func (t turn) chose(id game.PlayerID, slot int) error {
	p, s, err := t.player(id)
	if err != nil || p.Window == nil {
		return err
	}
	if action := t.page(p, s).actions[slot]; action != nil {
		return action(t)
	}
	return nil
}

func (t turn) open(p *person, w window) {
	if p.Window != nil && p.Window.Kind != w.Kind {
		t.closeWindow(p)
	}
	p.Window = &w
}

// closeWindow also calls off a trade whose window it is.
func (t turn) closeWindow(p *person) {
	if p == nil || p.Window == nil {
		return
	}
	if p.Window.Kind == trading {
		// It fails only if the trade is already over.
		_ = t.Game.Cancel(p.settler())
	}
	p.Window = nil
}

func (t turn) closeDeadWindows() {
	for _, p := range t.People {
		own, _ := t.Game.TradeOf(p.settler())
		if p.Window != nil && (t.Game.Result != nil || p.Window.Kind == trading && own == nil) {
			p.Window = nil
		}
	}
}

func monopolyPage(p *person) *page {
	pg := newPage(p, game.T("Monopoly: take all of which?"), 1)
	for r := range rules.Resource(rules.Resources) {
		pg.add(game.Button{Slot: 2 * int(r), Item: minecraftItem(r.Refined()), Name: itemName(r.Refined())}, func(t turn) error {
			p.Window = nil
			return t.Game.Play(p.settler(), rules.Play{Card: rules.Monopoly, Resource: r}, t.now)
		})
	}
	return pg
}
