package rules

import "github.com/parlormc/parlor/pkg/phrase"

// itemNames are in the order of the items.
var itemNames = [ItemKinds]struct {
	name  phrase.Word
	count phrase.Plural
}{
	{name: "nothing"},
	{"log", phrase.Plural{One: "1 log", Other: "<0> logs"}},
	{"clay ball", phrase.Plural{One: "1 clay ball", Other: "<0> clay balls"}},
	{"ore", phrase.Plural{One: "1 ore", Other: "<0> ore"}},
	{"wheat", phrase.Plural{One: "1 wheat", Other: "<0> wheat"}},
	{"fleece", phrase.Plural{One: "1 fleece", Other: "<0> fleeces"}},
	{"plank", phrase.Plural{One: "1 plank", Other: "<0> planks"}},
	{"brick", phrase.Plural{One: "1 brick", Other: "<0> bricks"}},
	{"ingot", phrase.Plural{One: "1 ingot", Other: "<0> ingots"}},
	{"bread", phrase.Plural{One: "1 bread", Other: "<0> bread"}},
	{"wool", phrase.Plural{One: "1 wool", Other: "<0> wool"}},
	{"rupee", phrase.Plural{One: "1 rupee", Other: "<0> rupees"}},
	{"road", phrase.Plural{One: "1 road", Other: "<0> roads"}},
	{"settlement", phrase.Plural{One: "1 settlement", Other: "<0> settlements"}},
	{"city", phrase.Plural{One: "1 city", Other: "<0> cities"}},
	{"knight card", phrase.Plural{One: "1 knight card", Other: "<0> knight cards"}},
	{"road building card", phrase.Plural{One: "1 road building card", Other: "<0> road building cards"}},
	{"year of plenty card", phrase.Plural{One: "1 year of plenty card", Other: "<0> year of plenty cards"}},
	{"monopoly card", phrase.Plural{One: "1 monopoly card", Other: "<0> monopoly cards"}},
	{"victory point card", phrase.Plural{One: "1 victory point card", Other: "<0> victory point cards"}},
	{"wooden axe", phrase.Plural{One: "1 wooden axe", Other: "<0> wooden axes"}},
	{"wooden shovel", phrase.Plural{One: "1 wooden shovel", Other: "<0> wooden shovels"}},
	{"wooden pickaxe", phrase.Plural{One: "1 wooden pickaxe", Other: "<0> wooden pickaxes"}},
	{"wooden hoe", phrase.Plural{One: "1 wooden hoe", Other: "<0> wooden hoes"}},
	{"dull shears", phrase.Plural{One: "1 dull shears", Other: "<0> dull shears"}},
	{"wooden sword", phrase.Plural{One: "1 wooden sword", Other: "<0> wooden swords"}},
	{"stone axe", phrase.Plural{One: "1 stone axe", Other: "<0> stone axes"}},
	{"stone shovel", phrase.Plural{One: "1 stone shovel", Other: "<0> stone shovels"}},
	{"stone pickaxe", phrase.Plural{One: "1 stone pickaxe", Other: "<0> stone pickaxes"}},
	{"stone hoe", phrase.Plural{One: "1 stone hoe", Other: "<0> stone hoes"}},
	{"sharp shears", phrase.Plural{One: "1 sharp shears", Other: "<0> sharp shears"}},
	{"stone sword", phrase.Plural{One: "1 stone sword", Other: "<0> stone swords"}},
	{"iron axe", phrase.Plural{One: "1 iron axe", Other: "<0> iron axes"}},
	{"iron shovel", phrase.Plural{One: "1 iron shovel", Other: "<0> iron shovels"}},
	{"iron pickaxe", phrase.Plural{One: "1 iron pickaxe", Other: "<0> iron pickaxes"}},
	{"iron hoe", phrase.Plural{One: "1 iron hoe", Other: "<0> iron hoes"}},
	{"iron shears", phrase.Plural{One: "1 iron shears", Other: "<0> iron shears"}},
	{"iron sword", phrase.Plural{One: "1 iron sword", Other: "<0> iron swords"}},
	{"iron helmet", phrase.Plural{One: "1 iron helmet", Other: "<0> iron helmets"}},
	{"golden helmet", phrase.Plural{One: "1 golden helmet", Other: "<0> golden helmets"}},
	{"iron boots", phrase.Plural{One: "1 iron boots", Other: "<0> iron boots"}},
	{"golden boots", phrase.Plural{One: "1 golden boots", Other: "<0> golden boots"}},
	{"wet fish", phrase.Plural{One: "1 wet fish", Other: "<0> wet fish"}},
	{"soup bone", phrase.Plural{One: "1 soup bone", Other: "<0> soup bones"}},
	{"shepherd's crook", phrase.Plural{One: "1 shepherd's crook", Other: "<0> shepherd's crooks"}},
}

func (i Item) String() string { return i.Phrase().String() }

// Phrase returns the name that a player reads: "clay ball", "knight card".
func (i Item) Phrase() *phrase.Phrase { return phrase.New(itemNames[i].name) }

// Count returns a number of the item in words: "1 plank", "3 planks", "2 wool".
func (i Item) Count(n int) *phrase.Phrase { return itemNames[i].count.Of(n, n) }
