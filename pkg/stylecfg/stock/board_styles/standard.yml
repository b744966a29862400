# Sandstone and obsidian in an oak frame, under glass.
square_size: 5
frame_width: 3
height: 6

white_square: sandstone
black_square: obsidian
frame: oak_planks
enclosure: glass
lit: true

piece_style: standard
