package sidecar

import (
	"os"
	"regexp"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/reference"
	"github.com/parlormc/parlor/sidecar/internal/setup"
)

func TestTheReferenceHasAllOfTheSidecarsOwn(t *testing.T) {
	own := new(host).network().AddTo(new(host).operatorCommands())
	for _, section := range new(setup.Settings).Sections([]game.Game{{Name: "any"}}) {
		own.Settings = append(own.Settings, section.Settings...)
	}
	source, err := os.ReadFile("../bridge-plugin/core/src/main/java/io/github/parlormc/bridge/link/Endpoint.java")
	variables := regexp.MustCompile(`PREFIX \+ "([A-Z_]+)"`).FindAllStringSubmatch(string(source), -1)
	if len(variables) == 0 {
		t.Fatalf("found none of the bridge's variables (%v)", err)
	}
	for _, variable := range variables {
		own.Settings = append(own.Settings, game.Setting{Key: "PARLOR_BRIDGE_" + variable[1]})
	}

	reference.Check(t, own, "../docs/owners/reference.md", "../docs/owners/lobbies.md")
}
