package isometric

import "strings"

func rgb(hex uint32) vec {
	return vec{float64(hex >> 16), float64(hex >> 8 & 0xFF), float64(hex & 0xFF)}.times(1.0 / 255)
}

// colourOf goes by the longest run of words in a block's name that it knows, and the
// first of those, so that stairs, slabs and dyed blocks need no entries of their own.
func colourOf(name string) vec {
	colours := map[string]uint32{
		"white": 0xE9ECEC, "orange": 0xF07613, "magenta": 0xBD44B3, "light_blue": 0x3AAFD9, "yellow": 0xF8C627,
		"lime": 0x70B919, "pink": 0xED8DAC, "gray": 0x3E4447, "light_gray": 0x8E8E86, "cyan": 0x158991,
		"purple": 0x792AAC, "blue": 0x35399D, "brown": 0x724728, "green": 0x546D1B, "red": 0xA12722, "black": 0x19191E,

		"oak": 0xA2834F, "spruce": 0x735531, "birch": 0xC0AF79, "jungle": 0xA07351, "acacia": 0xA85A32, "dark_oak": 0x432B14,
		"mangrove": 0x763631, "cherry": 0xE3B3AD, "bamboo": 0xC1AD50, "crimson": 0x653147, "warped": 0x2B6963,
		"oak_log": 0x6D5533, "spruce_log": 0x3B2611, "birch_log": 0xD9D7D2, "jungle_wood": 0x554419, "stripped_spruce": 0x745A34,
		"oak_leaves": 0x3F7A22, "spruce_leaves": 0x30523A, "birch_leaves": 0x5C7C3A, "jungle_leaves": 0x40901E,
		"azalea": 0x5A732C, "flowering": 0x7C7350,

		"water": 0x2A6BCF, "lava": 0xE8701A, "ice": 0x91B7FD, "snow": 0xF9FEFE, "glass": 0xA8D4E4,
		"grass": 0x6FA644, "seagrass": 0x2F7A16, "fern": 0x4C8030, "moss": 0x596E2D, "podzol": 0x5C3F18, "dirt": 0x866043,
		"coarse_dirt": 0x77563B, "farmland": 0x52301A, "mud": 0x8E6B50, "clay": 0xA1A7B3, "gravel": 0x847F7E,
		"sand": 0xDBCFA3, "red_sand": 0xBF6721, "sandstone": 0xE0D6AA, "soul": 0x4C3A2F,
		"green_terracotta": 0x4C532A, "black_terracotta": 0x251710, "calcite": 0xDFE0DC, "dark_prismarine": 0x335B4B, "ladder": 0x7D6137,
		"terracotta": 0x985E44, "orange_terracotta": 0xA25426, "red_terracotta": 0x8F3D2F, "white_terracotta": 0xD2B2A1,
		"stone": 0x7E7E7E, "smooth_stone": 0x9F9F9F, "cobblestone": 0x7A7A7A, "mossy": 0x73796A, "andesite": 0x888889,
		"diorite": 0xBDBCBD, "granite": 0x956756, "tuff": 0x6C6D67, "deepslate": 0x484849, "blackstone": 0x2A2429,
		"bedrock": 0x555555, "obsidian": 0x200A3C, "netherrack": 0x622626, "nether": 0x2C161A, "end": 0xDBDF9E,
		"brick": 0x976253, "bricks": 0x976253, "quartz": 0xECE6DF, "prismarine": 0x63A298, "purpur": 0xAA7EAA,
		"iron": 0xDCDCDC, "iron_ore": 0xD8AF93, "raw_iron": 0xA6886B, "gold": 0xF6D03E, "diamond": 0x62EDE4,
		"emerald": 0x2ACB58, "lapis": 0x1F438C, "redstone": 0xE01805, "coal": 0x101010, "copper": 0xC06C50,

		"lantern": 0xFFD070, "soul_lantern": 0x70E8F0, "sea_lantern": 0xC8E0D8, "glowstone": 0xF5C878, "torch": 0xFFD060, "shroomlight": 0xF8963C,
		"wheat": 0xC9A845, "hay": 0xB8961E, "pumpkin": 0xC67618, "melon": 0x6F911E, "cactus": 0x557F2B, "dead_bush": 0x6B4F29,
		"poppy": 0xD8281E, "dandelion": 0xFFE030, "cornflower": 0x5070E8, "allium": 0xB878ED, "daisy": 0xF2F2E6, "lily": 0xF2F2F2,
		"chest": 0xAB792D, "crafting": 0xB07A48, "composter": 0x704620, "bookshelf": 0x755E3B, "sponge": 0xC3C04A, "sheep": 0xFFFFFF,
	}
	words := strings.Split(name, "_")
	for length := len(words); length > 0; length-- {
		for first := 0; first+length <= len(words); first++ {
			if hex, ok := colours[strings.Join(words[first:first+length], "_")]; ok {
				return rgb(hex)
			}
		}
	}
	return rgb(0x909090)
}
