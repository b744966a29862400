package config

import (
	"fmt"
	"regexp"
)

var (
	// secretKey goes by a key's name, since a file that is not YAML has no settings to ask.
	secretKey = regexp.MustCompile(`(?i)password|secret`)
	// afterSecretKey is a value that has run together with its key.
	afterSecretKey = regexp.MustCompile(`(?is)(password|secret)[^a-z_].*`)
	loginInURL     = regexp.MustCompile(`(?s)//.*@`)
	// namedByParser is an anchor or a tag, as which YAML takes a value that starts with '*' or '!'.
	namedByParser = regexp.MustCompile(`'.{2,}'`)
)

// conceal returns an owner's text without any secret that can be told in it.
func conceal(text string) string {
	return loginInURL.ReplaceAllString(afterSecretKey.ReplaceAllString(text, "$1..."), "//...@")
}

// quoteValue returns how a message names the value of a key.
func quoteValue(key, value string) string {
	if secretKey.MatchString(key) {
		return "its value"
	}
	return fmt.Sprintf("%q", conceal(value))
}
