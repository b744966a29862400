package main

import "github.com/spf13/cobra"

func settlersCommand() *cobra.Command {
	return groupCommand("settlers", "Try Settlers without a server", islandCommand(), simulateCommand())
}
