package match

import (
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/menu"
)

// Craft opens the crafting menu, as it is away from a workbench.
func (r *Room) Craft(tx game.Tx, id game.PlayerID) error {
	return r.act(tx, func(t matchTx) error {
		p, _, err := t.player(id)
		if err == nil {
			t.open(p, window{Kind: crafting})
		}
		return err
	})
}

// craftingMenu has the pieces in its first row, then a row each for refining, selling and buying.
func (r *Room) craftingMenu(p *person, s *rules.Settler) *menu.Menu {
	m := &menu.Menu{Title: game.T("Crafting"), Rows: 4}
	if p.Window.Workbench {
		m.Title = game.T("Workbench")
	}
	for i, id := range []rules.RecipeID{rules.MakeRoad, rules.MakeSettlement, rules.MakeCity, rules.MakeCard} {
		r.addRecipe(m, p, s, 1+2*i, id)
	}
	for row, recipe := range []func(rules.Resource) rules.RecipeID{rules.Refine, rules.Sell, rules.Buy} {
		for resource := range rules.Resource(rules.Resources) {
			r.addRecipe(m, p, s, (row+1)*menu.Width+2+int(resource), recipe(resource))
		}
	}
	return m
}

func (r *Room) addRecipe(m *menu.Menu, p *person, s *rules.Settler, slot int, id rules.RecipeID) {
	recipe, atWorkbench := r.Game.Recipe(s.Team, id), p.Window.Workbench
	button := game.Button{
		Slot: slot, Item: "minecraft:paper", Count: recipe.Count,
		Name: game.T("<!italic><green><0>", game.Capital(id)),
		Lore: []game.Text{lore(game.T("Costs <0>", recipe.Cost))},
	}
	if recipe.Product != rules.NoItem {
		button.Item = minecraftItem(recipe.Product)
		button.Lore = append(button.Lore, lore(game.T("Gives <0>", recipe.Product.Count(recipe.Count))))
	}
	if err := r.Game.CanCraft(s.ID, id, atWorkbench); err != nil {
		button.Name = game.T("<!italic><red><0>", game.Capital(id))
		missing := recipe.Missing(s)
		if missing.Total() > 0 {
			button.Lore = append(button.Lore, lore(game.T("<red>Missing <0>", missing)))
		}
		if recipe.Workbench && !atWorkbench {
			button.Lore = append(button.Lore, lore(game.T("<red>Needs the workbench in your hut")))
		} else if missing.Total() == 0 {
			button.Lore = append(button.Lore, lore(game.T("<red><0>", game.Capital(err))))
		}
	}
	m.Add(button, r.onClick(func(t matchTx) error {
		_, err := t.Game.Craft(s.ID, id, atWorkbench, t.tx.Rand())
		return err
	}))
}
