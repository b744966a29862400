package store

import (
	"fmt"
	"testing"
)

func TestEachResultIsKeptOnceAndSharedByServers(t *testing.T) {
	conn := startNATS(t)
	one, _ := open(t, conn, "one")
	other, _ := open(t, conn, "other")
	want := func(s *Store, topic, want string) {
		t.Helper()
		results, err := s.Results(topic)
		check(t, err)
		if got := fmt.Sprintf("%s", results); got != want {
			t.Errorf("%s has %s, want %s", topic, got, want)
		}
	}
	want(one, "wins", "[]")

	check(t, one.AddResult("wins", "b-1", []byte("1")))
	check(t, one.AddResult("wins", "b-1", []byte("1")))
	want(one, "wins", "[1]")
	check(t, other.AddResult("draws", "b-1", []byte("2")))
	check(t, other.AddResult("wins", "a-1", []byte("3")))
	restarted, _ := open(t, conn, "one")
	check(t, restarted.AddResult("wins", "b-1", []byte("1")))

	for _, s := range []*Store{one, other, restarted} {
		want(s, "wins", "[1 3]")
		want(s, "draws", "[2]")
	}
}
