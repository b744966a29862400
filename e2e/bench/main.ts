import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { cpus, totalmem } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { REPOSITORY } from "../harness/program.ts";
import { measureClicks, measurePlacing } from "./clicks.ts";
import { measureCrowd } from "./crowd.ts";
import { type Figures, rounded, sum, table } from "./figures.ts";
import { measureIdleTick } from "./idle.ts";
import { measureIslands } from "./island.ts";
import { buildRelease, measureRelease } from "./release.ts";
import { BENCHMARK, compile } from "./server.ts";
import { staged } from "./staged.ts";

const { values, positionals } = parseArgs({
  options: { clicks: { type: "string", default: "1000" } },
  allowPositionals: true,
});
const clicks = Number(values.clicks);

const simulated = (part: string) => async (): Promise<Figures> =>
  JSON.parse(
    execFileSync(BENCHMARK, ["measure", part], {
      cwd: REPOSITORY,
      encoding: "utf8",
      stdio: ["ignore", "pipe", "inherit"],
    }),
  );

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
  rate: simulated("rate"),
  idle: simulated("idle"),
  "idle-tick": staged(measureIdleTick),
  simulate: simulated("simulate"),
  boards: simulated("boards"),
  crowd: staged(measureCrowd),
  match: simulated("match"),
  history: simulated("history"),
  watchers: simulated("watchers"),
  landing: measureIslands,
};

/** The parts that have a target against release 0.1.0. */
const COMPARED = ["clicks", "island", "load"];

const failed: string[] = [];

/** Measures a part. One that fails gives no figures and fails the run, but the others go on. */
async function attempt(name: string, measure: () => Figures | Promise<Figures>): Promise<Figures> {
  console.log(`Measuring ${name}`);
  const [began, [stolen, all]] = [performance.now(), coreTimes()];
  try {
    const figures = await measure();
    const [stolenAfter, allAfter] = coreTimes();
    const seconds = Math.round((performance.now() - began) / 1000);
    const percent = (100 * (stolenAfter - stolen)) / (allAfter - all);
    console.log(`  That took ${seconds} s, and a hypervisor took ${percent.toFixed(1)}% of the cores`);
    return figures;
  } catch (failure) {
    console.error(failure);
    failed.push(name);
    return {};
  }
}

const unknown = positionals.find((name) => !Object.hasOwn(parts, name));
if (unknown || !(clicks >= 16 && clicks <= 2000)) {
  const parted = Object.keys(parts).join(", ");
  console.error(unknown ? `There is no part "${unknown}"; choose from ${parted}` : "Give --clicks from 16 to 2000");
  process.exit(2);
}

console.log(`${cpus().length} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`);
const chosen = Object.entries(parts).filter(([name]) => positionals.length === 0 || positionals.includes(name));
compile();
const comparing = chosen.some(([name]) => COMPARED.includes(name)) && buildRelease();
// Otherwise the disk would be busy with what was built while its syncs are timed.
execFileSync("sync");
const figures: Figures = {};
const release: Figures = {};
for (const [name, measure] of chosen) {
  Object.assign(figures, await attempt(name, measure));
  if (comparing && COMPARED.includes(name)) {
    Object.assign(release, await attempt(`${name} in 0.1.0`, () => measureRelease(name, clicks)));
  }
}
const { build_tick_ms_p99: build, island_tick_ms_p99: island } = figures;
const results = build && island ? { ...figures, tick_ms_p99: Math.max(build, island) } : figures;
const json = JSON.stringify({ ...rounded(results), "0.1.0": release }, null, 2);
writeFileSync(join(REPOSITORY, "build/bench.json"), `${json}\n`);
console.log(`\n${table(results, release)}\n\nWritten to build/bench.json`);
if (failed.length > 0) {
  console.error(`These parts failed: ${failed.join(", ")}`);
  process.exitCode = 1;
}
