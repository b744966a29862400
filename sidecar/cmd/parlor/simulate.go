package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/parlormc/parlor/pkg/catan"
	"github.com/parlormc/parlor/pkg/catan/bots"
	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar"
	"github.com/parlormc/parlor/sidecar/internal/config"
)

func simulateCommand() *cobra.Command {
	var games int
	var seed int64
	var file, mode string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "simulate",
		Short: "Play bot matches, to see what a config does to them",
		Long: "Play matches between four bots, through the real rules and on a simulated clock.\n" +
			"The same seed and config give the same output.",
		Example: "  parlor settlers simulate --games 1000 --seed 1 --config plugins/Parlor/config.yml",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if games < 1 {
				return fmt.Errorf("--games %d is not allowed; write 1 or more", games)
			}
			settings := catan.DefaultSettings()
			if cmd.Flags().Changed("config") {
				if err := loadSettlers(file, settings); err != nil {
					return &sidecar.SetupError{Err: err}
				}
			}
			settings, err := inMode(settings, mode)
			if err != nil {
				return err
			}
			if asJSON {
				return writeLines(cmd.OutOrStdout(), simulate(settings, games, seed))
			}
			_, err = io.WriteString(cmd.OutOrStdout(), summarise(settings, games, seed))
			return err
		},
	}
	cmd.Flags().IntVar(&games, "games", 100, "how many matches to play")
	cmd.Flags().Int64Var(&seed, "seed", 1, "decides the islands, the dice and the bots' choices")
	cmd.Flags().StringVar(&file, "config", "", "a config.yml, of which only the settlers section is read")
	cmd.Flags().StringVar(&mode, "mode", match.DefaultMode, "which of the config's modes to play")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a line of JSON for each match, and no summary")
	return cmd
}

func loadSettlers(file string, settings *catan.Settings) error {
	keys := append([]game.Setting{{Key: "enabled", Value: new(bool)}}, settings.Declare()...)
	err := config.LoadSection(file, config.Section{Name: "settlers", Settings: keys})
	if errors.As(err, new(*fs.PathError)) {
		return fmt.Errorf("%w; give --config the path of a config.yml, or leave it out for the defaults", err)
	}
	return err
}

// inMode returns the settings with a mode's overrides in place. The default mode need not be listed.
func inMode(settings *catan.Settings, name string) (*catan.Settings, error) {
	names := []string{match.DefaultMode}
	for _, mode := range settings.Modes {
		if strings.EqualFold(mode.Name, name) {
			return settings.With(mode)
		}
		if mode.Name != match.DefaultMode {
			names = append(names, mode.Name)
		}
	}
	if strings.EqualFold(name, match.DefaultMode) {
		return settings, nil
	}
	return nil, fmt.Errorf("--mode %s is not a mode; write one of: %s", name, strings.Join(names, ", "))
}

func setupOf(settings *catan.Settings) bots.Setup {
	s := settings.Strength()
	return bots.Setup{Config: settings.Rules, Strengths: [rules.Colours]bots.Strength{s, s, s, s}, Mobs: settings.RobberMobs}
}

// generator gives each match its own, so that a longer run begins with the matches of a shorter one.
func generator(seed int64, n int) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(seed), uint64(n)))
}

func simulate(settings *catan.Settings, games int, seed int64) iter.Seq[bots.Simulation] {
	return func(yield func(bots.Simulation) bool) {
		for i := range games {
			if !yield(setupOf(settings).Play(generator(seed, i))) {
				return
			}
		}
	}
}

type matchLine struct {
	Winner      *rules.Colour             `json:"winner"`
	LongestRoad *rules.Colour             `json:"longest_road_holder"`
	LargestArmy *rules.Colour             `json:"largest_army_holder"`
	Minutes     float64                   `json:"minutes"`
	Dice        map[int]int               `json:"dice"`
	DiceShare   float64                   `json:"dice_share"`
	Edges       [][2]rules.Corner         `json:"edges"`
	Teams       map[rules.Colour]teamLine `json:"teams"`
}

type teamLine struct {
	Points      int               `json:"points"`
	Settlements []rules.Corner    `json:"settlements"`
	Cities      []rules.Corner    `json:"cities"`
	Roads       [][2]rules.Corner `json:"roads"`
	LongestRoad int               `json:"longest_road"`
	Knights     int               `json:"knights"`
	PointCards  int               `json:"point_cards"`
}

func writeLines(out io.Writer, matches iter.Seq[bots.Simulation]) error {
	encoder := json.NewEncoder(out)
	for s := range matches {
		m := s.Match
		line := matchLine{
			LongestRoad: m.LongestRoad, LargestArmy: m.LargestArmy,
			// Six tenths of a second are a hundredth of a minute.
			Minutes: float64(s.Length/(600*time.Millisecond)) / 100,
			Dice:    map[int]int{}, Teams: map[rules.Colour]teamLine{},
			DiceShare: math.Round(1000*s.Tally.DiceShare()) / 1000,
		}
		if m.Result != nil {
			line.Winner = m.Result.Winner
		}
		for total := 2; total < len(s.Dice); total++ {
			line.Dice[total] = s.Dice[total]
		}
		for e := range rules.Edge(rules.Edges) {
			line.Edges = append(line.Edges, e.Ends())
		}
		for team := range rules.Colour(rules.Colours) {
			line.Teams[team] = describeTeam(m, team)
		}
		if err := encoder.Encode(line); err != nil {
			return err
		}
	}
	return nil
}

