package rewards

import (
	"crypto/sha256"
	"encoding/base64"
	"time"

	"github.com/parlormc/parlor/pkg/game"
)

// maxLimitKeys keeps a [Limit] under about 170 KiB.
const maxLimitKeys = 10_000

// Limit counts how often things have happened today, so that rewards can't be
// farmed. A room keeps it among its saved fields. The zero value is ready to use.
type Limit struct {
	// Day is the date that Counts is for.
	Day string `json:"day,omitempty"`
	// Counts is by a short hash of each key.
	Counts map[string]int `json:"counts,omitempty"`
}

// Allow reports whether a key has been allowed fewer than most times on the
// calendar day of now, and counts this time if so. A most of 0 means no limit.
// Once it has counted 10,000 different keys, it allows no others until the next day.
func (l *Limit) Allow(now time.Time, key string, most int) bool {
	if day := now.Format(time.DateOnly); day != l.Day {
		*l = Limit{Day: day}
	}
	if most == 0 {
		return true
	}
	sum := sha256.Sum256([]byte(key))
	key = base64.RawURLEncoding.EncodeToString(sum[:9])
	count := l.Counts[key]
	if count >= most || count == 0 && len(l.Counts) >= maxLimitKeys {
		return false
	}
	if l.Counts == nil {
		l.Counts = map[string]int{}
	}
	l.Counts[key]++
	return true
}

// PairKey returns the key of two players for a [Limit], which is the same in either order.
func PairKey(a, b game.PlayerID) string { return string(min(a, b) + "/" + max(a, b)) }
