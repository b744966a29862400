package game

import "regexp"

var plainName = regexp.MustCompile(`^[A-Za-z0-9_.]+$`)

// SafeName is what stands for a player in an [Errand]: their name, or else their
// id. An offline-mode server or a proxy can admit names that a command would read
// as a selector or as two words.
func (p Player) SafeName() string {
	if plainName.MatchString(p.Name) {
		return p.Name
	}
	return string(p.ID)
}
