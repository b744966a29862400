package main

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/voxel"
	"github.com/parlormc/parlor/sidecar/internal/rcon"
	"github.com/parlormc/parlor/sidecar/internal/rcon/rcontest"
)

func obliging(t *testing.T) *rcontest.Server {
	inStyleFolder(t, nil)
	t.Setenv(rcon.PasswordVariable, rcontest.Password)
	return rcontest.Start(t, func(command string) string {
		if strings.HasPrefix(command, "fill") {
			return "Successfully filled 1 block(s)"
		}
		return "Marked chunk"
	})
}

func TestPlaceBuildsWhatBlocksPrints(t *testing.T) {
	server := obliging(t)
	out, err := runStyles("place --addr " + server.Addr + " board_styles/lawn.yml -100 -60 7 --facing east")
	if err != nil || !strings.HasPrefix(out, "Placed lawn from -103 -60 4 to ") {
		t.Fatal(out, err)
	}
	built := map[voxel.Pos]voxel.State{}
	for _, command := range server.Commands() {
		var box voxel.Box
		var state voxel.State
		if n, _ := fmt.Sscanf(command, "fill %d %d %d %d %d %d %s", &box.Min.X, &box.Min.Y, &box.Min.Z, &box.Max.X, &box.Max.Y, &box.Max.Z, &state); n == 7 {
			for p := range box.All() {
				built[p.Sub(voxel.Pos{X: -100, Y: -60, Z: 7})] = state
			}
		}
	}
	maps.DeleteFunc(built, func(_ voxel.Pos, state voxel.State) bool { return state == voxel.Air || state.Name() == "light" })
	printed, _ := runStyles("blocks board_styles/lawn.yml --facing east")
	for p, state := range built {
		if !strings.Contains("\n"+printed, fmt.Sprint("\n", p, " ", state, "\n")) {
			t.Fatalf("%s was built at %v", state, p)
		}
	}
	if want := strings.Count(printed, "\n"); len(built) != want {
		t.Errorf("%d blocks were built, not %d", len(built), want)
	}
}

func TestPlaceSendsNothingUntilItsArgumentsAreRight(t *testing.T) {
	server := obliging(t)
	for args, want := range map[string]string{
		"board_styles/lawn.yml 0 64":                      "usage: styles place FILE X Y Z",
		"board_styles/lawn.yml 0 ~ 0":                     `Y is "~"`,
		"board_styles/lawn.yml 0 64 -1.5":                 `Z is "-1.5"`,
		"board_styles/lawn.yml -30000000 64 0":            "border",
		"board_styles/lawn.yml -9223372036854775808 64 0": `X is "-9223372036854775808"`,
		"board_styles/lawn.yml 0 318 0":                   "from y 318 to 322",
		"board_styles/lawn.yml 0 64 0 --facing up":        "--facing",
		"board_styles/lawn.yml 0 64 0 --fast":             "unknown flag",
		"absent.yml 0 64 0":                               "absent.yml",
	} {
		if _, err := runStyles("place --addr " + server.Addr + " " + args); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v", args, err)
		}
	}
	if got := server.Commands(); len(got) > 0 {
		t.Error(got)
	}
}
