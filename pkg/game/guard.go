package game

// Action is something that a [Guard] can allow or deny.
type Action string

// The actions.
const (
	// Break is a player taking a block away. Denying it also denies each use
	// that alters a block, such as rewriting a sign or trampling a field.
	Break Action = "break"
	// Build is a player putting down a block, a fluid, fire or an entity.
	Build Action = "place"
	// Use is a player working a block, as by opening, tilling or trampling it.
	Use Action = "use"
	// Change is anything else that alters a block: fire, fluids, explosions,
	// pistons, growth, decay or mobs.
	Change Action = "change"
	// Spawn is a creature appearing.
	Spawn Action = "spawn"
	// Drop is a player throwing a token away. It never happens, but can be relayed.
	Drop Action = "drop"
)

// Guard says what may happen in a region, to operators too. The server enforces
// it by itself, also while the sidecar is down.
type Guard struct {
	Region
	// Of the guards that name an action at a block, the one of highest Priority
	// decides. A denial wins a tie.
	Priority int      `json:"priority"`
	Allow    []Action `json:"allow,omitempty"`
	Deny     []Action `json:"deny,omitempty"`
	// Relay denies [Break], [Use] or [Drop] and tells the room, by an [Attempt].
	// A relayed Use is any right-click, so it comes before anything is built.
	Relay []Action `json:"relay,omitempty"`
	// Entities are the UUIDs of entities that nothing may harm, move or use. If the
	// guard relays [Use], a click on one is an attempt at the block where it is.
	Entities []string `json:"entities,omitempty"`
	// Exempt is a declared permission whose holders this guard passes over.
	Exempt string `json:"exempt,omitempty"`
	// Notice is shown to a player who is refused.
	Notice Text `json:"notice,omitzero"`
}

// PartKind implements [Part].
func (Guard) PartKind() string { return "guard" }
