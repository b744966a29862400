package catalogue

// successor is a message that says what one of 0.1.0 did, with the same meaning for each placeholder.
type successor struct {
	stock string
	// gained is what the message has at its end since, and follows the owner's words.
	gained string
}

// reworded carries the owner's edits over, by the stock wording of 0.1.0. A message whose
// facts or placeholders have changed is not here, since the old words would mislead.
var reworded = map[string][]successor{
	"Starting a match with <0> player(s).": {
		{stock: "Starting a match with 1 player."}, {stock: "Starting a match with <0> players."},
	},
	"<gold>To play Settlers, type <click:suggest_command:'/set.q'><u>/set.q</u></click>.": {
		{"<gold>To play Settlers, type <click:suggest_command:'/set.q'><u>/set.q</u></click>.</gold> <0>", "<reset> <0>"},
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
		{"<gray>Thanks for playing. /set.q queues for another match.</gray> <0>", "<reset> <0>"},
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
		{"<0> is not a side, a clock or a board. Write white or black, a clock such as 10 or 5+3, or a board's name. <1>", " <1>"},
	},
	"<yellow>Problems in messages.txt: <0>. /parlor reload lists them.": {
		{stock: "<yellow>Problems with messages: <0>. /parlor reload lists them."},
	},
}
