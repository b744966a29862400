package perm

// Review is the node for reviewing finished games.
const Review = "chess.review"
