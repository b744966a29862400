package game

// Errand is something for the server to do at most once, such as paying a
// reward. The room describes it, under a key that it never uses again, until it
// hears [Done]. One that a crash leaves in doubt is shown to operators and not repeated.
type Errand struct {
	// Command is run by the console. It has no slash, and must hold nothing that a player typed.
	Command string `json:"command,omitempty"`
	// Player, if set, makes it wait while that player is offline, or has their own things
	// put away by a [Visit], since any item that they were given would be lost.
	Player PlayerID `json:"player,omitempty"`
	// Event names an event for other plugins, which carries Data.
	Event string            `json:"event,omitempty"`
	Data  map[string]string `json:"data,omitempty"`
}

// PartKind implements [Part].
func (Errand) PartKind() string { return "errand" }
