# An inlaid wooden board in a glazed hall.
square_size: 7
frame_width: 4
height: 15

white_square: birch_planks
black_square: jungle_planks
frame: dark_oak_planks
panel: bookshelf
enclosure: glass
struts: dark_oak_wood
lit: true

piece_style: club
highlight_style: edges
highlight: honeycomb_block
highlight_selected: light_blue_concrete
