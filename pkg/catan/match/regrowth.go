package match

import (
	"maps"
	"path"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/voxel"
)

// maxMined bounds a match's state. Beyond it, the oldest mined block grows back early.
const maxMined = 256

// land is how the island differs from its blueprint, apart from what is built on it.
type land struct {
	Mined []minedBlock `json:"scars,omitempty"`
	// Shorn has, by a sheep's key, when its fleece is back.
	Shorn map[string]time.Duration `json:"shorn,omitempty"`
	// Mobs says which of the robber's mobs are alive.
	Mobs []bool `json:"mobs,omitempty"`
}

// minedBlock is a block that was harvested or dug away, until it grows back.
type minedBlock struct {
	Pos   voxel.Pos     `json:"pos"`
	Until time.Duration `json:"until"`
}

// regrowthAt rounds to the second, so that things taken together come back in one write.
func (t matchTx) regrowthAt() time.Duration {
	return (t.now + t.options().RegrowTime).Round(time.Second)
}

func (l *land) mine(pos voxel.Pos, until time.Duration) {
	l.Mined = append(l.Mined[max(0, len(l.Mined)+1-maxMined):], minedBlock{pos, until})
}

func (l *land) isMined(pos voxel.Pos) bool {
	return slices.ContainsFunc(l.Mined, func(s minedBlock) bool { return s.Pos == pos })
}

func (l *land) shear(sheep string, until time.Duration) {
	if l.Shorn == nil {
		l.Shorn = map[string]time.Duration{}
	}
	l.Shorn[sheep] = until
}

// nextRegrowth returns when something next grows back, or latest if nothing does before.
func (l *land) nextRegrowth(latest time.Duration) time.Duration {
	for _, s := range l.Mined {
		latest = min(latest, s.Until)
	}
	for _, until := range l.Shorn {
		latest = min(latest, until)
	}
	return latest
}

func (l *land) regrow(now time.Duration) {
	l.Mined = slices.DeleteFunc(l.Mined, func(s minedBlock) bool { return s.Until <= now })
	maps.DeleteFunc(l.Shorn, func(_ string, until time.Duration) bool { return until <= now })
}

// respawnMobs brings the robber's mobs back to their number.
func (l *land) respawnMobs(mobs int) { l.Mobs = slices.Repeat([]bool{true}, mobs) }

func (l *land) mobsAlive() (n int) {
	for _, alive := range l.Mobs {
		if alive {
			n++
		}
	}
	return n
}

func (l *land) killMob(key string) {
	// A mob's key ends with its hex, so that it is a new mob when the robber moves.
	if i, ok := numbered(path.Dir(key), "mob"); ok && i < len(l.Mobs) {
		l.Mobs[i] = false
	}
}
