package selftest

// check is one line of the report. Its title and its complaints are in English, as a bug report is.
type check struct {
	id, title string
	// needs is an earlier check that must have passed.
	needs string
	// person says that the console can't make it.
	person bool
	// run returns nil for a pass, a [skipped] if the check could not be made, and otherwise what was wrong.
	run func(*session) error
}

// The checks that others refer to.
const (
	worldCheck     = "world"
	visitCheck     = "visit"
	overflowCheck  = "give"
	inventoryCheck = "inventory"
	restartCheck   = "restart"
)

// checks returns them in their order, up to the clearing up.
func checks() []check {
	const alone, person = false, true
	return []check{
		{worldCheck, "A world is made from its layers and its blueprint", "", alone, (*session).world},
		{"clock", "It is set to noon, and the main world's clock is left alone", worldCheck, alone, (*session).noon},
		{"blocks", "Blocks are drawn in layers, and stay", worldCheck, alone, (*session).blocks},
		{"renamed", "A block that Minecraft has renamed is drawn", worldCheck, alone, (*session).renamed},
		{"ground", "A board's ground is stamped, and drawn on", worldCheck, alone, (*session).ground},
		{"restore", "Terrain is put back and saved", worldCheck, alone, (*session).restore},
		{"colours", "Blocks have their colours on a lent map", worldCheck, alone, (*session).mapColors},
		{"commands", "The console runs a command, and Parlor's commands reach it", worldCheck, alone, (*session).commands},
		{"sign", "A sign is written on", worldCheck, alone, (*session).sign},
		{"contents", "Heads, banners, signs and chests are copied with what they hold", "commands", alone, (*session).contents},
		{"spill", "A chest that is replaced spills nothing", "commands", alone, (*session).spill},
		{"entities", "Entities are summoned and taken away", worldCheck, alone, (*session).entities},
		{"adopted", "A table's entity is made", worldCheck, alone, (*session).adopted},
		{"mark", "An entity's tag is noticed", "adopted", alone, (*session).mark},
		{"snapshot", "An entity is made again from the server's snapshot", "adopted", alone, (*session).snapshot},
		{"template", "A world is copied from a template, with its entities", "snapshot", alone, (*session).template},
		{"populator", "A world that is loaded with no generator gets its ground", "template", alone, (*session).populator},
		{"multiverse", "Parlor loads before Multiverse", "", alone, (*session).loadOrder},

		{"papi", "PlaceholderAPI gets Parlor's values", "", person, (*session).placeholders},
		{"lentmap", "A lent map shows the land", "", person, (*session).lentMap},
		{visitCheck, "A player is brought to a match, and their things are put away", worldCheck, person, (*session).visit},
		{"tokens", "They carry and wear the match's items", visitCheck, person, (*session).tokens},
		{"zone", "They are teleported, and a zone notices", visitCheck, person, (*session).zone},
		{"sidebar", "The sidebar shows", visitCheck, person, sight(sidebarSight)},
		{"banner", "The boss bar shows", visitCheck, person, sight(bannerSight)},
		{"names", "Names have their colours", visitCheck, person, sight(namesSight)},
		{"outline", "An outline shows", visitCheck, person, sight(outlineSight)},
		{"map", "A match's map shows its picture", visitCheck, person, sight(mapSight)},
		{"daylight", "A match is played at noon", visitCheck, person, sight(daylightSight)},
		{"lettering", "A sign can be read", visitCheck, person, sight(signSight)},
		{"pace", "Walking speed changes", visitCheck, person, sight(paceSight)},
		{"idle", "An idle player is noticed", visitCheck, person, (*session).idle},
		{"click", "A far click lands where the player looks", visitCheck, person, (*session).farClick},
		{"drop", "Dropping an item is no click", "click", person, (*session).drop},
		{"use", "Using an item is no click", "click", person, (*session).use},
		{"guard", "A guarded block can't be broken", visitCheck, person, (*session).guard},
		{"touch", "An entity can be clicked", visitCheck, person, (*session).touch},
		{"menu", "A menu's button can be clicked", visitCheck, person, (*session).menu},
		{"seat", "A seated player has their eyes 1.02 above the seat, aims and gets up", visitCheck, person, (*session).seat},
		{"policy", "Other commands work in a match only with the permission for it", visitCheck, person, (*session).policy},
		{"chat", "A match's chat stays in it", visitCheck, person, (*session).chat},
		{"death", "A player who dies comes back to the match, and drops nothing", visitCheck, person, (*session).death},
		{"obituary", "A match's death messages stay in it", "death", person, (*session).deathMessage},
		{"teammates", "Teammates are on the map, with their names", visitCheck, person, (*session).teammates},
		{overflowCheck, "What /give drops beside a full inventory is kept", visitCheck, person, (*session).overflow},
		{"notices", "The bridge's own notices are in the player's language", overflowCheck, person, (*session).notices},
		{inventoryCheck, "The operator's inventory survives the round trip", visitCheck, person, (*session).comeHome},
		{"logout", "Things are given back at a logout", inventoryCheck, person, (*session).logout},
		{restartCheck, "Things are given back when the server stops", inventoryCheck, person, (*session).restart},
	}
}

// lastChecks are made however the others ended.
func lastChecks() []check {
	return []check{
		{id: "removal", title: "The scratch worlds are deleted", run: (*session).removal},
		{id: "problems", title: "The bridge reported no part that it could not carry out", needs: worldCheck, run: (*session).problems},
	}
}
