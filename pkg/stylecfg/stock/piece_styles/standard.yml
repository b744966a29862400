# Iron against gold. Each line is a layer, from the floor up, and its first row
# is the one nearest to the opponent.
name: standard

materials:
  white: {X: iron_block, .: air}
  black: {X: gold_block, .: air}

pieces:
  P:
    - [.X., XXX, .X.]
    - [..., .X., ...]
    - [..., .X., ...]
  N:
    - [XXX, XXX, XXX]
    - [..., XXX, XXX]
    - [..., ..., .X.]
    - [.X., .X., .X.]
    - [..., .X., .X.]
  B:
    - [XXX, XXX, XXX]
    - [..., .X., ...]
    - [.X., XXX, .X.]
    - [.X., XXX, .X.]
    - [..., .X., ...]
  R:
    - [XXX, XXX, XXX]
    - [XXX, XXX, XXX]
    - [XXX, XXX, XXX]
    - [X.X, ..., X.X]
  Q:
    - [XXX, XXX, XXX]
    - [.X., XXX, .X.]
    - [..., .X., ...]
    - [..., .X., ...]
    - [.X., XXX, .X.]
    - [.X., X.X, .X.]
  K:
    - [XXX, XXX, XXX]
    - [.X., XXX, .X.]
    - [XXX, XXX, XXX]
    - [..., .X., ...]
    - [..., XXX, ...]
    - [..., .X., ...]
