import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Vec3 } from "vec3";
import { parlor } from "../harness/parlor.ts";
import { REPOSITORY } from "../harness/program.ts";
import type { Sandbox } from "../harness/sandbox.ts";
import type { Server } from "../harness/server.ts";
import { HEXES, planOpening } from "../settlers/island.ts";

/** Where the saved data folders are, each as `<release>.tar.gz`, with its games in a NATS as `<release>-nats.tgz`. */
export const SAVED = join(REPOSITORY, "e2e/saved");

/** Ann beat Bob on the board "yard", and now has White against him on "park". */
export const BOARD = { a1: new Vec3(20, 63, 20), moves: "e4 e5 Nf3", b8: new Vec3(23, 64, -1) };

/** The game that Ann won, which is just long enough for a reward. In 0.1.0 it had only its last three moves. */
export const WON = "a3 a6 b3 b6 c3 c6 a4 a5 h3 Ra7 h4 Ra8 Na3 Na6 Rb1 Rb8 e4 f6 d4 g5 Qh5";

const PUZZLES = "FEN,Moves,Rating\n3r2k1/p4ppp/8/8/8/8/2Q5/2RR2K1 b - - 0 1,a7a6 c2c8 d8c8 c1c8,1000\n";

/** Cat has White against Dan at the table "inn". */
export const TABLE = {
  chairs: [new Vec3(1, 66, -1), new Vec3(1, 66, -12)],
  moves: "e4 d5 exd5",
  d8: new Vec3(0, 64, -10),
} as const;

/** Eve has placed these for Blue, against bots, and left three diamonds at home. */
export const OPENING = planOpening(HEXES);

export async function importPuzzles(sandbox: Sandbox): Promise<string> {
  const file = join(sandbox.folder, "puzzles.csv");
  writeFileSync(file, PUZZLES);
  return (await parlor(sandbox, "chess", "puzzles", "import", file)).output;
}

export function gather(sandbox: Sandbox, server: Server) {
  const arrival = (name: string) => sandbox.join(server, name);
  return Promise.all([arrival("Ann"), arrival("Bob"), arrival("Cat"), arrival("Dan"), arrival("Eve")]);
}
