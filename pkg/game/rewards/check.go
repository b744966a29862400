package rewards

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/game"
)

const (
	// inBraces matches no NBT, JSON or selector, which have a colon or an equals sign after each key.
	inBraces   = `\{ *\pL[\pL\d_. -]*\}`
	inPercents = `%\pL[\pL\d_.:-]*%`
)

var (
	// An escaped placeholder is another plugin's, with its marks doubled.
	escaped = regexp.MustCompile(`\{` + inBraces + `\}|%` + inPercents + `%`)
	// placeholder has other plugins' ways to write a player too, and one that was never closed.
	placeholder = regexp.MustCompile(escaped.String() + `|` + inBraces + `|` + inPercents +
		`|(?i:<player>|\[player\]|[$%]player\b|\{player(?:[\])]|$)|\{player +[^ :=])`)
	// percentCode starts a byte of a URL, or an argument of a translated text.
	percentCode = regexp.MustCompile(`^%(?:[[:xdigit:]]{2}[^%]*%[[:xdigit:]]{2}|s%)`)
)

// Setting declares a list of the owner's commands for [Pending.Pay], which [Check] judges.
func Setting(key, doc string, commands *[]string, placeholders ...string) game.Setting {
	return game.Setting{Key: key, Doc: doc, Value: commands, Check: func() error { return Check(*commands, placeholders...) }}
}

// Check reports the first command that is not one line, or that has a placeholder other
// than {player} and those given, such as "{team}".
func Check(commands []string, placeholders ...string) error {
	known := append([]string{"{player}"}, placeholders...)
	for i, command := range commands {
		if strings.TrimSpace(command) == "" || strings.ContainsAny(command, "\r\n") {
			return fmt.Errorf(`write command %d as one line in quotes, such as "give {player} diamond"`, i+1)
		}
		for _, at := range placeholder.FindAllStringIndex(command, -1) {
			found := command[at[0]:at[1]]
			// {{player}} would come out as a name in braces, which nobody means.
			isEscaped := escaped.MatchString(found) && !slices.Contains(known, unescape(found))
			if !isEscaped && !slices.Contains(known, found) && !percentCode.MatchString(command[at[0]:]) {
				return unknown(command, found, known)
			}
		}
	}
	return nil
}

func unknown(command, found string, known []string) error {
	mistake := fmt.Errorf("%q has the placeholder %s, and Parlor fills in only %s here", command, found, strings.Join(known, ", "))
	if doubled := found[:1] + found + found[len(found)-1:]; escaped.FindString(doubled) == doubled {
		return fmt.Errorf("%w. If it is meant for another plugin, write %s", mistake, doubled)
	}
	return mistake
}

// unescape leaves other plugins' placeholders as those expect them.
func unescape(command string) string {
	return escaped.ReplaceAllStringFunc(command, func(found string) string { return found[1 : len(found)-1] })
}
