import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { constants, setPriority } from "node:os";
import type { Sandbox } from "../harness/sandbox.ts";
import { returnsTo } from "../settlers/oracle.ts";
import { Settler } from "../settlers/settler.ts";
import { type Figures, percentile, tickFigures } from "./figures.ts";
import { BenchServer } from "./server.ts";
import { staged } from "./staged.ts";

const WARM_UPS = 5;
const ISLANDS = 10;
/** A vanilla client's default. */
const VIEW_CHUNKS = 12;
const AUTOGROUP = "/proc/self/autogroup";

/**
 * A client has a machine of its own, and here must not take the server's cores. Linux may share them between sessions
 * first, so the session is lowered too, which is why `island.ts` runs this file in one of its own.
 */
function yieldCores(): void {
  const { PRIORITY_LOW } = constants.priority;
  for (const thread of readdirSync("/proc/self/task")) {
    setPriority(Number(thread), PRIORITY_LOW);
  }
  if (existsSync(AUTOGROUP)) {
    writeFileSync(AUTOGROUP, `${PRIORITY_LOW}`);
  }
}

/** Starts default matches with one player and three bots. Ticks count until the bridge has checked all that came in view. */
async function measureLandings(sandbox: Sandbox): Promise<Figures> {
  sandbox.configure({ settlers: { game_start_countdown: 0 } });
  const server = await BenchServer.start(sandbox);
  const client = await sandbox.join(server, "Ann");
  client.bot.setSettings({ viewDistance: VIEW_CHUNKS });
  yieldCores();
  const runs = [];
  while (runs.length < WARM_UPS + ISLANDS) {
    await client.ask("/set.q", /joined the queue/);
    await server.ask("set.toteam Ann blue", /will be on team/);
    await server.settled();
    await server.ticks();
    const began = performance.now();
    await server.ask("set.start", /^Starting a match/);
    await new Settler(server, client, "blue").landing();
    const seconds = (performance.now() - began) / 1000;
    await server.settled();
    runs.push({ seconds, ticks: await server.ticks() });
    await server.ask("set.stop", /^Stopped the match/);
    await returnsTo(client, "world");
  }
  const warm = runs.slice(WARM_UPS);
  const times = warm.map(({ seconds }) => seconds);
  return {
    island_ready_s: percentile(times, 1),
    island_ready_s_p50: percentile(times, 0.5),
    island_ready_s_cold: runs[0]?.seconds ?? NaN,
    ...tickFigures(
      "island",
      warm.map(({ ticks }) => ticks),
    ),
  };
}

console.log(JSON.stringify(await staged(measureLandings)()));
