package rules

import (
	"math/rand/v2"

	"github.com/parlormc/parlor/pkg/phrase"
)

// RecipeID names a recipe. The ids run from 0 up to [Recipes], in the order of a menu.
type RecipeID int

// The recipes that concern no single resource. See [Refine], [Sell] and [Buy] for the others.
const (
	MakeRoad RecipeID = iota
	MakeSettlement
	MakeCity
	MakeCard

	refining
	selling = refining + Resources
	buying  = selling + Resources
	// Recipes is how many there are.
	Recipes = int(buying + Resources)
)

// RupeePrice is how many rupees a sale brings, and how many a refined resource costs.
const RupeePrice = 2

// Refine returns the recipe that makes a refined resource of raw ones.
func Refine(r Resource) RecipeID { return refining + RecipeID(r) }

// Sell returns the recipe that makes rupees of a refined resource, at the team's rate.
func Sell(r Resource) RecipeID { return selling + RecipeID(r) }

// Buy returns the recipe that makes a refined resource of rupees.
func Buy(r Resource) RecipeID { return buying + RecipeID(r) }

// Recipe is one thing that can be crafted. None makes more items than it costs, so
// whatever is crafted fits in the hands that paid for it.
type Recipe struct {
	ID   RecipeID
	Cost Items
	// Product is [NoItem] for [MakeCard], whose product is drawn from the deck.
	Product Item
	Count   int
	// Workbench is whether it can be made only at one of the team's workbenches.
	Workbench bool
}

func (id RecipeID) String() string { return id.Phrase().String() }

// Phrase returns the recipe's title in a menu: "settlement", "refine plank", "sell wool".
func (id RecipeID) Phrase() *phrase.Phrase {
	if id < refining {
		return phrase.New([...]phrase.Word{"road", "settlement", "city", "development card"}[id])
	}
	n := id - refining
	return phrase.New([...]phrase.Word{"refine <0>", "sell <0>", "buy <0>"}[n/Resources], Resource(n%Resources).Refined())
}

// Missing returns the part of the cost that a settler does not carry.
func (r *Recipe) Missing(s *Settler) Items { return s.Hands.Lacks(r.Cost) }

// Recipe returns one recipe at a team's rates.
func (m *Match) Recipe(team Colour, id RecipeID) Recipe {
	recipe := Recipe{ID: id, Count: 1}
	switch r := Resource(id-refining) % Resources; {
	case id == MakeRoad:
		recipe.Product, recipe.Cost = Road, Items{Plank: 1, FiredBrick: 1}
	case id == MakeSettlement:
		recipe.Product, recipe.Cost = Settlement, Items{Plank: 1, FiredBrick: 1, Bread: 1, SpunWool: 1}
	case id == MakeCity:
		recipe.Product, recipe.Cost, recipe.Workbench = City, Items{Ingot: 3, Bread: 2}, true
	case id == MakeCard:
		recipe.Cost = Items{Ingot: 1, Bread: 1, SpunWool: 1}
	case id < selling:
		recipe.Product, recipe.Cost[r.Raw()], recipe.Workbench = r.Refined(), m.Config.RefineAmount, true
	case id < buying:
		recipe.Product, recipe.Cost[r.Refined()], recipe.Count = Rupee, m.Rate(team, r), RupeePrice
	default:
		recipe.Product, recipe.Cost[Rupee] = r.Refined(), RupeePrice
	}
	return recipe
}

// Rate returns how many of a refined resource a team pays for [RupeePrice] rupees:
// 4, or 3 with a building at a general port, or 2 with one at that resource's port.
func (m *Match) Rate(team Colour, r Resource) int {
	rate := 4
	for _, port := range &m.Layout.Ports {
		switch ends := port.Edge.Ends(); {
		case !m.hasBuilding(team, ends[0]) && !m.hasBuilding(team, ends[1]):
		case port.General:
			rate = 3
		case port.Resource == r:
			return 2
		}
	}
	return rate
}

// CanCraft returns the refusal that Craft would give, and changes nothing.
func (m *Match) CanCraft(id string, recipeID RecipeID, atWorkbench bool) error {
	s, err := m.actor(id)
	if err != nil {
		return err
	}
	if !within(recipeID, Recipes) {
		return phrase.New("there is no such recipe")
	}
	if recipeID == MakeCard && m.Deck.Cards() == 0 {
		return phrase.New("every development card has been drawn")
	}
	recipe := m.Recipe(s.Team, recipeID)
	if missing := recipe.Missing(s); missing.Total() > 0 {
		return phrase.New("that costs <0>: you still need <1>", recipe.Cost, missing)
	}
	if recipe.Workbench && !atWorkbench {
		return phrase.New("that needs a workbench: use the one in any of your team's settlements")
	}
	return nil
}

// Craft makes a recipe once from a settler's hands, and returns the item made.
// atWorkbench is whether they stand at one of their own team's.
func (m *Match) Craft(id string, recipeID RecipeID, atWorkbench bool, random *rand.Rand) (Item, error) {
	if err := m.CanCraft(id, recipeID, atWorkbench); err != nil {
		return NoItem, err
	}
	s := m.Settler(id)
	recipe := m.Recipe(s.Team, recipeID)
	if recipeID == MakeCard {
		recipe.Product = m.draw(random)
	}
	s.Hands.remove(recipe.Cost)
	s.Hands[recipe.Product] += recipe.Count
	m.tell(Crafted{By: s.by(), Recipe: recipeID, Product: recipe.Product, Count: recipe.Count})
	return recipe.Product, nil
}
