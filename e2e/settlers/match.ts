import assert from "node:assert/strict";
import { HEX_RADIUS, type Place } from "./island.ts";
import type { Terrain, Tile } from "./reading.ts";
import type { Settler } from "./settler.ts";

/** Settings for a match that takes a minute, and in which no roll does harm. */
export const SHORT_MATCH = {
  hex_radius: HEX_RADIUS,
  game_start_countdown: 0,
  bots: false,
  points_to_win: 4,
  starting_resources: 2,
  resource_timer: 2,
  seven_loss_share: 0,
  robber_mobs: 0,
  idle_after: 0,
  wheat_difficulty: 0,
  fleece_difficulty: 0,
  refine_amount: 2,
  tool_drop_chance: 0,
  rare_drop_chance: 0,
};

/** Has players queue, and the console pick their teams and start their match. */
export async function begin(...settlers: [Settler, ...Settler[]]): Promise<void> {
  const [{ server }] = settlers;
  await server.askSidecar("set.status", /^Matches/);
  for (const { client, team } of settlers) {
    await client.ask("/set.q", /^You joined the queue/);
    await server.ask(`set.toteam ${client.name} ${team}`, /will be on team/);
  }
  await server.ask("set.start", /^Starting a match/);
  await Promise.all(settlers.map((settler) => settler.landing()));
}

export function hexesOf(tiles: Tile[], terrain: Terrain): [Place, ...Place[]] {
  const [first, ...others] = tiles.filter((tile) => tile.terrain === terrain).map(({ hex }) => hex);
  assert.ok(first, `the island has no ${terrain}`);
  return [first, ...others];
}
