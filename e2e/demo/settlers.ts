import type { Sandbox } from "../harness/sandbox.ts";
import type { Server } from "../harness/server.ts";
import { CORNERS, EDGES, fixtures, type Place, planOpening } from "../settlers/island.ts";
import { begin, hexesOf } from "../settlers/match.ts";
import { hasChunksAround, readPiece, type Tile } from "../settlers/reading.ts";
import { Settler } from "../settlers/settler.ts";
import { Screen } from "./screen.ts";

/** Of a terminal's 256 colours, by the first word of a terrain or a piece. */
const INKS: Record<string, number> = {
  forest: 28,
  clay: 166,
  mountains: 245,
  fields: 178,
  pasture: 112,
  desert: 180,
  blue: 33,
  red: 196,
};

/** Plays a match to four points, and shows what the loser sees of it. */
export async function showSettlers(sandbox: Sandbox, server: Server): Promise<void> {
  const [ann, bob] = await Promise.all([sandbox.join(server, "Ann"), sandbox.join(server, "Bob")]);
  const [blue, red] = [new Settler(server, ann, "blue"), new Settler(server, bob, "red")];
  console.log("\nTwo more clients play Settlers to 4 points, on a small island and with a head start.");
  await begin(blue, red);
  await Promise.all([blue.emptyChest("Settlement"), red.emptyChest("Settlement")]);
  console.log("Ann (blue) and Bob (red) have landed and emptied their wrecks. Bob explores...");
  const tiles = await red.explore();
  const [fields] = hexesOf(tiles, "fields");
  const plan = planOpening([fields]);
  const rival = planOpening(hexesOf(tiles, "mountains"), plan);

  const screen = new Screen();
  const pieces = new Map<Place, string | undefined>();
  const visit = async (...corners: Place[]) => {
    for (const corner of corners) {
      await red.standAt(fixtures(corner).outside);
      await bob.until("the chunks around a hut", () => hasChunksAround(bob, corner));
      for (const place of [corner, ...corner.around(EDGES)]) {
        pieces.set(place, readPiece(bob, place));
      }
    }
  };
  const tell = (news: string) => {
    const sidebar = bob.hud.sidebar.slice(0, 3);
    const rows = diagram(tiles, pieces, screen.hasColour);
    screen.show([news, ...rows.map((row, i) => `${row}${sidebar[i] ?? ""}`.trimEnd())]);
  };
  console.log("Read back from the blocks that Bob received: b is a blue road, (B) a settlement and [B] a city.\n");

  await Promise.all([blue.playOpening(plan), red.playOpening(rival)]);
  await visit(plan.home, plan.second, rival.home, rival.second);
  tell("Both placed two settlements and two roads.");

  await blue.emptyChest("Wooden hoe");
  await ann.inventory.hold("Wooden hoe");
  await blue.reap(fields);
  await blue.reap(fields);
  await blue.openWorkbench(plan.home);
  await blue.craft("Refine bread");
  for (const piece of ["Road", "Settlement"]) {
    await blue.openBook();
    await blue.craft(piece);
  }
  await blue.buildRoad(plan.thirdRoad);
  await blue.settle(plan.third);
  await visit(plan.third);
  tell("Ann reaped wheat, baked bread, and built a road and a third settlement.");

  await blue.trade("wool", red, "ingot");
  await blue.openWorkbench(plan.home);
  await blue.craft("City");
  await visit(plan.home);
  await blue.upgrade(plan.home);
  const [result] = await bob.chat.find(/^Team .* wins.*/);
  await bob.until("the city", () => pieces.set(plan.home, readPiece(bob, plan.home)).get(plan.home) === "blue city");
  tell("Ann traded wool for Bob's ingot, and built a city.");
  console.log(`\n${result}`);
}

function diagram(tiles: Tile[], pieces: Map<Place, string | undefined>, inColour: boolean): string[] {
  const cells = Array.from({ length: 23 }, () => Array<string>(68).fill(" "));
  const write = ({ column, row }: Place, text: string, thing = "", down = 0) => {
    // Every corner and edge gets a line of its own, though a hex's upright sides are twice as high as its slopes.
    const [band, rest] = [Math.floor((row + 8) / 3), (row + 8) % 3];
    const line = cells[4 * band + (rest <= 1 ? 2 * rest : 3) + down] as string[];
    const ink = inColour && INKS[thing.replace(/ .*/, "")];
    const start = 33 + 6 * column - Math.floor(text.length / 2);
    line.splice(start, text.length, ...[...text].map((c) => (ink ? `\x1b[38;5;${ink}m${c}\x1b[0m` : c)));
  };
  for (const { hex, terrain, number } of tiles) {
    write(hex, terrain, terrain);
    write(hex, `${number ?? ""}`, terrain, 1);
  }
  for (const place of [...CORNERS, ...EDGES]) {
    const piece = pieces.get(place);
    write(place, piece ? symbol(piece) : ".", piece);
  }
  return cells.map((line) => line.join(""));
}

function symbol(piece: string): string {
  const initial = piece.charAt(0);
  if (piece.endsWith("road")) {
    return initial;
  }
  return piece.endsWith("city") ? `[${initial.toUpperCase()}]` : `(${initial.toUpperCase()})`;
}
