package game

// IdleWatch has the room told, by [Idle], when a player stops playing and when they start again.
type IdleWatch struct {
	Player PlayerID `json:"player"`
	// Seconds is how long they must go without moving, looking round, clicking, chatting or
	// giving a command. Time in an outage does not count.
	Seconds int `json:"seconds"`
}

// PartKind implements [Part].
func (IdleWatch) PartKind() string { return "idlewatch" }

// Idle says whether the player of an [IdleWatch] is idle. It is sent when that changes, and
// again at each login, after every outage, and when the part is new.
type Idle struct {
	Player Player
	Idle   bool
}

func (Idle) event() {}
