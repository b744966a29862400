package perm

// Menu is the node for opening the menu. Each of its buttons needs its own command's node too.
const Menu = "chess.menu"
