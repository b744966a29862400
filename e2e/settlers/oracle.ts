import assert from "node:assert/strict";
import type { Client } from "../harness/client.ts";
import { eventually } from "../harness/wait.ts";

/** Waits for a line of the sidebar. */
export async function shows(client: Client, line: string): Promise<void> {
  await client.until(`"${line}" in the sidebar`, () => client.hud.sidebar.includes(line));
}

export function advises({ hud }: Client, advice: RegExp): Promise<void> {
  return eventually(() => assert.match(`${hud.banner}`, advice));
}

/** Waits for a player to carry just so many items of each name. */
export function carries({ inventory }: Client, tally: Record<string, number>): Promise<void> {
  return eventually(() => assert.deepEqual(inventory.tally, tally));
}

/** Checks that an action changes what a player carries by just so much. */
export async function changing(
  client: Client,
  changes: Record<string, number>,
  action: () => Promise<unknown>,
): Promise<void> {
  const expected = client.inventory.tally;
  await action();
  for (const [name, change] of Object.entries(changes)) {
    expected[name] = (expected[name] ?? 0) + change;
  }
  await carries(client, Object.fromEntries(Object.entries(expected).filter(([, count]) => count !== 0)));
}

/** Waits for a player to be out of the match, with nothing of it left on their screen. */
export async function returnsTo(client: Client, world: string): Promise<void> {
  const { hud, inventory } = client;
  await client.until(`a return to ${world}`, () => client.world === world && client.blockAt(client.position));
  await client.until("a clear screen", () => !hud.banner && hud.sidebar.length === 0 && !inventory.count("Crafting"));
}
