package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar"
	"github.com/parlormc/parlor/sidecar/internal/rcon"
)

// pluginVersion is how Paper answers "version Parlor" if it has the plugin.
var pluginVersion = regexp.MustCompile(`(?m)^Parlor version (\S+)`)

func doctorCommand(games []game.Game) *cobra.Command {
	var config sidecar.Config
	var options rcon.Options
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Check an installation, and say how to mend it",
		Long: "Check the settings, the styles, NATS, the sidecar and the bridge, and over RCON the\n" +
			"Minecraft server. Nothing is changed. Run it in the server's folder, or give --data.",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if config.Dir == "" {
				config.Dir = firstPresent(filepath.Join("plugins", "Parlor"), "data")
			}
			if plugins := filepath.Join(config.Dir, ".."); options.Properties == "" && filepath.Base(plugins) == "plugins" {
				options.Properties = firstPresent(filepath.Join(plugins, "..", "server.properties"), "")
			}
			findings := append(sidecar.Diagnose(cmd.Context(), config, games...), diagnoseServer(cmd.Context(), options)...)
			failed := 0
			for _, finding := range findings {
				verdict, text := "ok", finding.Summary
				if errors.Is(finding.Err, rcon.ErrNoPassword) && options.Addr == "" {
					verdict, text = "skip", finding.Err.Error()
				} else if finding.Err != nil {
					verdict, text = "FAIL", finding.Err.Error()
					failed++
				}
				fmt.Fprintf(cmd.OutOrStdout(), "%-5s %-8s %s\n", verdict, finding.Topic, strings.ReplaceAll(text, "\n", "\n"+strings.Repeat(" ", 15)))
			}
			if failed > 0 {
				return fmt.Errorf("%d check(s) failed", failed)
			}
			return nil
		},
	}
	cmd.Flags().StringVar(&config.Dir, "data", "", "the sidecar's data folder (default: plugins/Parlor if it is there, or else data)")
	options.AddFlags(cmd.Flags())
	return cmd
}

func firstPresent(path, otherwise string) string {
	if _, err := os.Stat(path); err != nil {
		return otherwise
	}
	return path
}

func diagnoseServer(ctx context.Context, options rcon.Options) []sidecar.Finding {
	client, err := options.Client()
	var answer string
	if err == nil {
		defer client.Close()
		answer, err = client.Run(ctx, "version Parlor")
	}
	if err != nil {
		return []sidecar.Finding{{Topic: "server", Err: err}}
	}
	plugin := sidecar.Finding{Topic: "plugin"}
	if found := pluginVersion.FindStringSubmatch(answer); found != nil {
		plugin.Summary = "version " + found[1]
	} else {
		plugin.Err = errors.New("the server has not loaded Parlor; it must be Paper 1.21.4 or later, and be restarted with Parlor's jar in plugins")
	}
	return []sidecar.Finding{{Topic: "server", Summary: "answers RCON at " + client.Addr()}, plugin}
}
