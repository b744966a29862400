package main

import (
	"os"
	"testing"
)

func TestTheNoticesNameWhatIsLinked(t *testing.T) {
	want, err := notices()
	if err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile("../../NOTICES.txt"); string(got) != want {
		t.Errorf("NOTICES.txt is out of date (%v); run make notices", err)
	}
}
