package rules

import "github.com/parlormc/parlor/pkg/phrase"

// itemNames are in the order of the items.
var itemNames = [ItemKinds]struct{ one, many phrase.Word }{
	{one: "nothing"},
	{"log", "<0> logs"}, {"clay ball", "<0> clay balls"}, {"ore", "<0> ore"}, {"wheat", "<0> wheat"}, {"fleece", "<0> fleeces"},
	{"plank", "<0> planks"}, {"brick", "<0> bricks"}, {"ingot", "<0> ingots"}, {"bread", "<0> bread"}, {"wool", "<0> wool"},
	{"rupee", "<0> rupees"}, {"road", "<0> roads"}, {"settlement", "<0> settlements"}, {"city", "<0> cities"},
	{"knight card", "<0> knight cards"}, {"road building card", "<0> road building cards"}, {"year of plenty card", "<0> year of plenty cards"},
	{"monopoly card", "<0> monopoly cards"}, {"victory point card", "<0> victory point cards"},
	{"wooden axe", "<0> wooden axes"}, {"wooden shovel", "<0> wooden shovels"}, {"wooden pickaxe", "<0> wooden pickaxes"},
	{"wooden hoe", "<0> wooden hoes"}, {"dull shears", "<0> dull shears"}, {"wooden sword", "<0> wooden swords"},
	{"stone axe", "<0> stone axes"}, {"stone shovel", "<0> stone shovels"}, {"stone pickaxe", "<0> stone pickaxes"},
	{"stone hoe", "<0> stone hoes"}, {"sharp shears", "<0> sharp shears"}, {"stone sword", "<0> stone swords"},
	{"iron axe", "<0> iron axes"}, {"iron shovel", "<0> iron shovels"}, {"iron pickaxe", "<0> iron pickaxes"},
	{"iron hoe", "<0> iron hoes"}, {"iron shears", "<0> iron shears"}, {"iron sword", "<0> iron swords"},
	{"iron helmet", "<0> iron helmets"}, {"golden helmet", "<0> golden helmets"}, {"iron boots", "<0> iron boots"}, {"golden boots", "<0> golden boots"},
	{"wet fish", "<0> wet fish"}, {"soup bone", "<0> soup bones"}, {"shepherd's crook", "<0> shepherd's crooks"},
}

func (i Item) String() string { return i.Phrase().String() }

// Phrase returns the name that a player reads: "clay ball", "knight card".
func (i Item) Phrase() *phrase.Phrase { return phrase.New(itemNames[i].one) }

// Count returns a number of the item in words: "1 plank", "3 planks", "2 wool".
func (i Item) Count(n int) *phrase.Phrase {
	if n == 1 {
		return phrase.New("1 <0>", i)
	}
	return phrase.New(itemNames[i].many, n)
}
