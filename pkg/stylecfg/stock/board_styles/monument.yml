# A plaza to fly over, with pieces as tall as towers.
square_size: 15
frame_width: 6
height: 38

white_square: calcite
black_square: dark_prismarine
frame: stone_bricks
panel: polished_deepslate
enclosure: air
lit: true

piece_style: monument
highlight_style: edges
highlight: gold_block
highlight_selected: diamond_block
