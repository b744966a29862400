import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { cpus, totalmem } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { REPOSITORY } from "../harness/program.ts";
import { Sandbox } from "../harness/sandbox.ts";
import { measureClicks, measurePlacing } from "./clicks.ts";
import { measureCrowd } from "./crowd.ts";
import { type Figures, rounded, sum, table } from "./figures.ts";
import { measureIdleTick } from "./idle.ts";
import { measureIslands } from "./island.ts";
import { BENCHMARK, compile } from "./server.ts";

const { values, positionals } = parseArgs({
  options: { clicks: { type: "string", default: "1000" } },
  allowPositionals: true,
});
const clicks = Number(values.clicks);

const simulated = (part: string) => async (): Promise<Figures> =>
  JSON.parse(execFileSync(BENCHMARK, ["measure", part], { cwd: REPOSITORY, encoding: "utf8" }));

const staged = (measure: (sandbox: Sandbox) => Promise<Figures>) => async (): Promise<Figures> => {
  const sandbox = new Sandbox();
  try {
    const figures = await measure(sandbox);
    assert.deepEqual(sandbox.errors(), []);
    return figures;
  } catch (failure) {
    console.error(sandbox.report(20));
    throw failure;
  } finally {
    await sandbox.close();
  }
};

/** The time that a virtual machine was kept from its cores, which shows in every p99, and all of their time. */
function coreTimes(): [stolen: number, all: number] {
  const times = readFileSync("/proc/stat", "utf8").split(/\s+/).slice(1, 9).map(Number);
  return [times.at(-1) ?? 0, sum(times)];
}

const parts = {
  disk: simulated("disk"),
  clicks: staged((sandbox) => measureClicks(sandbox, clicks)),
  placing: staged(measurePlacing),
  island: simulated("island"),
  load: simulated("load"),
  idle: simulated("idle"),
  "idle-tick": staged(measureIdleTick),
  simulate: simulated("simulate"),
  boards: simulated("boards"),
  crowd: staged(measureCrowd),
  match: simulated("match"),
  history: simulated("history"),
  watchers: simulated("watchers"),
  // Last, since it lowers this process's priority.
  landing: staged(measureIslands),
};

const unknown = positionals.find((name) => !Object.hasOwn(parts, name));
if (unknown || !(clicks >= 16 && clicks <= 2000)) {
  const parted = Object.keys(parts).join(", ");
  console.error(unknown ? `There is no part "${unknown}"; choose from ${parted}` : "Give --clicks from 16 to 2000");
  process.exit(2);
}

console.log(`${cpus().length} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`);
compile();
const figures: Figures = {};
for (const [name, measure] of Object.entries(parts)) {
  if (positionals.length === 0 || positionals.includes(name)) {
    console.log(`Measuring ${name}`);
    const [stolen, all] = coreTimes();
    Object.assign(figures, await measure());
    const [stolenAfter, allAfter] = coreTimes();
    console.log(`  A hypervisor took ${((100 * (stolenAfter - stolen)) / (allAfter - all)).toFixed(1)}% of the cores`);
  }
}
const { build_tick_ms_p99: build, island_tick_ms_p99: island } = figures;
const results = rounded(build && island ? { ...figures, tick_ms_p99: Math.max(build, island) } : figures);
writeFileSync(join(REPOSITORY, "build/bench.json"), `${JSON.stringify(results, null, 2)}\n`);
console.log(`\n${table(results)}\n\nWritten to build/bench.json`);
