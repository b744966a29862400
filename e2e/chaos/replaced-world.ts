import assert from "node:assert/strict";
import { mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import type { Vec3 } from "vec3";
import { Box } from "../harness/box.ts";
import type { Sandbox } from "../harness/sandbox.ts";
import { eventually } from "../harness/wait.ts";
import type { ChessPlay } from "./chess.ts";
import type { Fault } from "./faults.ts";
import { checkCount } from "./ledger.ts";
import type { RunRecord } from "./record.ts";

const BUILT = "bricks";
const GROUND = "grass_block";

/**
 * The server is killed, and runs for a while with another map under its world's name, which has a wall where the board
 * stands. Each time a block is added there. Then it is killed again, and gets its own world back.
 */
export async function replacedWorld(chess: ChessPlay, workshop: Sandbox, record: RunRecord): Promise<Fault> {
  const { deployment, names } = chess;
  const { sandbox } = deployment;
  const site = chess.board.bounds;
  // On the frame, where no player stands.
  const wall = new Box(site.min.offset(0, 1, 0), site.min.offset(5, 2, 0));
  const built = [...wall];
  const plots = [...new Box(site.min.offset(0, 1, 1), site.max.offset(1 - site.max.x + site.min.x, 0, 0))];
  const builder = await workshop.startServer({ sidecar: false });
  await builder.ask(`fill ${[wall.min, wall.max].flatMap((at) => at.toArray()).join(" ")} ${BUILT}`, /^Successfully/);
  await builder.ask("save-all", /^Saved the game/);
  await builder.program.kill();

  const swapMaps = async () => {
    const [here, there] = [sandbox, workshop].map(({ data }) => join(data, "worlds/world")) as [string, string];
    await deployment.server.program.kill();
    // A world that nobody has changed has no files.
    mkdirSync(here, { recursive: true });
    renameSync(here, `${there}.next`);
    renameSync(there, here);
    renameSync(`${there}.next`, there);
  };
  return {
    name: "world replaced by another map",
    suspends: true,
    inject: async () => {
      await swapMaps();
      await deployment.startServer();
      const { server } = deployment;
      // The ledger's players stay out, so it is not told of what these see.
      const [white] = await Promise.all([sandbox.join(server, names[0]), sandbox.join(server, names[1])]);
      const list = /^park\d+: style|^None has been built/;
      await server.askSidecar("chess board list", list);
      const { input } = await eventually(async () => {
        const answer = await server.ask("chess board list", list);
        assert.match(answer.input, /It is suspended\. Something else stands there|^None/);
        return answer;
      });
      record.tally("In the other map", input.startsWith("None") ? "no board" : "board suspended");
      const plot = plots.shift() ?? assert.fail("the other map is full");
      await server.setBlock(plot, BUILT);
      built.push(plot);
      return async () => {
        await white.roundTrip();
        await eventually(() => checkMap((at) => white.blockAt(at), site, built));
        await server.ask("save-all", /^Saved the game/);
        await swapMaps();
        await deployment.startServer();
      };
    },
  };
}

/** Throws unless a site has all that was built on it, and is otherwise bare grass. */
export function checkMap(blockAt: (at: Vec3) => string | undefined, site: Box, built: Vec3[]): void {
  assert.ok(
    [...site].every((at) => blockAt(at)),
    "the other map's chunks have not come",
  );
  checkCount("blocks built in the other map", built.filter((at) => blockAt(at) === BUILT).length, built.length);
  const isBare = (at: Vec3) => blockAt(at) === (at.y === site.min.y ? GROUND : "air");
  checkCount("blocks that stand in the other map", [...site].filter((at) => !isBare(at)).length, built.length);
}
