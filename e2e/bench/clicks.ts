import assert from "node:assert/strict";
import { PATIENT } from "../chess/settings.ts";
import type { Sandbox } from "../harness/sandbox.ts";
import { Baseline, Pair } from "./clicker.ts";
import { type Figures, percentile, tickFigures } from "./figures.ts";
import { BenchServer } from "./server.ts";

const PAIRS = 4;
const BASELINES = 3;
const CUBES = 7;

/** Times clicks through Parlor and through a handler in the server, at once: with nothing else to do, and during builds. */
export async function measureClicks(sandbox: Sandbox, clicks: number): Promise<Figures> {
  sandbox.configure({ chess: PATIENT });
  const server = await BenchServer.start(sandbox);
  const pairs: Pair[] = [];
  const baselines: Baseline[] = [];
  while (pairs.length < PAIRS) {
    pairs.push(await Pair.join(sandbox, server, pairs.length));
  }
  while (baselines.length < BASELINES) {
    baselines.push(await Baseline.join(sandbox, server, baselines.length));
  }

  const round = async (count: number, meanwhile?: () => Promise<unknown>) => {
    const games = [];
    for (const pair of pairs) {
      games.push(await pair.prepare(Math.ceil(count / PAIRS / 2)));
    }
    await server.settled();
    await server.order("trips");
    const own: number[] = [];
    const base: number[] = [];
    const repeat = async (work?: () => Promise<unknown>) => {
      while (work && Math.min(own.length, base.length) < count) {
        await work();
      }
    };
    await Promise.all([
      ...games.map(async (play) => own.push(...(await play()))),
      ...baselines.map((baseline) => repeat(async () => base.push(await baseline.click()))),
      repeat(meanwhile),
    ]);
    return { own, base, trips: await server.order<number[]>("trips") };
  };
  const compare = (suffix: string, own: number[], base: number[], trips: number[]): Figures => ({
    [`clicks${suffix}`]: own.length,
    [`clicks_inprocess${suffix}`]: base.length,
    [`round_trips${suffix}`]: trips.length,
    ...Object.fromEntries(
      [50, 99].flatMap((p) => [
        [`click_ms_p${p}${suffix}`, percentile(own, p / 100)],
        [`click_inprocess_ms_p${p}${suffix}`, percentile(base, p / 100)],
        [`click_extra_ms_p${p}${suffix}`, percentile(own, p / 100) - percentile(base, p / 100)],
        [`round_trip_ms_p${p}${suffix}`, percentile(trips, p / 100)],
      ]),
    ),
  });

  const build = () => server.order("parlor cube");
  await round(clicks / 2, build);
  // Two rounds, for as many moves as there are to be clicks.
  const [first, second] = [await round(clicks), await round(clicks)];
  const busy = await round(clicks, build);
  return {
    ...compare("", [...first.own, ...second.own], [...first.base, ...second.base], [...first.trips, ...second.trips]),
    ...compare("_busy", busy.own, busy.base, busy.trips),
  };
}

/** Builds a million blocks through Parlor and by a loop in the server, in turn, and checks every block each time. */
export async function measurePlacing(sandbox: Sandbox): Promise<Figures> {
  const server = await BenchServer.start(sandbox);
  const build = async (by: "parlor" | "adapter") => {
    await server.ticks();
    const rate = await server.order<number>(`${by} cube`);
    const ticks = await server.ticks();
    assert.equal(await server.order("wrong blocks"), 0);
    return { rate, ticks };
  };
  const runs = [];
  while (runs.length <= CUBES) {
    runs.push({ own: await build("parlor"), base: await build("adapter") });
  }
  const warm = runs.slice(1);
  const median = (rates: number[]) => percentile(rates, 0.5);
  const [own, base] = [median(warm.map(({ own }) => own.rate)), median(warm.map(({ base }) => base.rate))];
  return {
    placing_blocks_per_s: Math.round(own),
    placing_inprocess_blocks_per_s: Math.round(base),
    placing_vs_inprocess: own / base,
    ...tickFigures(
      "build",
      warm.map(({ own }) => own.ticks),
    ),
  };
}
