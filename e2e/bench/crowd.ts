import { PATIENT } from "../chess/settings.ts";
import type { Sandbox } from "../harness/sandbox.ts";
import { Pair } from "./clicker.ts";
import { type Figures, sum } from "./figures.ts";
import { BenchServer } from "./server.ts";

const BUILDERS = ["Ada", "Ben", "Cal", "Dot", "Eve", "Fay", "Gus", "Hal"];
const PLIES = 40;

/** Prices a move in the server's own time among 100 boards and among 1,000, all of them in loaded chunks. */
export async function measureCrowd(sandbox: Sandbox): Promise<Figures> {
  sandbox.configure({ chess: PATIENT });
  const server = await BenchServer.start(sandbox, BUILDERS);
  const pair = await Pair.join(sandbox, server, 0);
  let boards = 1;
  const buildUpTo = (total: number) =>
    BUILDERS.map(async (name) => {
      const builder = await sandbox.join(server, name);
      while (boards < total) {
        const n = boards++;
        const [x, z] = [1004 + (n % 32) * 48, 1036 + Math.floor(n / 32) * 48];
        await builder.ask(`/chess board create b${n} pocket ${x} 63 ${z} north`, /^Created the board/);
      }
      builder.quit();
    });
  const price = async (total: number): Promise<Figures> => {
    const play = await pair.prepare(PLIES);
    await server.settled();
    await server.ticks();
    await play();
    return { [`move_among_${total}_bridge_ms`]: sum((await server.ticks()).bridge) / PLIES };
  };

  await Promise.all(buildUpTo(100));
  await price(100);
  const few = await price(100);
  await Promise.all(buildUpTo(1000));
  return { ...few, ...(await price(1000)) };
}
