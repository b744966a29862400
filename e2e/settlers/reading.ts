import assert from "node:assert/strict";
import type { Vec3 } from "vec3";
import { Box } from "../harness/box.ts";
import type { Client } from "../harness/client.ts";
import { fixtures, type Place } from "./island.ts";

export type Team = "blue" | "red" | "brown" | "white";
export type Terrain = "fields" | "mountains" | "clay pits" | "forest" | "pasture" | "desert";

export interface Tile {
  hex: Place;
  terrain: Terrain;
  number: number | undefined;
}

/** The first of these that a hex has tells its terrain. */
const SIGNS: [Terrain, RegExp][] = [
  ["fields", /^wheat$/],
  ["mountains", /^iron_ore$/],
  ["clay pits", /^clay$/],
  ["forest", /_log$/],
  ["pasture", /^grass_block$/],
  ["desert", /^sand$/],
];

const DIGITS = [
  "### #.# #.# #.# ###",
  ".# ## .# .# .#",
  "### ..# ### #.. ###",
  "### ..# .## ..# ###",
  "#.# #.# ### ..# ..#",
  "### #.. ### ..# ###",
  "### #.. ### #.# ###",
  "### ..# ..# ..# ..#",
  "### #.# ### #.# ###",
  "### #.# ### ..# ###",
].map((digit) => digit.split(" "));

/** Whether a client has the chunks as far as a side from a place. */
export function hasChunksAround(client: Client, { marker }: Place): boolean {
  const steps = [-20, -10, 0, 10, 20];
  return steps.every((x) => steps.every((z) => client.blockAt(marker.offset(x, 0, z))));
}

/** The blocks near the ground within a hex, from its middle outward. */
export function blocksOf({ marker }: Place): Vec3[] {
  return [...new Box(marker.offset(-13, -2, -13), marker.offset(13, 5, 13))]
    .filter((at) => at.xzDistanceTo(marker) <= 13)
    .sort((a, b) => a.distanceTo(marker) - b.distanceTo(marker));
}

export function readTile(client: Client, hex: Place): Tile {
  const blocks = [...new Set(blocksOf(hex).map((at) => `${client.blockAt(at)}`))];
  const [terrain] = SIGNS.find(([, sign]) => blocks.some((block) => sign.test(block))) ?? [];
  assert.ok(terrain, `the hex at ${hex.marker} has only ${blocks}`);
  return { hex, terrain, number: readNumber(client, hex) };
}

/** Reads the snow to the north of a hex's marker. */
function readNumber(client: Client, { marker }: Place): number | undefined {
  const dot = (x: number, row: number) => (client.blockAt(marker.offset(x, 0, row - 7)) === "snow_block" ? "#" : ".");
  const rows = [0, 1, 2, 3, 4];
  const columns = [-3, -2, -1, 0, 1, 2, 3].filter((x) => rows.some((row) => dot(x, row) === "#"));
  const seen = rows.map((row) => columns.map((x) => dot(x, row)).join("")).join(" ");
  const written = (n: number) => rows.map((row) => [...`${n}`].map((d) => DIGITS[Number(d)]?.[row]).join("")).join(" ");
  return [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].find((n) => written(n) === seen);
}

/** What stands at a corner or along an edge, such as "blue city", if anything does. */
export function readPiece(client: Client, place: Place): `${Team} ${"road" | "settlement" | "city"}` | undefined {
  const team = client.blockAt(place.marker)?.match(/^(blue|red|brown|white)_wool$/)?.[1] as Team | undefined;
  if (!team) {
    return undefined;
  }
  if (client.blockAt(fixtures(place).workbench) !== "crafting_table") {
    return `${team} road`;
  }
  const flagpole = client.blockAt(place.marker.offset(0, 16, 0));
  return flagpole === "air" ? `${team} settlement` : `${team} city`;
}
