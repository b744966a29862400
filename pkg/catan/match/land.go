package match

import (
	"maps"
	"path"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/voxel"
)

// maxScars bounds a match's state. One more, and the oldest grows back early.
const maxScars = 256

// land is how the island differs from its blueprint, apart from what is built on it.
type land struct {
	Scars []scar `json:"scars,omitempty"`
	// Shorn has, by a sheep's key, when its fleece is back.
	Shorn map[string]time.Duration `json:"shorn,omitempty"`
	// Mobs says which of the robber's mobs are alive.
	Mobs []bool `json:"mobs,omitempty"`
}

// scar is a block that was harvested or dug away, until it grows back.
type scar struct {
	Pos   voxel.Pos     `json:"pos"`
	Until time.Duration `json:"until"`
}

// regrowthAt rounds to the second, so that things taken together come back in one write.
func (t turn) regrowthAt() time.Duration { return (t.now + t.options.RegrowTime).Round(time.Second) }

func (l *land) wound(pos voxel.Pos, until time.Duration) {
	l.Scars = append(l.Scars[max(0, len(l.Scars)+1-maxScars):], scar{pos, until})
}

func (l *land) isScarred(pos voxel.Pos) bool {
	return slices.ContainsFunc(l.Scars, func(s scar) bool { return s.Pos == pos })
}

func (l *land) shear(sheep string, until time.Duration) {
	if l.Shorn == nil {
		l.Shorn = map[string]time.Duration{}
	}
	l.Shorn[sheep] = until
}

// nextRegrowth returns when something next grows back, or latest if nothing does before.
func (l *land) nextRegrowth(latest time.Duration) time.Duration {
	for _, s := range l.Scars {
		latest = min(latest, s.Until)
	}
	for _, until := range l.Shorn {
		latest = min(latest, until)
	}
	return latest
}

func (l *land) regrow(now time.Duration) {
	l.Scars = slices.DeleteFunc(l.Scars, func(s scar) bool { return s.Until <= now })
	maps.DeleteFunc(l.Shorn, func(_ string, until time.Duration) bool { return until <= now })
}

// haunt brings the robber's mobs back to their number.
func (l *land) haunt(mobs int) { l.Mobs = slices.Repeat([]bool{true}, mobs) }

func (l *land) slay(key string) {
	// A mob's key ends with its hex, so that it is a new mob when the robber moves.
	if i, ok := numbered(path.Dir(key), "mob"); ok && i < len(l.Mobs) {
		l.Mobs[i] = false
	}
}
