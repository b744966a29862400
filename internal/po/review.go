package po

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var command = regexp.MustCompile(`(?:^|[\s'>])(/[a-z]+(?:\.[a-z]+)?)`)

// Review returns what is wrong with a catalogue that is to be shipped. That is stricter than
// [Entry.Check]: an owner may leave out a name or change a colour, and a translator may not.
func Review(catalogue, template File) []Problem {
	problems := slices.Clone(catalogue.Problems)
	if catalogue.Rule == nil {
		return append(problems, Problem{1, "the header has no Plural-Forms"})
	}
	stock, seen := map[Key]Entry{}, map[Key]bool{}
	for _, e := range template.Entries {
		stock[e.Key] = e
	}
	for _, e := range catalogue.Entries {
		// An entry whose message has gone does no harm, and is a start for the one that replaced it.
		if known, ok := stock[e.Key]; seen[e.Key] {
			problems = append(problems, Problem{e.Line, "this message is here twice"})
		} else if ok && e.Texts != nil {
			e.Plural = known.Plural
			if err := e.review(catalogue.Rule); err != nil {
				problems = append(problems, Problem{e.Line, fmt.Sprintf("%q: %v", e.ID, err)})
			}
		}
		seen[e.Key] = true
	}
	return problems
}

func (e Entry) review(rule *Rule) error {
	if err := e.Check(rule); err != nil {
		return err
	}
	for i, text := range e.Texts {
		// Only a form that is for no other count may leave the count out, as "one minute" does.
		stock := e.ID
		for n := range 200 {
			if n != 1 && rule.Form(n) == i {
				stock = cmp.Or(e.Plural, e.ID)
			}
		}
		for _, form := range Inflections(text) {
			if err := e.reviewForm(uninflected(form), stock); err != nil {
				return err
			}
		}
	}
	return nil
}

func (e Entry) reviewForm(text, stock string) error {
	needed := placeholder.FindAllString(stock, -1)
	for _, typed := range command.FindAllStringSubmatch(stock, -1) {
		needed = append(needed, typed[1])
	}
	for _, each := range needed {
		if !strings.Contains(text, each) {
			return fmt.Errorf("%q lacks %s", text, each)
		}
	}
	if got, want := formatting(text), formatting(stock); !slices.Equal(got, want) {
		return fmt.Errorf("%q has the tags %v, and should have %v", text, got, want)
	}
	return Entry{Key: Key{e.Context, text}}.FitsSign()
}

func formatting(text string) []string {
	tags := slices.DeleteFunc(token.FindAllString(text, -1), func(tag string) bool { return tag[0] == '\\' || placeholder.FindString(tag) == tag })
	return slices.Sorted(slices.Values(tags))
}

// UnknownInflections returns the placeholders of some catalogues of one language that ask
// for an inflection which no entry has.
func UnknownInflections(entries []Entry) (unknown []string) {
	known := map[string]bool{"": true}
	for _, e := range entries {
		for _, text := range e.Texts {
			for name := range Inflections(text) {
				known[name] = true
			}
		}
	}
	for _, e := range entries {
		for _, slot := range Slot.FindAllStringSubmatch(strings.Join(e.Texts, " "), -1) {
			if !known[slot[3]] {
				unknown = append(unknown, fmt.Sprintf("%s in %q", slot[0], e.ID))
			}
		}
	}
	return unknown
}