func describeTeam(m *rules.Match, team rules.Colour) teamLine {
	t := &m.Teams[team]
	line := teamLine{
		Points: m.Points(team), LongestRoad: t.RoadLength, Knights: t.Knights, PointCards: t.PointCards,
		Settlements: []rules.Corner{}, Cities: []rules.Corner{}, Roads: [][2]rules.Corner{},
	}
	for c, b := range m.BuildingsOf(team) {
		if b.City {
			line.Cities = append(line.Cities, c)
		} else {
			line.Settlements = append(line.Settlements, c)
		}
	}
	for e := range rules.Edge(rules.Edges) {
		if m.HasRoad(team, e) {
			line.Roads = append(line.Roads, e.Ends())
		}
	}
	return line
}

func summarise(settings *catan.Settings, games int, seed int64) string {
	var tally bots.Tally
	var minutes []float64
	var wins [rules.Colours]int
	var reached, led, drawn, unfinished int
	for s := range simulate(settings, games, seed) {
		tally.Add(s.Tally)
		minutes = append(minutes, s.Length.Minutes())
		switch result := s.Match.Result; {
		case result == nil:
			unfinished++
		case result.Winner == nil:
			drawn++
		case result.Stalemate:
			wins[*result.Winner]++
			led++
		default:
			wins[*result.Winner]++
			reached++
		}
	}
	slices.Sort(minutes)
	n, c := len(minutes), &settings.Rules
	var out strings.Builder
	fmt.Fprintf(&out, "Matches  %d between %s bots, to %d points, with hex_radius %d\n", n, settings.Strength(), c.PointsToWin, c.HexRadius)
	fmt.Fprintf(&out, "Minutes  median %.1f; four in five from %.1f to %.1f; shortest %.1f, longest %.1f\n",
		(minutes[(n-1)/2]+minutes[n/2])/2, minutes[n/10], minutes[n*9/10], minutes[0], minutes[n-1])
	fmt.Fprintf(&out, "Endings  %d won on points; with those out of reach, %d won by the leader and %d drawn\n", reached, led, drawn)
	if unfinished > 0 {
		fmt.Fprintf(&out, "         %d given up after %.0f hours: make harvesting easier, or the dice or cards quicker\n",
			unfinished, bots.TimeLimit.Hours())
	}
	var shares []string
	for team, won := range wins {
		shares = append(shares, fmt.Sprintf("%s %.1f%%", rules.Colour(team), 100*float64(won)/float64(n)))
	}
	fmt.Fprintf(&out, "Wins     %s\n", strings.Join(shares, ", "))
	out.WriteString(describeResources(&tally, games))
	won := 0
	for i := range games {
		if setupOf(settings).BestCornersWin(generator(seed, i)) {
			won++
		}
	}
	fmt.Fprintf(&out, "Corners  the best beat average ones in %.1f%% of %d matches between two teams\n\n%s",
		100*float64(won)/float64(games), games, harvestTable(c))
	return out.String()
}

func describeResources(tally *bots.Tally, games int) string {
	var sold []string
	for r := range rules.Resource(rules.Resources) {
		sold = append(sold, fmt.Sprintf("%s %.0f%%", r.Refined(), 100*tally.SoldShare(r)))
	}
	return fmt.Sprintf("Income   %.1f%% of refined resources came from the dice, and the rest from harvests\n", 100*tally.DiceShare()) +
		fmt.Sprintf("Sold     %s\nTrades   %.1f a match between teams\n", strings.Join(sold, ", "), float64(tally.Trades)/float64(games))
}

func harvestTable(c *rules.Config) string {
	var out strings.Builder
	out.WriteString("Seconds of harvesting for one refined resource, and the share of attempts that succeed:\n")
	fmt.Fprintf(&out, "%-6s%13s%13s%13s%13s\n", "", "bare hand", "wooden", "stone", "iron")
	for r := range rules.Resource(rules.Resources) {
		fmt.Fprintf(&out, "%-6s", r.Refined())
		for tier := rules.Bare; tier <= rules.Iron; tier++ {
			tool, cell := r.Terrain().Tool(tier), "never"
			if each, possible := c.HarvestTime(r, tool); possible {
				cell = fmt.Sprintf("%.0f s %3d%%", each.Seconds()*float64(c.RefineAmount), c.Odds(r, tool))
			}
			fmt.Fprintf(&out, "%13s", cell)
		}
		out.WriteString("\n")
	}
	return out.String()
}
