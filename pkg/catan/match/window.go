package match

import (
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/menu"
)

type windowKind string

const (
	crafting windowKind = "crafting"
	chest    windowKind = "chest"
	trading  windowKind = "trade"
	monopoly windowKind = "monopoly"
)

// window is the menu that a player has open.
type window struct {
	Kind      windowKind  `json:"kind"`
	Workbench bool        `json:"workbench,omitempty"`
	Chest     rules.Chest `json:"chest,omitempty"`
}

// onClick makes a button's action of something that happens in a turn.
func (r *Room) onClick(action func(matchTx) error) menu.Action {
	return func(tx game.Tx, _ game.Sender) error { return action(r.begin(tx)) }
}

// listItems puts a button for each kind of item into the slots from first up to end.
func (r *Room) listItems(m *menu.Menu, first, end int, items *rules.Items, advice game.Text, action func(matchTx, rules.Item) error) {
	slot := first
	for item, count := range items.All() {
		if slot == end {
			return
		}
		m.Add(game.Button{
			Slot: slot, Item: minecraftItem(item), Count: min(count, 99),
			Name: game.T("<!italic><white><0>", item.Count(count)), Lore: []game.Text{lore(advice)},
		}, r.onClick(func(t matchTx) error { return action(t, item) }))
		slot++
	}
}

// menuOf lays out the window that a player has open.
func (r *Room) menuOf(p *person, s *rules.Settler) *menu.Menu {
	switch p.Window.Kind {
	case chest:
		return r.chestMenu(p, s)
	case trading:
		return r.tradeMenu(s)
	case monopoly:
		return r.monopolyMenu(p)
	default:
		return r.craftingMenu(p, s)
	}
}

func (t matchTx) chose(choice game.Choice) error {
	p, s, err := t.player(choice.ID)
	if err != nil || p.Window == nil {
		return err
	}
	return t.menuOf(p, s).Choose(t.tx, choice)
}

func (t matchTx) open(p *person, w window) {
	if p.Window != nil && p.Window.Kind != w.Kind {
		t.closeWindow(p)
	}
	p.Window = &w
}

// closeWindow also calls off a trade whose window it is.
func (t matchTx) closeWindow(p *person) {
	if p == nil || p.Window == nil {
		return
	}
	if p.Window.Kind == trading {
		// It fails only if the trade is already over.
		_ = t.Game.Cancel(p.settler())
	}
	p.Window = nil
}

func (t matchTx) closeDeadWindows() {
	for _, p := range t.People {
		own, _ := t.Game.TradeOf(p.settler())
		if p.Window != nil && (t.Game.Result != nil || p.Window.Kind == trading && own == nil) {
			p.Window = nil
		}
	}
}

func (r *Room) monopolyMenu(p *person) *menu.Menu {
	m := &menu.Menu{Title: game.T("Monopoly: take all of which?"), Rows: 1}
	for resource := range rules.Resource(rules.Resources) {
		m.Add(game.Button{Slot: 2 * int(resource), Item: minecraftItem(resource.Refined()), Name: itemName(resource.Refined())}, r.onClick(func(t matchTx) error {
			p.Window = nil
			return t.Game.Play(p.settler(), rules.Play{Card: rules.Monopoly, Resource: resource}, t.now)
		}))
	}
	return m
}
