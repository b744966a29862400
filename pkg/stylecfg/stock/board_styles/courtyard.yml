# Lawn and paving under an open pergola of leaves.
square_size: 7
frame_width: 4
height: 15

white_square: smooth_sandstone
black_square: moss_block
frame: mossy_stone_bricks
panel: stone_bricks
enclosure: air
struts: oak_leaves
lit: true

piece_style: club
highlight_style: line
highlight: shroomlight
