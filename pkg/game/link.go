package game

import "regexp"

// These could end the tag that holds a link, or make a client drop the connection.
var unsafeInLink = regexp.MustCompile(`[^ -~]|['\\<>]`)

// Link returns a label that gives a command, written without its slash, for the
// player who clicks it in chat.
func Link(label Text, command string) Text { return clickable(label, "run_command", "/"+command) }

// Suggestion returns a label that puts a command, written without its slash, into the chat box of
// the player who clicks it. They can change it before they send it.
func Suggestion(label Text, command string) Text {
	return clickable(label, "suggest_command", "/"+command)
}

// WebLink returns a label that opens a page in the browser of the player who clicks it in chat.
func WebLink(label Text, url string) Text { return clickable(label, "open_url", url) }

// FitsLink reports whether a link can carry words unchanged.
func FitsLink(words string) bool { return !unsafeInLink.MatchString(words) }

// Clipboard returns a label that copies words for the player who clicks it in chat.
func Clipboard(label Text, words string) Text { return clickable(label, "copy_to_clipboard", words) }

// clickable writes '?' for quotes, backslashes, angle brackets and all but
// printable ASCII, so a value is never markup.
func clickable(label Text, action, value string) Text {
	tag := "<click:" + action + ":'" + unsafeInLink.ReplaceAllString(value, "?") + "'>"
	return T(markup(tag+"<0></click>"), label)
}
