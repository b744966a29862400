package main

import "github.com/spf13/cobra"

func settlersCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "settlers",
		Short: "Try Settlers without a server",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(islandCommand(), simulateCommand())
	return cmd
}
