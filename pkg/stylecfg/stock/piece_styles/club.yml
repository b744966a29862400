# Turned pieces, five blocks across. Each line is a layer, from the floor up.
# The letters a to h are a ring of stairs that rises inward, and A to H the
# same ring upside down:  [abc, dXe, fgh]
name: club

materials:
  white:
    .: air
    X: smooth_quartz
    s: smooth_quartz_slab[type=bottom]
    S: smooth_quartz_slab[type=top]
    a: smooth_quartz_stairs[facing=north,half=bottom,shape=outer_right]
    b: smooth_quartz_stairs[facing=east,half=bottom]
    c: smooth_quartz_stairs[facing=south,half=bottom,shape=outer_left]
    d: smooth_quartz_stairs[facing=north,half=bottom]
    e: smooth_quartz_stairs[facing=south,half=bottom]
    f: smooth_quartz_stairs[facing=north,half=bottom,shape=outer_left]
    g: smooth_quartz_stairs[facing=west,half=bottom]
    h: smooth_quartz_stairs[facing=south,half=bottom,shape=outer_right]
    A: smooth_quartz_stairs[facing=north,half=top,shape=outer_right]
    B: smooth_quartz_stairs[facing=east,half=top]
    C: smooth_quartz_stairs[facing=south,half=top,shape=outer_left]
    D: smooth_quartz_stairs[facing=north,half=top]
    E: smooth_quartz_stairs[facing=south,half=top]
    F: smooth_quartz_stairs[facing=north,half=top,shape=outer_left]
    G: smooth_quartz_stairs[facing=west,half=top]
    H: smooth_quartz_stairs[facing=south,half=top,shape=outer_right]
    M: gold_block
    O: coal_block
    W: diorite_wall
  black:
    .: air
    X: polished_blackstone
    s: polished_blackstone_slab[type=bottom]
    S: polished_blackstone_slab[type=top]
    a: polished_blackstone_stairs[facing=north,half=bottom,shape=outer_right]
    b: polished_blackstone_stairs[facing=east,half=bottom]
    c: polished_blackstone_stairs[facing=south,half=bottom,shape=outer_left]
    d: polished_blackstone_stairs[facing=north,half=bottom]
    e: polished_blackstone_stairs[facing=south,half=bottom]
    f: polished_blackstone_stairs[facing=north,half=bottom,shape=outer_left]
    g: polished_blackstone_stairs[facing=west,half=bottom]
    h: polished_blackstone_stairs[facing=south,half=bottom,shape=outer_right]
    A: polished_blackstone_stairs[facing=north,half=top,shape=outer_right]
    B: polished_blackstone_stairs[facing=east,half=top]
    C: polished_blackstone_stairs[facing=south,half=top,shape=outer_left]
    D: polished_blackstone_stairs[facing=north,half=top]
    E: polished_blackstone_stairs[facing=south,half=top]
    F: polished_blackstone_stairs[facing=north,half=top,shape=outer_left]
    G: polished_blackstone_stairs[facing=west,half=top]
    H: polished_blackstone_stairs[facing=south,half=top,shape=outer_right]
    M: red_concrete
    O: shroomlight
    W: polished_blackstone_wall

pieces:
  P:
    - [.sss., sXXXs, sXXXs, sXXXs, .sss.]
    - [....., .abc., .dXe., .fgh., .....]
    - [....., ....., ..X.., ....., .....]
    - [....., .ABC., .DXE., .FGH., .....]
    - [....., .abc., .dXe., .fgh., .....]
  N:
    - [abbbc, dXXXe, dXXXe, dXXXe, fgggh]
    - [....., .XXX., .XXX., .XXX., .....]
    - [....., .bbb., .XXX., .XXX., ..M..]
    - [....., ....., .XXX., .XXX., ..M..]
    - [.SSS., .SSS., .XXX., .XXX., ..M..]
    - [.XXX., .XXX., .XXX., .XXX., ..M..]
    - [....., .bbb., .OXO., .XXX., ..M..]
    - [....., ....., .sss., .XMX., .....]
    - [....., ....., ....., .W.W., .....]
  B:
    - [abbbc, dXXXe, dXXXe, dXXXe, fgggh]
    - [....., .abc., .dXe., .fgh., .....]
    - [....., ....., ..X.., ....., .....]
    - [....., ....., ..X.., ....., .....]
    - [....., .sss., .sXs., .sss., .....]
    - [....., .ABC., .DXE., .FGH., .....]
    - [....., .XMX., .XXX., .XMX., .....]
    - [....., .aMc., .dXe., .fMh., .....]
    - [....., ....., ..M.., ....., .....]
    - [....., ....., ..W.., ....., .....]
  R:
    - [abbbc, dXXXe, dXXXe, dXXXe, fgggh]
    - [....., .XXX., .XXX., .XXX., .....]
    - [....., .XXX., .XXX., .XXX., .....]
    - [....., .XXX., .XXX., .XXX., .....]
    - [....., .XXX., .XXX., .XXX., .....]
    - [ABBBC, DXXXE, DXXXE, DXXXE, FGGGH]
    - [XsXsX, s...s, X...X, s...s, XsXsX]
  Q:
    - [abbbc, dXXXe, dXXXe, dXXXe, fgggh]
    - [....., .XXX., .XXX., .XXX., .....]
    - [....., .abc., .dXe., .fgh., .....]
    - [....., ....., ..X.., ....., .....]
    - [....., ....., ..X.., ....., .....]
    - [....., ....., ..X.., ....., .....]
    - [....., .ABC., .DXE., .FGH., .....]
    - [....., .MMM., .MMM., .MMM., .....]
    - [ABBBC, DXXXE, DXXXE, DXXXE, FGGGH]
    - [W.W.W, ....., W.X.W, ....., W.W.W]
    - [....., ....., ..M.., ....., .....]
  K:
    - [abbbc, dXXXe, dXXXe, dXXXe, fgggh]
    - [....., .XXX., .XXX., .XXX., .....]
    - [....., .abc., .dXe., .fgh., .....]
    - [....., ....., ..X.., ....., .....]
    - [....., ....., ..X.., ....., .....]
    - [....., ....., ..X.., ....., .....]
    - [....., .ABC., .DXE., .FGH., .....]
    - [....., .MMM., .MMM., .MMM., .....]
    - [....., .XXX., .XXX., .XXX., .....]
    - [....., .abc., .dXe., .fgh., .....]
    - [....., ....., ..M.., ....., .....]
    - [....., ....., .MMM., ....., .....]
    - [....., ....., ..M.., ....., .....]
