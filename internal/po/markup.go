package po

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MiniMessage shows a tag that it doesn't know as text, so only a check here can tell the owner.
var (
	token       = regexp.MustCompile(`\\[\\<]|<(?:'[^']*'|"[^"]*"|[^<>'"])*>|<`)
	placeholder = regexp.MustCompile(`<\d+>`)
	knownTag    = regexp.MustCompile(`(?is)^(?:` + strings.Join([]string{
		colour,
		`(?:color|colour|c):(?:` + colour + `)`,
		`gradient(?::(?:` + colour + `)){2,}|gradient|rainbow`,
		`!?(?:` + decoration + `)|(?:` + decoration + `):(?:true|false)`,
		`reset|newline|br`,
		`click:(?:run_command|suggest_command|copy_to_clipboard):.+|click:open_url:['"]?https?://\S+`,
		`hover:show_text:.+`,
		`(?:key|lang|tr|translate|insert):.+|font:[a-z0-9_./:-]+`,
	}, "|") + `)$`)
)

const (
	colour     = `#[0-9a-f]{6}|black|white|yellow|gold|light_purple|dark_purple|(?:dark_)?(?:blue|green|aqua|red|gr[ae]y)`
	decoration = `bold|b|italic|em|i|underlined|u|strikethrough|st|obfuscated|obf`
)

// tokens yields the matches of token. Every translation is checked at each start, so the
// expression, which is slow, is used only for escapes and for tags that are not plain.
func tokens(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for start := strings.IndexAny(text, `\<`); start >= 0; start = strings.IndexAny(text, `\<`) {
			text = text[start:]
			from, to := 0, 2+strings.IndexAny(text[1:], `<>'"`)
			if text[0] != '<' || text[to-1] != '>' {
				match := token.FindStringIndex(text)
				if match == nil {
					return
				}
				from, to = match[0], match[1]
			}
			if !yield(text[from:to]) {
				return
			}
			text = text[to:]
		}
	}
}

// CheckMarkup says what is wrong with a text that is to stand for a stock message.
func CheckMarkup(text, stock string) error {
	switch {
	case text == Silent:
		return nil
	case strings.Contains(text, Silent):
		return errors.New(Silent + " hides the whole message; write nothing beside it")
	case text == "":
		return errors.New("the text is empty; write one, write " + Silent + " to hide the message, or delete the entry to get the stock text back")
	case !utf8.ValidString(text):
		return errors.New(`an escape such as \366 is not UTF-8; write the letter itself`)
	case strings.Contains(text, "§") || strings.ContainsFunc(text, unicode.IsControl):
		return errors.New("§ codes and control characters are not allowed; write tags, such as <red>")
	}
	var open []string
	for tag := range tokens(text) {
		inside := strings.TrimSuffix(tag[1:], ">")
		name, _, _ := strings.Cut(strings.ToLower(strings.TrimLeft(inside, "/!")), ":")
		placeholders := placeholder.FindAllString(tag, -1)
		for _, used := range placeholders {
			if !strings.Contains(stock, used) {
				allowed := slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(stock, -1))))
				return fmt.Errorf("%s stands for nothing here; this message has %s", used, cmp.Or(strings.Join(allowed, ", "), "no placeholders"))
			}
		}
		switch {
		case tag[0] == '\\' || slices.Contains(placeholders, tag):
		case tag == "<":
			return errors.New(`a tag has no end; close it with >, or write \< for a plain <`)
		case strings.HasPrefix(inside, "/"):
			i := slices.Index(open, name)
			if i < 0 {
				return fmt.Errorf("%s closes no tag; remove it, or open <%s> before it", tag, name)
			}
			open = open[i+1:]
		case name == "reset":
			open = nil
		case strings.Contains(stock, tag) || knownTag.MatchString(inside):
			open = slices.Insert(open, 0, name)
		default:
			return fmt.Errorf(`%s is no tag; write one such as <red> or <bold>, or \< for a plain <`, tag)
		}
	}
	return nil
}
