package search

import "testing"

func TestTableKeepsDeepEntriesUntilTheyAreOld(t *testing.T) {
	table := newTable(0)
	// All these keys have the same bucket.
	key := func(n int) uint64 { return uint64(n) << 48 }
	table.store(key(1), 7, 50, 0, 9, 0, exact, false)
	for n := 2; n < 10; n++ {
		if table.store(key(n), 0, n, 0, 0, 0, atMost, false); int(table.find(key(n), 0).score) != n {
			t.Fatalf("entry %d was not stored", n)
		}
	}
	if got := table.find(key(1), 0); got.move != 7 || got.score != 50 || got.bound() != exact {
		t.Errorf("the deep entry became %+v", got)
	}
	for n := 10; n < 20; n++ {
		table.age += ageStep
		table.store(key(n), 0, n, 0, 0, 0, atMost, false)
	}
	if got := table.find(key(1), 0); got != (entry{}) {
		t.Errorf("%+v outlived ten searches", got)
	}
}
