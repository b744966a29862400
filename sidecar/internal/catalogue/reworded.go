package catalogue

import (
	"cmp"

	"github.com/parlormc/parlor/internal/po"
)

// successor is a message that says what one of 0.1.0 did, in the same situation.
type successor struct {
	stock string
	// gained is what the message has at its end since, and follows the owner's words.
	gained string
	// moved has what stands for each old placeholder that has changed.
	moved map[string]string
	// name is the message that was the old one's only argument, and is now part of the stock.
	// An edit of either is carried over.
	name string
}

// renumber returns the owner's words with the successor's placeholders.
func (s successor) renumber(own string) string {
	return po.Slot.ReplaceAllStringFunc(own, func(slot string) string { return cmp.Or(s.moved[slot], slot) })
}

// naming returns a successor for each name, which has it between the same words.
func naming(before, after string, names ...string) (all []successor) {
	for _, name := range names {
		all = append(all, successor{stock: before + name + after, name: name})
	}
	return all
}

// reworded carries the owner's edits over, by the stock wording of 0.1.0. A message whose
// old words would mislead is in [retired] instead.
var reworded = map[string][]successor{
	"Starting a match with <0> player(s).": {
		{stock: "Starting a match with 1 player."}, {stock: "Starting a match with <0> players."},
	},
	"<gold>To play Settlers, type <click:suggest_command:'/set.q'><u>/set.q</u></click>.": {
		{stock: "<gold>To play Settlers, type <click:suggest_command:'/set.q'><u>/set.q</u></click>.</gold> <0>", gained: "<reset> <0>"},
	},
	"All <0> match worlds are in use. Wait, use /set.stop, or raise max_worlds.": {
		{stock: "No match world is free, of the <0> that max_worlds allows. Wait, use /set.stop, or raise it."},
	},
	"<yellow>Every island is in use. Your match starts when one ends.": {
		{stock: "<yellow>Every island is in use. Your match starts when one is free, and the sidebar shows your place."},
	},
	"Your hands are full: craft something, or store it in a <gold>chest</gold>": {
		{stock: "Your hands are full: store something in a <gold>chest</gold>"},
	},
	"<gray>Thanks for playing. /set.q queues for another match.": {
		{stock: "<gray>Thanks for playing. /set.q queues for another match.</gray> <0>", gained: "<reset> <0>"},
	},
	"<green>+<0></green> <gray>(you have <1>, and <2> refine into <3>)": {
		{stock: "<green>+<0></green> <gray>(you have <1>; <3> takes <2>)"},
	},
	"<red>You carried more than <0> refined resources, and lose <1>.": {
		{stock: "<red>You carried more refined resources than the safe <0>, and lose <1>."},
	},
	"You are watching. /set.leave takes you back": {
		{stock: "You are watching, and players can't see or hear you. /set.leave takes you back"},
	},
	"Wait <0> more seconds before using that again.": {{stock: "Wait <0> s before using that again."}},
	"<gold><0></gold>: <1>, <2> minutes in":          {{stock: "<gold><0></gold>: <1>, <2> min in"}},
	"<gold>An operator has deleted the board <0>.":   {{stock: "An operator has deleted the board <0>."}},
	"<gold>An operator has removed the table <0>.":   {{stock: "An operator has removed the table <0>."}},
	"Every board is in use. /chess list shows who is playing, and who wants an opponent.": {
		{stock: "Every board is in use. /chess list shows who is playing, and /chess play queues for the next one."},
	},
	"<0> free board(s), such as <1>. <2>": {
		{stock: "<0> board is free: <1>. <2>"}, {stock: "<0> boards are free, such as <1>. <2>"},
		{stock: "The board <0> is free. <1>", moved: map[string]string{"<0>": "1", "<1>": "<0>", "<2>": "<1>"}},
	},
	"<yellow>This board would replace <0> built or raised block(s), such as the <1> at <2>. Its outline runs from <3> to <4>.": {
		{stock: "<yellow>This board would replace <0> built or raised block, the <1> at <2>. Its outline runs from <3> to <4>."},
		{stock: "<yellow>This board would replace <0> built or raised blocks, such as the <1> at <2>. Its outline runs from <3> to <4>."},
	},
	"<green>Reloaded <0> board style(s).": {{stock: "<green>Reloaded the styles. Board styles without mistakes: <0>."}},
	"<yellow>There are <0> more. The command parlor styles check lists them all.": {
		{stock: "<yellow>Problems left out here: <0>. The command parlor styles check lists them all."},
	},
	"There are no chess tables. To make one, set pieces on a chequered plate and put up a sign beside it that reads [ChessTable], with a name on the second line.": {
		{stock: `There are no chess tables. Put one down with /chess table create \<name>. ` +
			"Or set pieces of your own on a chequered plate, and put up a sign beside it that reads [ChessTable], with a name on the second line."},
	},
	"<0> is not a side, a clock or a board. Write white or black, a clock such as 10 or 5+3, or a board's name.": {
		{stock: "<0> is not a side, a clock or a board. Write white or black, a clock such as 10 or 5+3, or a board's name. <1>", gained: " <1>"},
	},
	"<yellow>Problems in messages.txt: <0>. /parlor reload lists them.": {
		{stock: "<yellow>Problems with messages: <0>. /parlor reload lists them."},
	},
	"<yellow>Changes under sidecar: and nats: wait for the sidecar's next start.": {
		{stock: "<yellow>Changes under sidecar: and nats:, and to web.listen, wait for the sidecar's next start."},
	},
	"<gold><0> has not come back. <1> wins as <2>, <3>.": {{stock: "<gold><0> has abandoned the game. <1> wins as <2>, <3>."}},
	"No board is free.": {{stock: "No board is free. /chess play finds you an opponent, or queues for the next board."}},
	"<yellow>Right-click your chair to play on. <0>": {{
		stock: "<yellow>Right-click your chair within <0> to play on, or you give up the game. <1>",
		moved: map[string]string{"<0>": "<1>"}, gained: "<reset> <yellow>(<0>)",
	}},
	"<gray>Waiting for an island": {{stock: "<gray>Every island is in use"}},
	"Run inland, and right-click a <aqua>diamond block</aqua> with your settlement": {
		{stock: "Find a corner with good numbers, and use your settlement on its <aqua>diamond block</aqua>"},
	},
	"You can craft a city at the <gold>workbench</gold> in your hut": {
		{stock: "You can craft a <0> at the <gold>workbench</gold> in your hut"},
	},
	"You can craft something: right-click with your <gold>book</gold>": {
		{stock: "You can craft a <0>: right-click with your <gold>book</gold>"},
	},
	"Refine what you harvested at the <gold>workbench</gold> in your hut": {
		{stock: "Refine <0> at the <gold>workbench</gold> in your hut"},
	},

	// The help of commands.
	"Get a map of the island":               {{stock: "Get a map of the world that you are in"}},
	"Show the queue and the matches":        {{stock: "Show the queues and the matches"}},
	"Start a match with the queue as it is": {{stock: "Start a match with a queue as it is"}},
	"[player|draw|takeback]":                {{stock: "[player|draw|takeback|adjourn]"}},
	"[clock]":                               {{stock: "[clock]...", gained: "..."}},
	`\<move>`:                               {{stock: `\<move>...`, gained: "..."}},
	"[white|black] [clock] [board]":         {{stock: "[white|black] [clock]... [board] [unrated]", gained: " [unrated]"}},
	"[level] [white|black] [clock] [board]": {
		{stock: "[level] [white|black] [clock]... [board] [unrated]", gained: " [unrated]"},
	},
	`\<player> [white|black] [clock] [board]`: {
		{stock: `\<player> [white|black] [clock]... [board] [unrated]`, gained: " [unrated]"},
	},

	// These are now one message for each name.
	"<b><0> clock": naming("<b>", " clock", "White", "Black"),
	"<0> to move":  naming("", " to move", "White", "Black"),
	"<0> won":      naming("", " won", "White", "Black"),
	"<0> offers":   naming("", " offers", "White", "Black"),
	"<0> asks for": naming("", " asks for", "White", "Black"),
	"1 <0>": naming("1 ", "",
		"log", "clay ball", "ore", "wheat", "fleece", "plank", "brick", "ingot", "bread", "wool", "rupee", "road", "settlement",
		"city", "knight card", "road building card", "year of plenty card", "monopoly card", "victory point card", "wooden axe",
		"wooden shovel", "wooden pickaxe", "wooden hoe", "dull shears", "wooden sword", "stone axe", "stone shovel", "stone pickaxe",
		"stone hoe", "sharp shears", "stone sword", "iron axe", "iron shovel", "iron pickaxe", "iron hoe", "iron shears",
		"iron sword", "iron helmet", "golden helmet", "iron boots", "golden boots", "wet fish", "soup bone", "shepherd's crook",
	),

	// These are now plurals, whose singulars have the same arguments.
	"The clock is <0>, which starts with <1> each for <2> moves.": {
		{stock: "The clock is <0>, which starts with <1> each for the first move."},
	},
	"rank <0>, <1>, covers <2> squares and needs 8": {{stock: "rank <0>, <1>, covers one square and needs 8"}},
	"it has <0> phases, and <1> is the most":        {{stock: "it has <0> phase, and <1> is the most"}},
	"<gold>The match starts in <0> seconds.":        {{stock: "<gold>The match starts in a second."}},
	"<gold>Team <0> takes the <1> with <2>, for <3> points.": {
		{stock: "<gold>Team <0> takes the <1> with <2>, for <3> point."},
	},
	"An offer can hold <0> kinds of item. Trade the rest afterwards.": {
		{stock: "An offer can hold <0> kind of item. Trade the rest afterwards."},
	},
	"<0>: <1> points <gray>(<2>)":               {{stock: "<0>: <1> point <gray>(<2>)"}},
	"<gold>No team can still reach <0> points.": {{stock: "<gold>No team can still reach <0> point."}},
	"<gold>Team <0> wins with <1> points":       {{stock: "<gold>Team <0> wins with <1> point"}},
	"You are on team <0>. The first team to <1> points wins. The bar at the top says what to do next, and /set.help lists the commands.": {
		{stock: "You are on team <0>. The first team to <1> point wins. The bar at the top says what to do next, and /set.help lists the commands."},
	},
}
