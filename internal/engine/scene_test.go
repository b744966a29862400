package engine

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// sketch is a room that describes whatever a test says, and an output that notes the changes.
type sketch struct {
	describe func(game.Scene)
	shown    string
}

func (*sketch) Handle(game.Tx, game.Event) error { return nil }
func (s *sketch) Describe(scene game.Scene)      { s.describe(scene) }
func (*sketch) Emit(...game.Effect)              {}

func (s *sketch) Show(_ game.RoomID, parts map[string]game.Part) {
	var changes []string
	for _, key := range slices.Sorted(maps.Keys(parts)) {
		changes = append(changes, map[bool]string{true: "-", false: "+"}[parts[key] == nil]+key)
	}
	s.shown = strings.Join(changes, " ")
}

// drawing returns a function that shows one scene after another.
func drawing(check bool) func(describe func(game.Scene)) string {
	s := new(sketch)
	e, r := &Engine{config: Config{Output: s, Strict: check}}, &room{state: s, parts: map[string]game.Part{}}
	return func(describe func(game.Scene)) string {
		s.describe = describe
		if err := CatchPanic(func() error { e.show(e.describe(r, record{}, r.groups)); return nil }); err != nil {
			return err.Error()
		}
		return s.shown
	}
}

func grouped(basis int, inside, outside string) func(game.Scene) {
	return func(scene game.Scene) {
		put := func(keys string) {
			for key := range strings.FieldsSeq(keys) {
				scene.Put(key, game.Target{})
			}
		}
		if basis > 0 {
			scene.Group("group", basis, func() { put(inside) })
		}
		put(outside)
	}
}

func TestAGroupIsDescribedOnlyWhenItsBasisChanges(t *testing.T) {
	show := drawing(false)
	for i, step := range []struct {
		basis                 int
		inside, outside, want string
	}{
		{1, "a b", "c", "+a +b +c"},
		{1, "never described", "c", "+c"},
		{2, "a c", "b", "+a +b +c"},
		{2, "never described", "", "-b"},
		{3, "a", "", "+a -c"},
		{0, "", "d", "-a +d"},
		{3, "a", "", "+a -d"},
	} {
		if got := show(grouped(step.basis, step.inside, step.outside)); got != step.want {
			t.Errorf("scene %d changed %q, want %q", i, got, step.want)
		}
	}
}

func TestMistakesWithGroupsAreCaught(t *testing.T) {
	for name, mistake := range map[string]struct {
		describe func(game.Scene)
		want     string
	}{
		"a part more":  {grouped(1, "a b", ""), "add to the basis"},
		"another key":  {grouped(1, "b", ""), "add to the basis"},
		"a key twice":  {grouped(1, "a", "a"), "exactly one part"},
		"a name twice": {func(s game.Scene) { grouped(1, "a", "")(s); grouped(1, "b", "")(s) }, "a name of its own"},
		"a nested one": {func(s game.Scene) { s.Group("outer", 0, func() { grouped(1, "a", "")(s) }) }, "outside any other"},
		"another part": {func(s game.Scene) { s.Group("group", 1, func() { s.Put("a", game.Target{Reach: 1}) }) }, "add to the basis"},
	} {
		show := drawing(true)
		if got := fmt.Sprint(show(grouped(1, "a", "")), show(grouped(1, "a", ""))); got != "+a+a" {
			t.Fatalf("a sound scene changed %q", got)
		}
		if got := show(mistake.describe); !strings.Contains(got, mistake.want) {
			t.Errorf("%s: got %q, want %q", name, got, mistake.want)
		}
	}
}

func TestGroundThatIsKeptFromSceneToSceneIsWhatTheWholeSceneGives(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	anyPart := func() game.Part {
		world, origin := []string{"a", "b"}[random.IntN(2)], voxel.Pos{X: random.IntN(2)}
		volume := voxel.Solid(voxel.Pos{X: 1 + random.IntN(3), Y: 1, Z: 1}, []voxel.State{voxel.Air, voxel.None}[random.IntN(2)])
		blocks := game.Blocks{World: world, Origin: origin, Volume: volume}
		return []game.Part{
			blocks, blocks, game.Restore{World: world, Origin: origin, Volume: volume}, game.Adopted{Region: regionOf(blocks)},
			game.World{Name: world}, game.Sign{World: world}, game.Entity{At: game.Location{World: world}}, game.Target{}, nil,
		}[random.IntN(9)]
	}
	parts := map[string]game.Part{}
	s := &sketch{describe: func(scene game.Scene) {
		for key, part := range parts {
			if part != nil {
				scene.Put(key, part)
			}
		}
	}}
	e, r := &Engine{config: Config{Output: s}}, &room{state: s, parts: map[string]game.Part{}}
	for step := range 3000 {
		for range 1 + random.IntN(2) {
			parts[fmt.Sprint(random.IntN(5))] = anyPart()
		}
		e.show(e.describe(r, record{}, r.groups))
		whole := &room{parts: r.parts}
		if whole.computeGround(); !slices.Equal(r.ground, whole.ground) || !slices.Equal(r.worlds, whole.worlds) {
			t.Fatalf("at step %d the room has %v in %v, want %v in %v", step, r.ground, r.worlds, whole.ground, whole.worlds)
		}
	}
}
