package selftest

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

const (
	theEnd        = "The report is in"
	firstQuestion = "Is all of that true?"
	deathQuestion = "The next check kills you."
	killAnn       = "minecraft:kill Ann"
)

func nothing() {}

func want(t *testing.T, rows map[string]string, id string, words ...string) {
	t.Helper()
	for _, each := range words {
		if !strings.Contains(rows[id], each) {
			t.Errorf("%s: %q does not say %q", id, rows[id], each)
		}
	}
}

func passes(rows map[string]string) string {
	ids := slices.DeleteFunc(slices.Sorted(maps.Keys(rows)), func(id string) bool { return !strings.HasPrefix(rows[id], "PASS") })
	return strings.Join(ids, " ")
}

func TestEveryKindOfPartIsTried(t *testing.T) {
	// The sidecar describes these for all rooms, so no scene of the self-test's has them.
	declared := map[string]string{"command": "commands", "permission": "commands", "mark": "mark", "policy": "policy", "notices": "notices"}
	// The wire's own tests see that each kind has an example.
	examples, err := filepath.Glob("../wire/testdata/down/scene.*.json")
	if len(examples) == 0 {
		t.Fatal("found no examples", err)
	}
	inBubble(t, func(r *rig) {
		r.hasPlaceholders = true
		r.run(r.ann, "parlor selftest")
		r.until(theEnd, r.answering(no))
		rows := r.report()
		for _, path := range examples {
			example, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			kind := string(regexp.MustCompile(`"kind": "(\w+)"`).FindSubmatch(example)[1])
			if id := declared[kind]; !r.kinds[kind] && (id == "" || rows[id] == "") {
				t.Errorf("no check tries the kind of part %q; add one to checks.go", kind)
			}
		}
	})
}

func TestOnlyWhatTheServerDidPasses(t *testing.T) {
	inBubble(t, func(r *rig) {
		r.run(r.ann, "parlor selftest")
		r.tester.OnProblem(wire.Problem{Key: "chess-board/park/shell", Reason: "not the self-test's"})
		r.until(firstQuestion, nothing)
		r.tester.OnProblem(wire.Problem{Key: kindName + "/run/wall", Reason: "no such block"})
		r.until(theEnd, r.answering(no))

		rows := r.report()
		if got := passes(rows); got != "inventory removal visit world" {
			t.Errorf("these passed: %s", got)
		}
		if len(rows)-1 != len(checks())+len(lastChecks()) {
			t.Errorf("a check has no row, or shares its id:\n%s", rows[""])
		}
		want(t, rows, "blocks", "FAIL", "is minecraft:air, and should be minecraft:gold_block")
		want(t, rows, "spill", "SKIP", `needs the check "commands", which failed`)
		want(t, rows, "chat", "SKIP", "nobody else was online")
		want(t, rows, "multiverse", "FAIL")
		want(t, rows, "problems", "FAIL", "could not carry out: parlor-selftest/run/wall: no such block")
		want(t, rows, "", "Parlor 9.9", "Parlor 8.8, on paper for Minecraft 26.2", "Paper 26.2-7", "Temurin 25", "Multiverse-Core 5.0")
		if strings.Contains(rows[""], "Ann") || strings.Contains(rows[""], r.dir) {
			t.Errorf("the report tells too much:\n%s", rows[""])
		}
		r.until("The self-test failed.", nothing)
	})
}

func TestAYesPassesOnlyWhatNoneButAPersonCanSee(t *testing.T) {
	inBubble(t, func(r *rig) {
		r.run(r.ann, "parlor selftest")
		r.until(theEnd, r.answering(yes))

		rows := r.report()
		if got := passes(rows); got != "banner daylight inventory lettering map names outline pace problems removal sidebar visit world" {
			t.Errorf("these passed: %s", got)
		}
		want(t, rows, "idle", "SKIP", "for want of an answer")
	})
}

