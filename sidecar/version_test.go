package sidecar_test

import (
	"os"
	"strings"
	"testing"

	"github.com/parlormc/parlor/sidecar"
)

func TestTheBridgeHasTheSameVersion(t *testing.T) {
	pom := string(must(os.ReadFile("../bridge-plugin/pom.xml")))
	if !strings.Contains(pom, "<revision>"+sidecar.Version+"</revision>") {
		t.Errorf("set the revision in bridge-plugin/pom.xml to %s", sidecar.Version)
	}
}
