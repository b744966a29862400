package catan_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

// pointedAt returns the block that a player's pointer stands on.
func (tb *table) pointedAt(p *gametest.Player) voxel.Pos {
	tb.t.Helper()
	for _, pointer := range gametest.Parts[game.Outline](tb.Server) {
		if pointer.Player == p.ID {
			return pointer.Box.Min
		}
	}
	tb.t.Fatalf("nothing is pointed at for %q", tb.banner(p))
	return voxel.Pos{}
}

func (tb *table) cornerSigns() (signs []string) {
	for _, e := range tb.entities("text_display") {
		if text := e.Name.String(); strings.HasPrefix(text, "Free corner") {
			signs = append(signs, text)
		}
	}
	return signs
}

func TestAFreeCornerShowsWhatItWouldGiveToWhoeverComesNear(t *testing.T) {
	tb := newMatch(t, nil)
	signsAt := func(c rules.Corner) []string {
		tb.ann.WalkTo(ground(scale.Corner(c)).Add(voxel.Pos{X: 5, Y: 1}))
		return tb.cornerSigns()
	}
	ports, hexes := 0, 0
	for c := range rules.Corner(rules.Corners) {
		signs := signsAt(c)
		if len(signs) != 1 {
			t.Fatalf("at corner %d the signs are %q", c, signs)
		}
		ports += strings.Count(signs[0], "Port ")
		for _, odds := range regexp.MustCompile(`(\d+) \((\d) in 36\)`).FindAllStringSubmatch(signs[0], -1) {
			if hexes++; !slices.Contains(strings.Fields("2:1 3:2 4:3 5:4 6:5 8:5 9:4 10:3 11:2 12:1"), odds[1]+":"+odds[2]) {
				t.Errorf("corner %d says %s", c, odds[0])
			}
		}
	}
	if ports != 2*10 || hexes != 6*18 {
		t.Errorf("the signs name %d ports and %d numbers", ports, hexes)
	}
}

func TestTheBarLeadsAPlayerWhoFollowsItBeyondTheOpening(t *testing.T) {
	tb := newMatch(t, settings{"starting_resources": 6})
	tb.says("the advice", tb.banner(tb.bob), "chest at your wreck")
	var followed []string
	for len(followed) < 80 && !strings.Contains(tb.banner(tb.ann), "For a") {
		followed = append(followed, tb.banner(tb.ann))
		tb.follow(tb.ann)
	}
	tb.says("the advice", strings.Join(followed, "\n"), "craft a road", "craft a settlement", "craft a city", "with your city", "Sell ", "port", "Buy ")
	tb.says("the last advice", tb.banner(tb.ann), "For a")
}

// follow does what a player's bar says, short of harvesting.
func (tb *table) follow(p *gametest.Player) {
	tb.t.Helper()
	advice := tb.banner(p)
	use := func(token string) {
		place := tb.pointedAt(p)
		p.WalkTo(place.Add(voxel.Pos{X: 1}))
		p.Use(place, token)
	}
	piece := regexp.MustCompile(`(?:with|use) your (road|settlement|city)`).FindStringSubmatch(advice)
	recipe := regexp.MustCompile(`craft a (\w+)|^(Sell|Buy) \d+ (\w+?)s? `).FindStringSubmatch(advice)
	switch {
	case strings.Contains(advice, "chest"):
		use("")
		p.Choose("Take all")
	case piece != nil:
		use(piece[1])
	case recipe == nil:
		tb.t.Fatalf("can't follow %q", advice)
	case strings.Contains(advice, "workbench"):
		use("")
		p.Choose("City")
	default:
		p.Run("set.craft")
		label := strings.TrimSpace(recipe[1] + recipe[2] + " " + recipe[3])
		p.Choose(strings.ToUpper(label[:1]) + label[1:])
	}
	if _, open := p.Menu(); open {
		p.Dismiss()
	}
}

func TestTheBarSendsNobodyToAHutThatTheTeamHasYetToPlace(t *testing.T) {
	tb := newMatch(t, nil)
	cy := tb.teammate("Cy")
	tb.emptyChest(tb.ann)
	tb.says("the bar", tb.banner(cy), "A teammate has your first settlements")
	tb.settle(tb.ann, middle)
	tb.says("the bar", tb.banner(cy), "For a settlement")
}