func TestAnAnswerCountsOnlyFromTheOperatorAndForItsOwnQuestion(t *testing.T) {
	inBubble(t, func(r *rig) {
		r.run(r.ann, "parlor selftest")
		r.until(firstQuestion, nothing)
		r.run(game.Sender{Player: game.Player{ID: "bob"}, Permissions: r.ann.Permissions}, "parlor selftest answer yes")
		r.run(r.ann, "parlor selftest answer yes 1")

		want(t, r.report(), "sidebar", "SKIP")
	})
}

func TestTheConsoleRunsWhatNeedsNoPerson(t *testing.T) {
	inBubble(t, func(r *rig) {
		console := game.Sender{Permissions: r.ann.Permissions}
		r.run(console, "parlor selftest")
		if answer := r.run(r.ann, "parlor selftest"); !strings.Contains(answer, "under way") {
			t.Error(answer)
		}

		rows := r.report()
		want(t, rows, "world", "PASS")
		for _, c := range checks() {
			if strings.Contains(rows[c.id], "needs a player") != c.person {
				t.Error(rows[c.id])
			}
		}
		if answer := r.run(console, "parlor selftest cancel"); !strings.Contains(answer, "No self-test") {
			t.Error(answer)
		}
	})
}

func TestHoweverItEndsItClearsUpAndReports(t *testing.T) {
	for _, test := range []struct {
		reason, inventory string
		end               func(*rig)
	}{
		{"was cancelled", "PASS", func(r *rig) { r.run(r.ann, "parlor selftest cancel") }},
		{"for want of an answer", "PASS", func(*rig) {}},
		{"logged out", "SKIP", func(r *rig) {
			r.mu.Lock()
			r.offline = true
			r.mu.Unlock()
			r.engine.Quit(r.ann.ID)
		}},
		{"the sidecar stopped", "PASS", func(r *rig) { r.engine.Stop(); r.boot() }},
		{"the server or", "PASS", func(r *rig) { r.engine.Pause(); r.engine.Resume([]game.Player{r.ann.Player}, r.read) }},
	} {
		t.Run(test.reason, func(t *testing.T) {
			inBubble(t, func(r *rig) {
				r.run(r.ann, "parlor selftest")
				r.until(firstQuestion, nothing)
				test.end(r)

				rows := r.report()
				want(t, rows, "visit", "PASS")
				want(t, rows, "sidebar", "SKIP", test.reason)
				want(t, rows, "restart", "SKIP", test.reason)
				want(t, rows, "inventory", test.inventory)
				want(t, rows, "removal", "PASS")
			})
		})
	}
}

func TestAnOwnersWorldOfTheSameNameIsLeftAlone(t *testing.T) {
	inBubble(t, func(r *rig) {
		r.owners = []string{"Parlor_Selftest"}
		r.run(r.ann, "parlor selftest")

		rows := r.report()
		want(t, rows, "world", "FAIL", "has a world named Parlor_Selftest")
		if got := passes(rows); got != "" || len(r.kinds) > 0 {
			t.Errorf("%q passed, and %v were described", got, r.kinds)
		}
	})
}

func TestAFallingOperatorIsNotTakenAway(t *testing.T) {
	inBubble(t, func(r *rig) {
		r.ann.Hindrance = game.Falling
		if answer := r.run(r.ann, "parlor selftest"); !strings.Contains(answer, "falling") || len(r.saved) > 0 {
			t.Error(answer)
		}
	})
}

func TestAnOperatorWhoHasTheirThingsBackIsNotKilled(t *testing.T) {
	inBubble(t, func(r *rig) {
		r.run(r.ann, "parlor selftest")
		r.until(deathQuestion, r.answering(skip))
		r.mu.Lock()
		r.escaped = true
		r.mu.Unlock()
		r.answering(yes)()

		want(t, r.report(), "death", "FAIL", "not safe to kill")
		if r.errands[killAnn] != "" {
			t.Error("she was killed at home")
		}
	})
}

