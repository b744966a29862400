import { Vec3 } from "vec3";
import { Board } from "../chess/board.ts";
import { Match } from "../chess/match.ts";
import { stockStyle } from "../chess/style.ts";
import type { Sandbox } from "../harness/sandbox.ts";
import type { Step } from "../harness/scenario.ts";
import type { Server } from "../harness/server.ts";
import { HEXES, planOpening } from "../settlers/island.ts";
import { begin, SHORT_MATCH } from "../settlers/match.ts";
import { Settler } from "../settlers/settler.ts";

export const TOUR_SETTLERS = { ...SHORT_MATCH, points_to_win: 3, starting_resources: 5 };

/** A board just outside the lobby that the standalone server starts with. */
export function parkBoard(): Board {
  return new Board("park", stockStyle(), new Vec3(75, 63, 12), "south");
}

/** The shortest game of chess and a short match of Settlers, using nothing that only one host has. */
export async function tour(sandbox: Sandbox, step: Step, server: Server): Promise<void> {
  const [ann, bob] = [await sandbox.join(server, "Ann"), await sandbox.join(server, "Bob")];

  await step("two players click a game of chess to mate", async () => {
    const match = new Match(server, parkBoard(), ann, bob);
    await match.board.create(server);
    await match.start();
    for (const move of ["f3", "e5", "g4", "Qh4#"]) {
      await match.click(move, "frame");
    }
    await ann.chat.find(/^Checkmate! Bob wins/);
  });

  await step("they play a match of Settlers to three points", async () => {
    const [blue, red] = [new Settler(server, ann, "blue"), new Settler(server, bob, "red")];
    await begin(blue, red);
    await Promise.all([blue.emptyChest("Settlement"), red.emptyChest("Settlement")]);
    const plan = planOpening(HEXES);
    await Promise.all([blue.playOpening(plan), red.playOpening(planOpening(HEXES, plan))]);
    await blue.openWorkbench(plan.home);
    await blue.craft("City");
    await blue.upgrade(plan.home);
    await bob.chat.find(/^Team Blue .*wins/i);
  });
}
