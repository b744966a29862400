package sidecar

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game/gametest"
)

func TestTheSidecarsOwnCommandsRefuseAnOrdinaryPlayer(t *testing.T) {
	own := new(host).operatorCommands()
	eve := gametest.New(t, own).Join("Eve")
	for _, c := range own.Commands {
		// No permission may stand between a player and keeping off the website.
		if c.Name == "parlor web" || c.Name == "parlor web hide" || c.Name == "parlor web show" {
			if c.Permission != "" {
				t.Errorf("/%s needs %s", c.Name, c.Permission)
			}
			continue
		}
		if _, err := eve.Try(c.Name); !strings.Contains(fmt.Sprint(err), "You need the permission parlor.") {
			t.Errorf("/%s: got %v", c.Name, err)
		}
	}
}
