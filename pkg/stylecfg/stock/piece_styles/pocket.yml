# Pieces one block across, shaped from walls, fences and stairs. Each runs from the floor up.
name: pocket

materials:
  white:
    X: smooth_quartz
    C: quartz_bricks
    I: diorite_wall
    M: diorite_wall[east=low,north=low,south=low,up=false,west=low]
    s: smooth_quartz_slab
    n: smooth_quartz_stairs[facing=east]
    N: smooth_quartz_stairs[facing=east,half=top]
    i: birch_fence
    T: birch_fence[north=true,south=true]
    G: gold_block
    L: lantern
  black:
    X: polished_blackstone
    C: polished_blackstone_bricks
    I: polished_blackstone_wall
    M: polished_blackstone_wall[east=low,north=low,south=low,up=false,west=low]
    s: polished_blackstone_slab
    n: polished_blackstone_stairs[facing=east]
    N: polished_blackstone_stairs[facing=east,half=top]
    i: mangrove_fence
    T: mangrove_fence[north=true,south=true]
    G: red_concrete
    L: lantern

pieces:
  P: [[I], [s]]
  N: [[n], [N], [n]]
  B: [[X], [I], [i]]
  R: [[C], [C], [M]]
  Q: [[X], [I], [G], [L]]
  K: [[X], [I], [G], [i], [T], [i]]
