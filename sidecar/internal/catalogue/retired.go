package catalogue

import "strings"

// retired has the messages of 0.1.0 whose edits are not carried over, each with those that are now said in its place.
var retired = map[string][]string{
	// The old words would be false: such games are now adjourned, and removing a created table takes it away.
	"<yellow><0> has not been back since the restart, so the clocks are stopped. Wait, or leave with no result. <1>": {
		"<yellow><0> is offline, so the clocks are stopped. Wait, or finish another time. <1>",
		"<yellow><0> is offline, so the clocks are stopped. They have up to <1> to come back.",
	},
	"<gold><0> has not come back, so the game is called off with no result.": {
		"<0> has not come back.",
		"The game is adjourned.",
	},
	"<yellow><0> and <1> are playing on it. Their game would end without a result, and count for nothing.": {
		"<yellow><0> and <1> are playing on it. Their game would be adjourned, or aborted if it has only just begun.",
	},
	"<gold>An operator has deleted the board <0>. The game ends without a result.": {
		"An operator has deleted the board <0>.",
		"The game is adjourned.",
	},
	"Leave a table as it was built, and unprotected": {
		"Take a created table away, or give an adopted one back to its builder",
	},

	// The new message also serves another game, command or item, of which the old words would be false.
	"Show the best ratings":      {"Show the best players"},
	"Show who has won most":      {"Show the best players"},
	"Show a rating and a record": {"Show a player's record"},
	"[board] [white|black]":      {"[white|black] [clock]... [board] [unrated]"},
	"<0> has not finished a game of chess here. Ratings start at <1>.": {
		"<0> has not finished a game of <1> here.",
		"You have not finished a game of <0> here yet.",
	},
	"Take a tool from the <gold>chest</gold> in your hut. Click the door to go in": {
		"Take <0> from the <gold>chest</gold> in your hut",
	},
	"Resources are waiting in your team's <gold>chests</gold>": {"Take <0> from the <gold>chest</gold> in your hut"},

	// The new message lacks some of the old one's arguments.
	"<0> plays <1>. <2>": {"You play <0>. <1>"},
	"<gold><0>.</gold> <1> - <2> <3> <gray>(<4>, <5>)</gray> <6>":                 {"<0> - <1> <2> <gray>(<3>, <4>)</gray>"},
	"Harvest logs, clay, iron ore, wheat or sheep: <0> of a kind refine into one": {"For a <0>, harvest <1> in the <2>"},
	"<yellow>Nothing this time: a <0>% chance by hand. Better with: <1>.":         {"<0> <gray>(quicker with a <1>)"},
	"<yellow>Nothing this time: a <0>% chance with your <1>. Try again.": {
		"<green><0></green><dark_gray><1></dark_gray> <yellow><2> <3>%",
	},

	// Nothing is said in its place.
	"Build roads to a free <aqua>diamond block</aqua> for your settlement": {},
}

// whyNotShown is for an edit of a message that this version lacks.
func whyNotShown(stock string) string {
	switch now, isRetired := retired[stock]; {
	case !isRetired:
		return "this version has no message with this stock wording; move the text to the entry that replaced it, and remove this one"
	case len(now) == 0:
		return "your text is no longer shown, because Parlor no longer says this; remove this entry"
	default:
		return `your text is no longer shown, because Parlor now says something else here; remove this entry, and reword "` +
			strings.Join(now, `" and "`) + `" if you wish`
	}
}
