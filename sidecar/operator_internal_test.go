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
		if _, err := eve.Try(c.Name); !strings.Contains(fmt.Sprint(err), "You need the permission parlor.") {
			t.Errorf("/%s: got %v", c.Name, err)
		}
	}
}
