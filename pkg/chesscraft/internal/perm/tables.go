package perm

// CreateTable is the node for putting down a table.
const CreateTable = "chess.table.create"
