package match

import "time"

// idleAfter returns how long a player may do nothing before they count as idle, or 0 for no limit.
func (*Room) idleAfter() time.Duration { return 0 }
