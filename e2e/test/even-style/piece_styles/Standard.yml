# No piece looks the same when turned or mirrored, and most can't be centred on a square of four.
name: Standard

materials:
  white: { X: snow_block, F: "furnace[facing=west]", L: "furnace[facing=south]", .: air }
  black: { X: coal_block, F: "smoker[facing=west]", L: "smoker[facing=south]", .: air }

pieces:
  P:
    - [F, X]
  N:
    - [XX, XX]
    - [F., LX]
  B:
    - [LX]
    - [F.]
    - [X.]
  R:
    - [XF, XX]
    - [X., .X]
  Q:
    - [XX, XX]
    - [L., ..]
    - [F., ..]
  K:
    - [XX, XX]
    - [.F, .X]
    - [.X, ..]
    - [.X, ..]
