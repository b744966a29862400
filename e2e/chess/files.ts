import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";

/** Writes a board style of the standard sizes, unless `keys` says otherwise, into a data folder. */
export function writeBoardStyle(data: string, name: string, keys: Record<string, string | number> = {}): void {
  const sizes = { square_size: 5, frame_width: 3, height: 6 };
  const materials = { white_square: "sandstone", black_square: "obsidian", frame: "oak_planks", enclosure: "glass" };
  mkdirSync(join(data, "board_styles"), { recursive: true });
  writeFileSync(join(data, "board_styles", `${name}.yml`), stringify({ ...sizes, ...materials, ...keys }));
}
