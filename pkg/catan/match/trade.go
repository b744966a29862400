package match

import (
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/menu"
)

// offerKinds is as many kinds of item as a row shows, so that no part of an offer is ever out of sight.
const offerKinds = menu.Width - 1

// Partners returns the names of those with whom a player could trade, and last the word for all of them.
func (r *Room) Partners(view game.RoomView, id game.PlayerID) (names []string) {
	for _, p := range r.People {
		if p.ID != id && !p.Spectator && view.Online(p.ID) {
			names = append(names, p.Name)
		}
	}
	for _, b := range r.Bots {
		names = append(names, b.ID)
	}
	if len(names) > 0 {
		names = append(names, everybody)
	}
	return names
}

// Trade opens the trade window with one of a player's [Room.Partners]. Without a
// name, it is with whoever has proposed a trade to them, or else it lists the open offers.
// The name may also be "all", to make such an offer, or an offer's number, to take it.
func (r *Room) Trade(tx game.Tx, id game.PlayerID, name string) error {
	return r.act(tx, func(t matchTx) error {
		p, _, err := t.player(id)
		if err != nil {
			return err
		}
		if _, other := t.Game.TradeOf(p.settler()); name == "" && other != nil {
			return t.trade(p, other.Settler)
		}
		if name == "" {
			t.open(p, window{Kind: trading, Page: offersPage})
			return nil
		}
		if digits, isOffer := strings.CutPrefix(name, offerPrefix); isOffer {
			// What is no number is 0, which no offer has.
			offer, _ := strconv.Atoi(digits)
			return t.Game.TakeOffer(p.settler(), offer)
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
		if strings.EqualFold(name, everybody) {
			t.open(p, window{Kind: trading, Page: draftPage})
			return nil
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

// tradeMenu has a row for each offer, one of buttons, one to ask with, and below them what could still be offered.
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

	if other.Want.Total() > 0 {
		m.Add(game.Button{
			Slot: 2 * menu.Width, Item: "minecraft:writable_book", Name: game.T("<!italic><yellow><0> asks for <1>", partner, other.Want),
			Lore: []game.Text{lore(game.T("Click to give just that"))},
		}, r.onClick(func(t matchTx) error { return t.offer(s, other.Want) }))
	}
	r.addAsking(m, own.Want, func(t matchTx, want rules.Items) error {
		if err := t.Game.Ask(s.ID, want); err != nil {
			return err
		}
		t.consultBot(s.ID)
		return nil
	})
	r.addSpare(m, s, own.Offer, change(1))
	return m
}

// addAsking fills the fourth row with buttons that change what a player asks for.
func (r *Room) addAsking(m *menu.Menu, want rules.Items, ask func(matchTx, rules.Items) error) {
	if want.Total() > 0 {
		m.Add(game.Button{
			Slot: 3 * menu.Width, Item: "minecraft:paper", Name: game.T("<!italic><yellow>You are asking"),
			Lore: []game.Text{lore(game.T("For <0>", want)), lore(game.T("Click to start again"))},
		}, r.onClick(func(t matchTx) error { return ask(t, rules.Items{}) }))
	}
	for item := rules.Plank; item <= rules.Rupee; item++ {
		more := want
		more[item]++
		m.Add(game.Button{
			Slot: 3*menu.Width + 2 + int(item-rules.Plank), Item: minecraftItem(item), Name: game.T("<!italic><yellow>Ask for: <0>", item),
		}, r.onClick(func(t matchTx) error { return ask(t, more) }))
	}
}

// addSpare fills the last two rows with what a settler carries and has not yet offered.
func (r *Room) addSpare(m *menu.Menu, s *rules.Settler, offered rules.Items, offer func(matchTx, rules.Item) error) {
	spare := offered.Lacks(s.Hands)
	r.listItems(m, 4*menu.Width, 6*menu.Width, &spare, game.T("You carry this. Click to offer one"), offer)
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
	return t.offer(s, offer)
}

func (t matchTx) offer(s *rules.Settler, offer rules.Items) error {
	if err := checkKinds(&offer); err != nil {
		return err
	}
	if err := t.Game.Offer(s.ID, offer, t.now); err != nil {
		return err
	}
	t.consultBot(s.ID)
	return nil
}

func checkKinds(offer *rules.Items) error {
	kinds := 0
	for range offer.All() {
		kinds++
	}
	if kinds > offerKinds {
		return game.TN(offerKinds, "An offer can hold <0> kind of item. Trade the rest afterwards.",
			"An offer can hold <0> kinds of item. Trade the rest afterwards.", offerKinds)
	}
	return nil
}
