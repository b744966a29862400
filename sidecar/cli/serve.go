package cli

import (
	"io"
	"log"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar"
)

// stopPatience keeps even a sidecar that hangs from outliving its server.
const stopPatience = 10 * time.Second

// leastThreads keeps rooms running on a small machine while one thread waits for the disk and one collects garbage.
const leastThreads = 4

func serveCommand(games []game.Game) *cobra.Command {
	var dir string
	var supervised bool
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Host the games for one Minecraft server",
		Long: "Host the games for one Minecraft server.\n\n" +
			"The bridge finds the sidecar through the data folder, so beside a Paper server run:\n\n" +
			"  parlor serve --data plugins/Parlor",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			if os.Getenv("GOMAXPROCS") == "" && runtime.GOMAXPROCS(0) < leastThreads {
				runtime.GOMAXPROCS(leastThreads)
			}
			if supervised {
				// With the supervisor gone, a write to the log must not end the process uncleanly.
				signal.Ignore(syscall.SIGPIPE)
				log.SetFlags(0)
				go func() {
					_, _ = io.Copy(io.Discard, cmd.InOrStdin())
					stop()
					time.Sleep(stopPatience)
					log.Fatal("The sidecar's server is gone, and it did not stop in time")
				}()
			}
			return sidecar.Run(ctx, sidecar.Config{Dir: dir}, games...)
		},
	}
	cmd.Flags().StringVar(&dir, "data", "data", "the folder for config.yml, styles and saved games")
	cmd.Flags().BoolVar(&supervised, "supervised", false, "stop when standard input closes, and leave timestamps out of the log")
	return cmd
}
