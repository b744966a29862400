package match

import (
	"slices"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/menu"
)

const (
	// everybody is the partner in "/set.trade all".
	everybody = "all"
	// offerPrefix comes before the number of an open offer, and is in no player's name.
	offerPrefix = "#"
)

// offersMenu has buttons in its first row, and then the open offers. Each settler's has a
// slot of its own, so that an offer which goes never puts another under somebody's pointer.
func (r *Room) offersMenu(p *person, s *rules.Settler) *menu.Menu {
	m := &menu.Menu{Title: game.T("Open offers"), Rows: min(2+(len(r.Game.Settlers)-1)/menu.Width, 6)}
	m.Add(game.Button{
		Slot: 4, Item: "minecraft:writable_book", Name: game.T("<!italic><green>Make an offer to everybody"),
		Lore: []game.Text{lore(game.T("To trade with one player, type /set.trade and their name"))},
	}, r.onClick(func(t matchTx) error {
		t.open(p, window{Kind: trading, Page: draftPage})
		return nil
	}))
	for _, o := range r.Game.OpenOffers {
		slot := menu.Width + slices.Index(r.Game.Settlers, r.Game.Settler(o.Settler))
		if slot >= menu.MaxSlots || !r.Game.Stands(o) {
			continue
		}
		button := game.Button{Slot: slot}
		for item, count := range o.Give.All() {
			button.Item, button.Count = minecraftItem(item), count
			break
		}
		if o.Settler == s.ID {
			button.Name = game.T("<!italic><white>You offer <0> for <1>", o.Give, o.Want)
			button.Lore = []game.Text{lore(game.T("Click to withdraw it"))}
			m.Add(button, r.onClick(func(t matchTx) error {
				t.Game.WithdrawOffer(s.ID)
				return nil
			}))
			continue
		}
		button.Name = game.T("<!italic><white><0> offers <1> for <2>", r.nameOf(o.Settler), o.Give, o.Want)
		button.Lore = []game.Text{lore(game.T("Click to accept"))}
		if missing := s.Hands.Lacks(o.Want); missing.Total() > 0 {
			button.Lore = []game.Text{lore(game.T("<red>Missing <0>", missing))}
		}
		m.Add(button, r.onClick(func(t matchTx) error {
			if t.now < o.Posted+rules.TradePause {
				return rules.ErrJustChanged
			}
			return t.Game.TakeOffer(s.ID, o.ID)
		}))
	}
	return m
}

// draftMenu is laid out as a trade with one partner is, with what is asked in place of their offer.
func (r *Room) draftMenu(p *person, s *rules.Settler) *menu.Menu {
	m, draft := &menu.Menu{Title: game.T("Offer to everybody"), Rows: 6}, p.Window
	label := func(slot int, name game.Text) {
		m.Add(game.Button{Slot: slot, Item: "minecraft:gray_stained_glass_pane", Name: game.T("<!italic><white><0>", name)}, nil)
	}
	lessOf := func(items *rules.Items) func(matchTx, rules.Item) error {
		return func(_ matchTx, item rules.Item) error {
			items[item]--
			return nil
		}
	}
	label(0, game.T("You give"))
	r.listItems(m, 1, menu.Width, &draft.Give, game.T("Click to take one back"), lessOf(&draft.Give))
	label(menu.Width, game.T("You get"))
	r.listItems(m, menu.Width+1, 2*menu.Width, &draft.Want, game.T("Click to ask for one less"), lessOf(&draft.Want))
	m.Add(game.Button{
		Slot: 2*menu.Width + 4, Item: "minecraft:lime_dye", Name: game.T("<!italic><green>Put it to everybody"),
		Lore: []game.Text{lore(game.T("The first to accept gets it"))},
	}, r.onClick(func(t matchTx) error {
		p.Window = nil
		return t.Game.PostOffer(s.ID, draft.Give, draft.Want, t.now)
	}))
	r.addAsking(m, draft.Want, func(_ matchTx, want rules.Items) error {
		draft.Want = want
		return rules.CheckWant(&want)
	})
	r.addSpare(m, s, draft.Give, func(t matchTx, item rules.Item) error {
		if err := t.Game.CanPartWith(s.Team, item); err != nil {
			return err
		}
		draft.Give[item]++
		return checkKinds(&draft.Give)
	})
	return m
}
