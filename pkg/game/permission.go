package game

import "slices"

// Permission is a node that owners can give and take with a permissions plugin.
type Permission struct {
	Node        string `json:"node"`
	Description string `json:"description"`
	Grant       Grant  `json:"grant"`
	// Children are the nodes that this one gives too.
	Children []string `json:"children,omitempty"`
	// Moderator puts a node for operators into the game's group for moderators, who look
	// after games and players but build nothing.
	Moderator bool `json:"-"`
}

// Grant says who has a permission unless the owner says otherwise.
type Grant string

// The grants.
const (
	Everyone  Grant = "everyone"
	Operators Grant = "op"
	Nobody    Grant = "nobody"
)

// AllPermissions returns the game's Permissions, and the groups that follow from them: "chess.*" gives
// every node, "chess.admin" those for operators, and "chess.moderator" those marked for moderators.
// A group is left out if it would be empty, or if the game declares a node of its name.
func (g Game) AllPermissions() []Permission {
	all := slices.Clone(g.Permissions)
	group := func(suffix, description string, includes func(Permission) bool) {
		// Nobody has a group by default, since its children would then outweigh their own defaults.
		parent := Permission{Node: g.Name + suffix, Description: description + g.Name, Grant: Nobody}
		for _, p := range g.Permissions {
			if p.Node == parent.Node {
				return
			}
			if includes(p) {
				parent.Children = append(parent.Children, p.Node)
			}
		}
		if len(parent.Children) > 0 {
			all = append(all, parent)
		}
	}
	group(".moderator", "What a moderator needs in ", func(p Permission) bool { return p.Moderator })
	group(".admin", "All that operators may do in ", func(p Permission) bool { return p.Grant == Operators })
	group(".*", "Everything in ", func(Permission) bool { return true })
	return all
}
