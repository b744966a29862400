import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Sandbox } from "../harness/sandbox.ts";
import { type Figures, percentile, tickFigures } from "./figures.ts";
import { BenchServer } from "./server.ts";

const BOARDS = 100;
const TABLES = 20;
const DISPLAYS_OF_A_TABLE = 412;
const OTHER_ENTITIES = 5000;
const MINUTE = 60_000;

/** Times the ticks of a server that has much to look after, all in loaded chunks, and nobody playing. */
export async function measureIdleTick(sandbox: Sandbox): Promise<Figures> {
  const server = await BenchServer.start(sandbox);
  for (let n = 0; n < BOARDS; n++) {
    const [x, z] = [1004 + (n % 10) * 48, 1036 + Math.floor(n / 10) * 48];
    await server.askSidecar(`chess board create b${n} pocket ${x} 63 ${z} north`, /^Created the board/);
  }
  for (let n = 0; n < TABLES; n++) {
    await server.askSidecar(`chess table create t${n} ${1000 + n * 16} 64 968 north`, /^Created the table/);
  }
  assert.equal(await server.order("armour stands"), OTHER_ENTITIES);
  await server.settled();

  // The first minute is for the JIT compiler.
  await sleep(MINUTE);
  await server.ticks();
  await sleep(MINUTE);
  const ticks = await server.ticks();
  const { entities } = await server.order<{ entities: number }>("census");
  assert.ok(entities >= OTHER_ENTITIES + TABLES * DISPLAYS_OF_A_TABLE, `only ${entities} entities were loaded`);
  return { ...tickFigures("idle", [ticks]), idle_tick_cpu_ms_p50: percentile(ticks.busy, 0.5) };
}
