# Takes the stock style's name, and differs from it in every size and in all but the glass.
square_size: 4
frame_width: 2
height: 5

white_square: quartz_block
black_square: blackstone
frame: spruce_planks
enclosure: glass

piece_style: Standard
