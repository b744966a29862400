package match

import (
	"slices"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/menu"
)

func (t matchTx) openChest(p *person, which rules.Chest) error {
	if _, err := t.Game.Open(p.settler(), which); err != nil {
		return err
	}
	for _, recalled := range t.Game.RecallOpeningPieces(p.settler(), which, t.now) {
		t.tx.Tell(p.ID, game.T("<0> had not placed <1>, which you now find in this chest.", t.nameOf(recalled.Settler), recalled.Items))
		t.tell(recalled.Settler, game.T("<yellow>You had not placed <0>, which <1> may now take from a chest.", recalled.Items, t.nameOf(p.settler())))
	}
	t.open(p, window{Kind: chest, Chest: which})
	t.play(p, "minecraft:block.chest.open")
	return nil
}

// chestMenu has the chest in its top three rows, and what the player carries in the bottom two.
func (r *Room) chestMenu(p *person, s *rules.Settler) *menu.Menu {
	which := p.Window.Chest
	// A window is closed when its owner changes team, so the chest still opens.
	contents, _ := r.Game.Open(s.ID, which)
	m := &menu.Menu{Title: game.T("Team chest"), Rows: 6}
	r.listItems(m, 0, 3*menu.Width, &contents, game.T("Click to take one"), func(t matchTx, item rules.Item) error {
		return t.Game.Take(s.ID, which, item, 1)
	})
	m.Add(game.Button{Slot: 3*menu.Width + 3, Item: "minecraft:hopper", Name: game.T("<!italic><green>Take all that fits")},
		r.onClick(func(t matchTx) error { return t.takeAll(s, which, contents) }))
	m.Add(game.Button{Slot: 3*menu.Width + 5, Item: "minecraft:chest", Name: game.T("<!italic><green>Store all resources")},
		r.onClick(func(t matchTx) error { return t.storeResources(s, which) }))
	r.listItems(m, 4*menu.Width, 6*menu.Width, &s.Hands, game.T("You carry this. Click to store one"), func(t matchTx, item rules.Item) error {
		return t.Game.Store(s.ID, which, item, 1)
	})
	return m
}

// takeAll takes one of each kind in turn, so that what fits is a mix that can be built with.
func (t matchTx) takeAll(s *rules.Settler, which rules.Chest, contents rules.Items) error {
	if s.Room() == 0 {
		return rules.ErrHandsFull
	}
	for round := range slices.Max(contents[:]) {
		for item, count := range contents.All() {
			if s.Room() == 0 {
				return nil
			}
			if count <= round {
				continue
			}
			if err := t.Game.Take(s.ID, which, item, 1); err != nil {
				return err
			}
		}
	}
	return nil
}

func (t matchTx) storeResources(s *rules.Settler, which rules.Chest) error {
	carried := s.Hands
	for item, count := range carried.All() {
		if item.IsRaw() || item.IsRefined() {
			if err := t.Game.Store(s.ID, which, item, count); err != nil {
				return err
			}
		}
	}
	return nil
}
