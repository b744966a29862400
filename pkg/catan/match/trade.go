package match

import (
	"strings"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/menu"
)

// offerKinds is as many kinds of item as a row shows, so that no part of an offer is ever out of sight.
const offerKinds = menu.Width - 1

// Partners returns the names of those with whom a player could trade.
func (r *Room) Partners(view game.RoomView, id game.PlayerID) (names []string) {
	for _, p := range r.People {
		if p.ID != id && !p.Spectator && view.Online(p.ID) {
			names = append(names, p.Name)
		}
	}
	for _, b := range r.Bots {
		names = append(names, b.ID)
	}
	return names
}

// Trade opens the trade window with one of a player's [Room.Partners]. Without a
// name, it is with whoever has proposed a trade to them.
func (r *Room) Trade(tx game.Tx, id game.PlayerID, name string) error {
	return r.act(tx, func(t matchTx) error {
		p, _, err := t.player(id)
		if err != nil {
			return err
		}
		if _, other := t.Game.TradeOf(p.settler()); name == "" && other != nil {
			return t.trade(p, other.Settler)
		}
		for _, other := range t.People {
			if other != p && !other.Spectator && tx.Online(other.ID) && strings.EqualFold(other.Name, name) {
				return t.trade(p, other.settler())
			}
		}
		for _, b := range t.Bots {
			if strings.EqualFold(b.ID, name) {
				return t.trade(p, b.ID)
			}
		}
		if partners := t.Partners(tx, id); len(partners) > 0 {
			return game.T("Type /set.trade and one of these: <0>.", strings.Join(partners, ", "))
		}
		return game.T("There is nobody here to trade with.")
	})
}

// trade proposes a trade. It opens only the proposer's window, so that nobody can block a rival's view
// with one.
func (t matchTx) trade(p *person, partner string) error {
	if _, other := t.Game.TradeOf(p.settler()); other != nil && other.Settler != partner {
		if err := t.Game.Cancel(p.settler()); err != nil {
			return err
		}
	}
	t.open(p, window{Kind: trading})
	if err := t.Game.Propose(p.settler(), partner); err != nil {
		return err
	}
	t.consultBot(p.settler())
	return nil
}

// tradeMenu has a row for each offer, one of buttons, and below them what could still be offered.
func (r *Room) tradeMenu(s *rules.Settler) *menu.Menu {
	own, other := r.Game.TradeOf(s.ID)
	partner := r.nameOf(other.Settler)
	m := &menu.Menu{Title: game.T("Trade with <0>", partner), Rows: 6}
	change := func(by int) func(matchTx, rules.Item) error {
		return func(t matchTx, item rules.Item) error { return t.changeOffer(s, item, by) }
	}

	m.Add(consent(0, game.T("You give"), own.Accepted), nil)
	r.listItems(m, 1, menu.Width, &own.Offer, game.T("Click to take one back"), change(-1))
	m.Add(consent(menu.Width, game.T("<0> gives", partner), other.Accepted), nil)
	r.listItems(m, menu.Width+1, 2*menu.Width, &other.Offer, game.T("You would get this"), func(matchTx, rules.Item) error { return nil })

	m.Add(game.Button{
		Slot: 2*menu.Width + 3, Item: "minecraft:lime_dye", Name: game.T("<!italic><green>Accept"),
		Lore: []game.Text{lore(game.T("Any change withdraws both consents"))},
	}, r.onClick(func(t matchTx) error {
		if err := t.Game.Accept(s.ID, t.now); err != nil {
			return err
		}
		t.consultBot(s.ID)
		return nil
	}))
	m.Add(game.Button{Slot: 2*menu.Width + 5, Item: "minecraft:barrier", Name: game.T("<!italic><red>Cancel")},
		r.onClick(func(t matchTx) error { return t.Game.Cancel(s.ID) }))

	spare := own.Offer.Lacks(s.Hands)
	r.listItems(m, 3*menu.Width, 6*menu.Width, &spare, game.T("You carry this. Click to offer one"), change(1))
	return m
}

func consent(slot int, label game.Text, accepted bool) game.Button {
	if accepted {
		return game.Button{Slot: slot, Item: "minecraft:lime_stained_glass_pane", Name: game.T("<!italic><green><0> (accepted)", label)}
	}
	return game.Button{Slot: slot, Item: "minecraft:gray_stained_glass_pane", Name: game.T("<!italic><white><0> (not accepted)", label)}
}

func (t matchTx) changeOffer(s *rules.Settler, item rules.Item, by int) error {
	own, _ := t.Game.TradeOf(s.ID)
	offer := own.Offer
	offer[item] += by
	kinds := 0
	for range offer.All() {
		kinds++
	}
	if kinds > offerKinds {
		return game.T("An offer can hold <0> kinds of item. Trade the rest afterwards.", offerKinds)
	}
	if err := t.Game.Offer(s.ID, offer, t.now); err != nil {
		return err
	}
	t.consultBot(s.ID)
	return nil
}
