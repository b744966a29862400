import assert from "node:assert/strict";
import type { Ticks } from "./server.ts";

/** Results, by their keys in bench.json. */
export type Figures = Record<string, number>;

/** The most that a figure may be, or with `least` the least. */
const TARGETS: Record<string, { most: number } | { least: number }> = {
  click_extra_ms_p50: { most: 55 },
  click_extra_ms_p99: { most: 105 },
  round_trip_ms_p99: { most: 10 },
  click_extra_ms_p99_busy: { most: 105 },
  placing_vs_inprocess: { least: 0.9 },
  tick_ms_p99: { most: 6 },
  idle_tick_ms_p99: { most: 0.2 },
  island_ready_s: { most: 3 },
  island_generate_ms: { most: 150 },
  island_wire_kb: { most: 1000 },
  load_answer_ms_p99: { most: 25 },
  load_rss_mb: { most: 300 },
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

export function rounded(figures: Figures): Figures {
  return Object.fromEntries(Object.entries(figures).map(([key, value]) => [key, Math.round(value * 100) / 100]));
}

/** Lists the figures that have no target, and then those that have one. */
export function table(figures: Figures): string {
  const row = (key: string, rest = "") => `${key.padEnd(34)}${`${figures[key]}`.padStart(10)}${rest}`;
  const judged = Object.entries(TARGETS).flatMap(([key, target]) => {
    const value = figures[key];
    if (value === undefined) {
      return [];
    }
    const [bound, met] =
      "most" in target ? [`≤ ${target.most}`, value <= target.most] : [`≥ ${target.least}`, value >= target.least];
    return [row(key, `   ${bound.padEnd(8)}${met ? "met" : "MISSED"}`)];
  });
  const others = Object.keys(figures).filter((key) => !(key in TARGETS));
  return [...others.map((key) => row(key)), "", ...judged].join("\n");
}