func TestACancelBringsNobodyHomeAheadOfTheirDeath(t *testing.T) {
	inBubble(t, func(r *rig) {
		r.run(r.ann, "parlor selftest")
		r.until(deathQuestion, r.answering(skip))
		r.answering(yes)()
		time.Sleep(time.Second)
		r.run(r.ann, "parlor selftest cancel")
		time.Sleep(10 * time.Second)

		r.mu.Lock()
		key, visit := r.errands[killAnn], r.scenes[r.tester.kind().ID(roomName)]["visit"]
		r.mu.Unlock()
		if key == "" || visit == nil {
			t.Errorf("while the errand %q may still run, her visit is %v", key, visit)
		}
		r.tester.tell(game.Done{Key: key})
		rows := r.report()
		want(t, rows, "death", "SKIP", "was cancelled")
		want(t, rows, "inventory", "PASS")
	})
}

func TestAnyChangeToTheOperatorIsNoticed(t *testing.T) {
	type items = map[int]wire.ItemSummary
	sword, feather := wire.ItemSummary{Item: "sword", Count: 1, Data: 7}, wire.ItemSummary{Item: gift, Count: 1}
	for _, test := range []struct {
		trip trip
		now  wire.ProbedPlayer
		want string
	}{
		{now: wire.ProbedPlayer{Items: items{0: sword}}, want: "<nil>"},
		{want: "slot 0 had 1 sword, and has nothing"},
		{now: wire.ProbedPlayer{Items: items{0: sword, 1: sword}}, want: "slot 1 had nothing, and has 1 sword"},
		{now: wire.ProbedPlayer{Items: items{0: {Item: "sword", Count: 1}}}, want: "has other data"},
		{now: wire.ProbedPlayer{Items: items{0: sword}, Tokens: []string{"map"}}, want: "came home too"},
		{now: wire.ProbedPlayer{Items: items{0: sword}, Level: 2}, want: "at level 2"},
		{now: wire.ProbedPlayer{Items: items{0: sword}, Mode: "creative"}, want: "creative mode"},
		{now: wire.ProbedPlayer{Items: items{0: sword, 1: feather}}, want: "slot 1 had nothing"},
		{trip{Given: true, Kept: true}, wire.ProbedPlayer{Items: items{0: sword, 1: feather}}, "<nil>"},
		{trip{Given: true, Kept: true}, wire.ProbedPlayer{Items: items{0: feather}}, "slot 0 had 1 sword"},
		{trip{Given: true, Kept: true}, wire.ProbedPlayer{Items: items{0: sword}}, "has not come"},
	} {
		test.trip.Before.Items = items{0: sword}
		if got := fmt.Sprint(test.trip.compare(&test.now)); !strings.Contains(got, test.want) {
			t.Errorf("%+v: got %s", test, got)
		}
	}
}

func TestASwingThatIsTakenForAClickFailsAndSoDoEyesAtAnotherHeight(t *testing.T) {
	inBubble(t, func(r *rig) {
		aiming := game.Sender{Player: r.ann.Player, Location: standing(firingLine())}
		away := aiming
		away.Location.Yaw = 180
		at := func(prompt string, events ...any) {
			r.until(prompt, r.answering(skip))
			for _, event := range events {
				r.tester.tell(event)
			}
			time.Sleep(2 * settling)
		}
		r.run(r.ann, "parlor selftest")
		at("the gold block", game.Click{Sender: aiming, Pos: bullseye})
		at("drops an item", game.Attempt{Sender: aiming, Action: game.Drop, Token: ballToken}, game.Click{Sender: aiming})
		at("and right-click", game.Attempt{Sender: away, Action: game.Use, Token: ballToken})
		at("You are seated", game.Aimed{Sight: voxel.Ray{From: standing(seatSpot).Point().Add(voxel.Point{Y: 0.5 + eyeHeight})}})

		rows := r.report()
		want(t, rows, "click", "PASS")
		want(t, rows, "drop", "FAIL", "taken for a click")
		want(t, rows, "use", "SKIP")
		want(t, rows, "seat", "FAIL", "1.62 above the seat")
	})
}
