package rewards_test

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game/rewards"
)

func TestALimitCountsEachKeyForOneDay(t *testing.T) {
	evening := time.Date(2030, 1, 1, 23, 0, 0, 0, time.UTC)
	var saved []byte
	for i, step := range []struct {
		later time.Duration
		key   string
		most  int
		want  bool
	}{
		{0, rewards.PairKey("ann", "bob"), 2, true},
		{0, rewards.PairKey("bob", "ann"), 2, true},
		{0, rewards.PairKey("ann", "bob"), 2, false},
		{0, rewards.PairKey("ann", "cat"), 2, true},
		{0, rewards.PairKey("ann", "bob"), 0, true},
		{59 * time.Minute, rewards.PairKey("ann", "bob"), 2, false},
		{time.Hour, rewards.PairKey("ann", "bob"), 2, true},
	} {
		var limit rewards.Limit
		_ = json.Unmarshal(saved, &limit)
		if got := limit.Allow(evening.Add(step.later), step.key, step.most); got != step.want {
			t.Errorf("step %d is allowed: %v", i, got)
		}
		saved, _ = json.Marshal(limit)
	}
}

func TestALimitStaysSmall(t *testing.T) {
	var limit rewards.Limit
	now := time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)
	for i := range 20_000 {
		limit.Allow(now, fmt.Sprint(i), 2)
	}
	if saved, _ := json.Marshal(limit); len(saved) > 200<<10 || !limit.Allow(now, "0", 2) || limit.Allow(now, "new", 2) {
		t.Errorf("a full limit takes %d bytes, or counts the wrong keys", len(saved))
	}
}
