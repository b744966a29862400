import { join } from "node:path";
import { Vec3 } from "vec3";
import { REPOSITORY } from "../harness/program.ts";
import type { Sandbox } from "../harness/sandbox.ts";
import type { Server } from "../harness/server.ts";
import { HEXES, planOpening } from "../settlers/island.ts";

/** Where the saved data folders are, each as `<name>.tar.gz`. */
export const SAVED = join(REPOSITORY, "e2e/saved");

/** Ann beat Bob on the board "yard", and now has White against him on "park". */
export const BOARD = { a1: new Vec3(20, 63, 20), moves: "e4 e5 Nf3", b8: new Vec3(23, 64, -1) };

/** Cat has White against Dan at the table "inn". */
export const TABLE = {
  chairs: [new Vec3(1, 66, -1), new Vec3(1, 66, -12)],
  moves: "e4 d5 exd5",
  d8: new Vec3(0, 64, -10),
} as const;

/** Eve has placed these for Blue, against bots, and left three diamonds at home. */
export const OPENING = planOpening(HEXES);

export function gather(sandbox: Sandbox, server: Server) {
  const arrival = (name: string) => sandbox.join(server, name);
  return Promise.all([arrival("Ann"), arrival("Bob"), arrival("Cat"), arrival("Dan"), arrival("Eve")]);
}
