import assert from "node:assert/strict";
import type { Ticks } from "./server.ts";

/** Results, by their keys in bench.json. */
export type Figures = Record<string, number>;

/** The most that a figure may be, the least, or the most as a share of release 0.1.0's. */
type Target = { most: number } | { least: number } | { share: number };

const TARGETS: Record<string, Target> = {
  click_extra_ms_p50: { most: 5 },
  click_extra_ms_p99: { most: 55 },
  round_trip_ms_p99: { share: 1 / 2 },
  click_extra_ms_p99_busy: { most: 105 },
  placing_vs_inprocess: { least: 0.9 },
  tick_ms_p99: { most: 8 },
  idle_tick_ms_p99: { most: 0.2 },
  island_ready_s: { most: 3 },
  island_generate_ms: { share: 1 },
  island_wire_kb: { most: 1000 },
  load_cores: { share: 1 / 3 },
  load_answer_ms_p99: { share: 1 / 3 },
  load_rss_mb: { most: 200 },
  idle_rss_mb: { most: 50 },
  simulate_1000_s: { most: 10 },
  chess_top_cpu_ms_1m: { most: 5 },
  chess_top_cpu_ms_growth: { most: 2 },
  chess_stats_cpu_ms_1m: { most: 5 },
  chess_stats_cpu_ms_growth: { most: 2 },
  set_top_cpu_ms_1m: { most: 5 },
  set_top_cpu_ms_growth: { most: 2 },
  game_end_cpu_ms_1m: { most: 5 },
  game_end_cpu_ms_growth: { most: 2 },
  home_page_cpu_ms_growth: { most: 2 },
  leaderboard_page_cpu_ms_growth: { most: 2 },
  games_page_cpu_ms_growth: { most: 2 },
  player_page_cpu_ms_growth: { most: 2 },
  replay_page_cpu_ms_growth: { most: 2 },
  watch_delivery_ms_p99: { most: 100 },
  watch_extra_ms_p50: { most: 2 },
  watch_extra_ms_p99: { most: 2 },
  start_ms_growth: { most: 2 },
  started_rss_mb_growth: { most: 2 },
  backup_rss_mb_1m: { most: 150 },
  restore_rss_mb_1m: { most: 150 },
};

/** The least sample that a share of them don't exceed. */
export function percentile(samples: number[], share: number): number {
  const found = samples.toSorted((a, b) => a - b)[Math.min(Math.floor(share * samples.length), samples.length - 1)];
  assert.ok(found !== undefined, "nothing was measured");
  return found;
}

export function sum(samples: number[]): number {
  return samples.reduce((a, b) => a + b, 0);
}

/** The figures of the ticks during some work. */
export function tickFigures(work: string, runs: Ticks[]): Figures {
  const [bridge, whole] = [runs.flatMap((run) => run.bridge), runs.flatMap((run) => run.whole)];
  return {
    [`${work}_ticks`]: bridge.length,
    [`${work}_tick_ms_p99`]: percentile(bridge, 0.99),
    [`${work}_tick_ms_max`]: percentile(bridge, 1),
    [`${work}_tick_cpu_ms_p99`]: percentile(
      runs.flatMap((run) => run.busy),
      0.99,
    ),
    [`${work}_whole_tick_ms_p99`]: percentile(whole, 0.99),
    [`${work}_whole_tick_ms_max`]: percentile(whole, 1),
  };
}

function round(value: number): number {
  return Math.round(value * 100) / 100;
}

export function rounded(figures: Figures): Figures {
  return Object.fromEntries(Object.entries(figures).map(([key, value]) => [key, round(value)]));
}

function judge(value: number, target: Target, ofRelease?: number): string {
  if ("share" in target) {
    return ofRelease === undefined ? "not judged without 0.1.0" : judge(value, { most: target.share * ofRelease });
  }
  const [bound, met] =
    "most" in target ? [`≤ ${round(target.most)}`, value <= target.most] : [`≥ ${target.least}`, value >= target.least];
  return `${bound.padEnd(10)}${met ? "met" : "MISSED"}`;
}

/** Lists the figures that have no target, and then those that have one, each beside release 0.1.0's. */
export function table(figures: Figures, release: Figures): string {
  const line = (key: string, own: unknown, old: unknown, verdict = "") =>
    `${key.padEnd(34)}${`${own}`.padStart(10)}${`${old}`.padStart(10)}   ${verdict}`.trimEnd();
  const shown = rounded(figures);
  const row = (key: string, verdict?: string) => line(key, shown[key], release[key] ?? "", verdict);
  const judged = Object.entries(TARGETS).flatMap(([key, target]) => {
    const value = figures[key];
    return value === undefined ? [] : [row(key, judge(value, target, release[key]))];
  });
  const others = Object.keys(figures).filter((key) => !(key in TARGETS));
  return [line("", "Now", "0.1.0", "Target"), ...others.map((key) => row(key)), "", ...judged].join("\n");
}
