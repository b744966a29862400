package material

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/parlormc/parlor/pkg/stylecfg/internal/spelling"
	"github.com/parlormc/parlor/pkg/voxel"
)

const signLines = 4

// Material is a block, and what else a style says of it.
type Material struct {
	State voxel.State
	// Lines is a sign's text, or the name of a head's owner.
	Lines []string
	// Joins is true if the style leaves it to the neighbours to complete the state. See [Catalog.Join].
	Joins bool
	// IdleText is true if the style gives text to a block that can't show it.
	IdleText bool
}

var (
	// The text starts at the first = outside the block's brackets.
	withText   = regexp.MustCompile(`(?s)^([^=\[]*(?:\[[^\]]*\])?\s*)=(.*)$`)
	namesSides = regexp.MustCompile(`(?i)\b(north|east|south|west)\s*=`)
	playerName = regexp.MustCompile(`^\w{1,16}$`)
)

// Read is [Catalog.Parse] for a block that may be followed by "=text".
func (c *Catalog) Read(written string) (Material, error) {
	var text string
	if parts := withText.FindStringSubmatch(written); parts != nil {
		written, text = parts[1], parts[2]
	}
	state, err := c.Parse(written)
	if err != nil {
		return Material{}, err
	}
	if state.IsAir() {
		state = voxel.Air
	}
	m, name := Material{State: state}, state.Name()
	// The upper half of an old door or tall plant did not say what the lower half did.
	oldTop := !strings.Contains(written, "[") && state.Properties()["half"] == "upper"
	m.Joins = oldTop || familyOf(name) != unjoined && !namesSides.MatchString(written)
	switch {
	case text == "":
	case strings.HasSuffix(name, "_sign"):
		if m.Lines = strings.Split(strings.TrimRight(text, ";"), ";"); len(m.Lines) > signLines {
			return Material{}, fmt.Errorf("has %d lines of text: give a sign at most %d, with ; between them", len(m.Lines), signLines)
		}
	case strings.HasSuffix(name, "_skull"), strings.HasSuffix(name, "_head") && name != "piston_head":
		return head(state, strings.TrimSpace(text))
	default:
		m.IdleText = true
	}
	return m, nil
}

// head reads "*creeper" as a kind of head, and anything else as a player's name.
func head(skull voxel.State, text string) (Material, error) {
	var m Material
	kind, isKind := strings.CutPrefix(strings.ToLower(text), "*")
	if !isKind {
		if !playerName.MatchString(text) {
			return m, errors.New("does not name a head's owner: write a player's name after the =, or a kind such as *creeper")
		}
		kind, m.Lines = "player", []string{text}
	}
	wall, noun := "", "head"
	if strings.Contains(skull.Name(), "_wall_") {
		wall = "wall_"
	}
	switch kind {
	case "wither":
		kind, noun = "wither_skeleton", "skull"
	case "skeleton":
		noun = "skull"
	case "zombie", "player", "creeper", "dragon":
	default:
		known := []string{"skeleton", "wither", "zombie", "player", "creeper", "dragon"}
		return m, fmt.Errorf("has an unknown kind of head: %s", spelling.Remedy(kind, known, "use one of "+strings.Join(known, ", ")))
	}
	m.State = voxel.NewState(kind+"_"+wall+noun, skull.Properties())
	return m, nil
}
