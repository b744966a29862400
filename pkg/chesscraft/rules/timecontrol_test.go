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

func TestTimeControlsAsPeopleWriteThem(t *testing.T) {
	for want, typed := range map[string][]string{
		"none":          {"no clock", "Unlimited", "∞"},
		"10+0":          {"10 min", "10 minutes", "10mins", "10 Min.", "10-minute", "10 minutes each", "10:00", "１０", "10'", "“10”", "10 0"},
		"3+2":           {"3 | 2", "3 2", "３＋２", "3\u00a0+\u200b2", `3'+2"`, "3 min + 2 sec", "3:00+0:02", "3 plus 2", "G/3 inc 2", "3 min + 2s increment", "3 minutes + 2 seconds a move"},
		"15s+0":         {"1/4+0", "¼+0", "¼"},
		"30s+0":         {"1/2", "1/2+0", "1 / 2 + 0", "1⁄2|0", "½ min", "1/2 minute", "½ 0", "0:30", "30 seconds"},
		"45s+1":         {"3/4+1", "¾+1"},
		"90s+0":         {"1:30", "1½", "1 ½", "1 1/2", "1m30s", "1m30", "1 min 30 sec"},
		"90+30":         {"1:30:00+30", "1h30+30", "1½ hours + 30", "1 hr 30 min | 30"},
		"5s+5":          {"0+5", "0|5"},
		"M/30":          {"30 seconds a move", "30s/move", "30 sec per move", "M / 30", "M/0:30"},
		"40/90;G/30":    {"40/90, SD/30", "40 / 90 ; G / 30"},
		"1/2m":          {"1/2m", "1/120s"},
		"1/2m+1;G/5":    {"1/2+1;G/5"},
		"1/20":          {"1/20"},
		"11/2":          {"11/2"},
		"40/90+30;G/30": {"40/90 + 30; G/30"},
	} {
		for _, text := range append(typed, want) {
			if got, err := rules.ParseTimeControl(text); err != nil || got.String() != want {
				t.Errorf("%q is read as %s, %v; want %s", text, got, err, want)
			}
		}
	}
}

// A rematch types what String returns, and a saved game reads it.
func TestEveryTimeControlReadsBack(t *testing.T) {
	for moves := range 5 {
		for seconds := 30; seconds <= 300; seconds += 30 {
			for increment := range time.Duration(2) {
				want := rules.TimeControl{Phases: []rules.Phase{{Moves: moves, Time: time.Duration(seconds) * time.Second, Increment: increment * time.Second}}}
				var loaded rules.TimeControl
				must(t, json.Unmarshal([]byte(save(t, want)), &loaded))
				if typed := control(t, want.String()); !reflect.DeepEqual(typed, want) || !reflect.DeepEqual(loaded, want) {
					t.Errorf("%s is typed as %s and loaded as %s", want, typed, loaded)
				}
			}
		}
	}
}

func TestASavedPhaseIsNoFraction(t *testing.T) {
	var loaded rules.TimeControl
	must(t, json.Unmarshal([]byte(`"1/2+1"`), &loaded))
	if want := []rules.Phase{{Moves: 1, Time: 2 * time.Minute, Increment: time.Second}}; !reflect.DeepEqual(loaded.Phases, want) {
		t.Errorf("got %v", loaded.Phases)
	}
}

func TestBadTimeControls(t *testing.T) {
	for reason, texts := range map[string][]string{
		"type none, 10 (minutes each), 5+3":  {"", ";", "blitz", "-5", "5+", "+3", "5+3+2", "M/", "M/30;G/5", "1e3", "NaN", "5d", "40/90;;G/5"},
		"too short: the least is one second": {"0", "0+0", "0:00", "M/0", "0.4s"},
		"as a time control: type none, 10":   {strings.Repeat("0", 512) + "5"},
		"too long: the most is 24 hours":     {"25h", "5+99999", strings.Repeat("9", 400)},
		"a phase lasts from 1 to 200 moves":  {"0/10", "201/10", strings.Repeat("9", 30) + "/10"},
		"so nothing can follow it":           {"G/30;40/90"},
		"it has 5 phases, and 4 is the most": {"1/1;1/1;1/1;1/1;1"},
		"type none, 10 (minutes each)":       {"5+3 10", "10 5+3", "5 3 2", "5m 3", "5:3", "5:75", "1,5", "½½", "1.5½", "5-3", "30s 5m", "G/5 d3"},
		`can't read "½+x" as a time control`: {"½+x"},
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
