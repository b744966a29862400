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
	knight   windowKind = "knight"
)

// tradePage is which of the trading windows is open. They are one kind, since each shows what others do.
type tradePage string

const (
	partnerPage tradePage = ""
	offersPage  tradePage = "offers"
	draftPage   tradePage = "draft"
)

// window is the menu that a player has open.
type window struct {
	Kind      windowKind  `json:"kind"`
	Workbench bool        `json:"workbench,omitempty"`
	Chest     rules.Chest `json:"chest,omitempty"`
	// Hex is where a knight is being sent.
	Hex  rules.Hex `json:"hex,omitempty"`
	Page tradePage `json:"page,omitempty"`
	// Give and Want are the draft of an offer to everybody.
	Give rules.Items `json:"give,omitzero"`
	Want rules.Items `json:"want,omitzero"`
}

func (w *window) hasPartner() bool { return w.Kind == trading && w.Page == partnerPage }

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
		if p.Window.Page == offersPage {
			return r.offersMenu(p, s)
		}
		if p.Window.Page == draftPage {
			return r.draftMenu(p, s)
		}
		return r.tradeMenu(s)
	case knight:
		return r.knightMenu(p, s)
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
	if !w.hasPartner() {
		t.dismiss(p)
	}
	p.Window = &w
}

// dismiss is closeWindow for a transaction that does no more than that, or than opening another.
func (t matchTx) dismiss(p *person) {
	if p != nil && (p.Window == nil || !p.Window.hasPartner()) {
		t.tx.DeferSave()
	}
	t.closeWindow(p)
}

// closeWindow also calls off a trade whose window it is.
func (t matchTx) closeWindow(p *person) {
	if p == nil || p.Window == nil {
		return
	}
	if p.Window.hasPartner() {
		// It fails only if the trade is already over.
		_ = t.Game.Cancel(p.settler())
	}
	p.Window = nil
}

func (t matchTx) closeDeadWindows() {
	for _, p := range t.People {
		own, _ := t.Game.TradeOf(p.settler())
		if p.Window != nil && (t.Game.Result != nil || p.Window.hasPartner() && own == nil) {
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

// knightMenu offers every rival who has built at the hex. If the one chosen has nothing, the knight turns to another.
func (r *Room) knightMenu(p *person, s *rules.Settler) *menu.Menu {
	m, hex := &menu.Menu{Title: game.T("Knight: steal from whom?"), Rows: 1}, p.Window.Hex
	for _, team := range r.Game.RivalsAt(s.Team, hex) {
		m.Add(game.Button{
			Slot: 1 + 2*int(team), Item: "minecraft:" + team.String() + "_wool", Name: game.T("<!italic>Team <0>", teamName(team)),
		}, r.onClick(func(t matchTx) error {
			p.Window = nil
			return t.playKnight(s, hex, &team)
		}))
	}
	return m
}
