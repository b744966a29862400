package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/parlormc/parlor/sidecar/internal/rcon"
)

func rconCommand() *cobra.Command {
	var options rcon.Options
	cmd := &cobra.Command{
		Use:   "rcon [COMMAND...]",
		Short: "Give the Minecraft server a command, or open a console to it",
		Long: "Give the Minecraft server a command, or open a console to it.\n\n" +
			"Without a command, each line of input is one. Ctrl-D or \"exit\" ends the console.\n" +
			"Flags go before the command. The password is never an argument.",
		Example: "  parlor rcon set.start\n  " + rcon.PasswordVariable + "=... parlor rcon --addr 127.0.0.1:25575",
		RunE: func(cmd *cobra.Command, words []string) error {
			client, err := options.Client()
			if err != nil {
				return err
			}
			defer client.Close()
			if err := client.Connect(cmd.Context()); err != nil {
				return err
			}
			give := func(out io.Writer, line string) error {
				answer, err := client.Run(cmd.Context(), strings.TrimPrefix(line, "/"))
				if answer != "" {
					fmt.Fprintln(out, answer)
				}
				return err
			}
			if len(words) > 0 {
				return give(cmd.OutOrStdout(), strings.Join(words, " "))
			}
			if in, ok := cmd.InOrStdin().(*os.File); ok && term.IsTerminal(int(in.Fd())) {
				return converse(in, cmd.OutOrStdout(), give)
			}
			return runScript(cmd.InOrStdin(), cmd.OutOrStdout(), give)
		},
	}
	options.AddFlags(cmd.Flags())
	// So that the -5 of "tp Ann 0 64 -5" is no flag.
	cmd.Flags().SetInterspersed(false)
	return cmd
}

// runScript stops at the first failure, as later lines may depend on that one.
func runScript(in io.Reader, out io.Writer, give func(io.Writer, string) error) error {
	lines := bufio.NewScanner(in)
	for n := 1; lines.Scan() && !isExit(lines.Text()); n++ {
		if err := give(out, strings.TrimSpace(lines.Text())); err != nil {
			return fmt.Errorf("line %d: %w", n, err)
		}
	}
	return lines.Err()
}

// converse goes on after a failure, so that the console outlasts a restart of the server.
func converse(in *os.File, out io.Writer, give func(io.Writer, string) error) error {
	editor := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{in, out}, "> ")
	for {
		line, err := edit(int(in.Fd()), editor)
		if errors.Is(err, io.EOF) || isExit(line) {
			return nil
		}
		if err != nil {
			return err
		}
		if err := give(out, strings.TrimSpace(line)); err != nil {
			fmt.Fprintln(out, err)
		}
	}
}

// edit holds the terminal only while a line is typed, so that Ctrl-C can end a wait.
func edit(fd int, editor *term.Terminal) (line string, err error) {
	before, err := term.MakeRaw(fd)
	if err != nil {
		return "", err
	}
	if width, height, err := term.GetSize(fd); err == nil && width > 0 {
		_ = editor.SetSize(width, height)
	}
	line, err = editor.ReadLine()
	return line, errors.Join(err, term.Restore(fd, before))
}

func isExit(line string) bool { return strings.TrimSpace(line) == "exit" }
