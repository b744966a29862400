package rules_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

func control(t *testing.T, text string) rules.TimeControl {
	t.Helper()
	tc, err := rules.ParseTimeControl(text)
	if err != nil {
		t.Fatal(err)
	}
	return tc
}

func TestTimeControls(t *testing.T) {
	phased := func(phases ...rules.Phase) rules.TimeControl { return rules.TimeControl{Phases: phases} }
	for _, c := range []struct {
		want  rules.TimeControl
		typed []string // the first is how it is shown
	}{
		{rules.TimeControl{}, []string{"none", " None "}},
		{phased(rules.Phase{Time: 10 * time.Minute}), []string{"10+0", "10", "G/10", "g/10", "10m", "600s"}},
		{phased(rules.Phase{Time: 30 * time.Second}), []string{"30s+0", "0.5", ".5"}},
		{phased(rules.Phase{Time: 5 * time.Minute, Increment: 3 * time.Second}), []string{"5+3", "5 + 3", "G/5/3", "5m+3s"}},
		{rules.TimeControl{PerMove: 30 * time.Second}, []string{"M/30", "m/0.5m"}},
		{rules.TimeControl{PerMove: 24 * time.Hour}, []string{"M/86400", "M/24h"}},
		{phased(rules.Phase{Moves: 40, Time: 2 * time.Hour}), []string{"40/120", "40/2h;"}},
		{
			phased(rules.Phase{Moves: 40, Time: 90 * time.Minute, Increment: 30 * time.Second}, rules.Phase{Time: 30 * time.Minute}),
			[]string{"40/90+30;G/30", "40/90/30; 30"},
		},
	} {
		for _, text := range c.typed {
			if got := control(t, text); !reflect.DeepEqual(got, c.want) || got.String() != c.typed[0] {
				t.Errorf("%q is read as %#v and shown as %s", text, got, got)
			}
		}
	}
}

func TestBadTimeControls(t *testing.T) {
	for reason, texts := range map[string][]string{
		"type none, 10 (minutes each), 5+3":  {"", ";", "blitz", "-5", "5+", "+3", "5+3+2", "M/", "M/30;G/5", "1e3", "NaN", "5d", "40/90;;G/5"},
		"too short: the least is one second": {"0", "0+5", "M/0", "0.4s"},
		"too long: the most is 24 hours":     {"25h", "5+99999", strings.Repeat("9", 400)},
		"a phase lasts from 1 to 200 moves":  {"0/10", "201/10", strings.Repeat("9", 30) + "/10"},
		"so nothing can follow it":           {"G/30;40/90"},
		"it has 5 phases, and 4 is the most": {"1/1;1/1;1/1;1/1;1"},
		`can't read "?c5" as a time control`: {"§c5"},
	} {
		for _, text := range texts {
			_, err := rules.ParseTimeControl(text)
			wantReason(t, err, reason)
		}
	}
	kept := control(t, "5+3")
	wantReason(t, json.Unmarshal([]byte(`"soon"`), &kept), "as a time control")
	if kept.String() != "5+3" {
		t.Errorf("bad JSON changed it to %s", kept)
	}
}
