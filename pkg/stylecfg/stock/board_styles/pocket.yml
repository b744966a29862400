# The smallest board: green and oak, open to the sky.
square_size: 3
frame_width: 2
height: 7

white_square: oak_planks
black_square: green_terracotta
frame: spruce_planks
panel: stripped_spruce_log
enclosure: air
lit: true

piece_style: pocket
highlight_style: corners
