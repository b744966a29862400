package catan_test

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/catan"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// reference is the rows of the tables in the reference, as cells.
type reference [][]string

func readReference(t *testing.T) (rows reference) {
	t.Helper()
	text, err := os.ReadFile("../../docs/owners/settlers-reference.md")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if inside, isRow := strings.CutPrefix(strings.TrimSpace(line), "|"); isRow {
			cells := strings.Split(strings.TrimSuffix(inside, "|"), "|")
			for i := range cells {
				cells[i] = strings.Trim(cells[i], " †")
			}
			rows = append(rows, cells)
		}
	}
	return rows
}

// row returns the row whose first cell lists a name, and the name's place in that list.
func (r reference) row(t *testing.T, name string) (cells []string, place int) {
	t.Helper()
	for _, cells := range r {
		if place := slices.Index(strings.Split(cells[0], ", "), name); place >= 0 {
			return cells, place
		}
	}
	t.Fatalf("docs/owners/settlers-reference.md has no row for %s", name)
	return nil, 0
}

func code(v any) string { return fmt.Sprintf("`%v`", v) }

func TestTheReferenceHasEveryCommandAndPermission(t *testing.T) {
	ref, settlers := readReference(t), catan.New()
	for _, c := range settlers.Commands {
		names := []string{code(strings.TrimSpace("/" + c.Name + " " + c.Usage))}
		for _, alias := range c.Aliases {
			names = append(names, code("/"+alias))
		}
		row, _ := ref.row(t, names[0])
		if row[0] != strings.Join(names, ", ") || c.Permission != "" && row[2] != code(c.Permission) || c.PlayersOnly != (row[3] == "players") {
			t.Errorf("%q doesn't fit the aliases %v, the permission %q and PlayersOnly %v", row, c.Aliases, c.Permission, c.PlayersOnly)
		}
	}
	for _, p := range settlers.Permissions {
		if row, _ := ref.row(t, code(p.Node)); row[1] != string(p.Grant) {
			t.Errorf("%s is for %s, and documented as for %s", p.Node, p.Grant, row[1])
		}
	}
}

func TestTheReferenceHasEverySettingWithItsDefaultAndRange(t *testing.T) {
	ref := readReference(t)
	for _, s := range catan.New().Settings {
		value, limits := reflect.ValueOf(s.Value).Elem().Interface(), ""
		if list, isList := value.([]string); isList {
			value = "[" + strings.Join(list, ", ") + "]"
		}
		if modes, nested := value.([]game.Preset); nested {
			var names []string
			for _, mode := range modes {
				names = append(names, mode.Name)
			}
			value = strings.Join(names, ", ")
		}
		if s.Min != s.Max {
			limits = strconv.FormatFloat(s.Min, 'f', -1, 64) + " to " + strconv.FormatFloat(s.Max, 'f', -1, 64)
		}
		row, place := ref.row(t, code(s.Key))
		if defaults := strings.Split(strings.Trim(row[1], "`"), "`, `"); defaults[place] != fmt.Sprint(value) || row[2] != limits {
			t.Errorf("%s is %v in the range %q, and documented as %s in %q", s.Key, value, limits, row[1], row[2])
		}
	}
}

func TestTheReferenceHasTheRealCostsAndCards(t *testing.T) {
	ref, m := readReference(t), rules.NewMatch(rules.DefaultConfig(), rules.Layout{})
	for id := range rules.MakeCard + 1 {
		recipe := m.Recipe(rules.Blue, id)
		if row, _ := ref.row(t, recipe.ID.String()); row[1] != recipe.Cost.String() || recipe.Workbench != (row[2] == "yes") {
			t.Errorf("%q doesn't fit the cost %s and Workbench %v", row, recipe.Cost, recipe.Workbench)
		}
	}
	for card, count := range m.Deck.All() {
		if row, _ := ref.row(t, strings.TrimSuffix(card.String(), " card")); row[1] != strconv.Itoa(count) {
			t.Errorf("%q doesn't fit a deck with %d", row, count)
		}
	}
}

func TestTheReferenceHasTheRealOdds(t *testing.T) {
	ref, ours, original := readReference(t), rules.DefaultConfig(), rules.DefaultConfig()
	original.RefineAmount = 6
	original.Difficulty = [rules.Resources]int{rules.Lumber: 94, rules.Brick: 90, rules.Ore: 70, rules.Grain: 99, rules.Wool: 98}
	for whose, config := range map[string]rules.Config{"Parlor": ours, "the original": original} {
		for r := range rules.Resource(rules.Resources) {
			want := []string{whose, strconv.Itoa(config.Difficulty[r])}
			for tier := range rules.Iron + 1 {
				tool, cell := r.Terrain().Tool(tier), "never"
				if each, possible := config.HarvestTime(r, tool); possible {
					cell = fmt.Sprintf("%d%%, %.0f s", config.Odds(r, tool), each.Seconds()*float64(config.RefineAmount))
				}
				want = append(want, cell)
			}
			if !slices.ContainsFunc(ref, func(row []string) bool { return slices.Equal(row[2:], want) }) {
				t.Errorf("no row of the odds for %s ends with %q", r.Raw(), want)
			}
		}
	}
}
