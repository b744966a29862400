import assert from "node:assert/strict";
import type { Vec3 } from "vec3";
import type { Box } from "./box.ts";
import type { Client } from "./client.ts";
import { eventually } from "./wait.ts";

const REPORTED_BLOCKS = 8;

/** The blocks of a box as a client once had them, with every property. */
export class Snapshot {
  private constructor(
    private readonly box: Box,
    private readonly blocks: { at: Vec3; state: number; name: string }[],
  ) {}

  static async take(client: Client, box: Box): Promise<Snapshot> {
    await client.roundTrip();
    const floor = [...box].filter(({ y }) => y === box.min.y);
    await client.until("every chunk of the box", () => floor.every((at) => client.blockAt(at)));
    const read = (at: Vec3) => ({ at, state: client.bot.world.getBlockStateId(at), name: `${client.blockAt(at)}` });
    return new Snapshot(box, [...box].map(read));
  }

  isSeenNow(client: Client): boolean {
    return this.blocks.every(({ at, state }) => has(client, at, state));
  }

  /** Waits until a client has the same blocks: everywhere but in `except`, and with their lowest corner `at` another place. */
  async isSeenBy(client: Client, { except, at }: { except?: Box; at?: Vec3 } = {}): Promise<void> {
    const shift = (at ?? this.box.min).minus(this.box.min);
    const wanted = this.blocks.map((block) => ({ ...block, at: block.at.plus(shift) }));
    await eventually(() => {
      const wrong = wanted.filter(({ at, state }) => !except?.contains(at) && !has(client, at, state));
      const examples = wrong
        .slice(0, REPORTED_BLOCKS)
        .map(({ at, name }) => `${at}: ${client.blockAt(at)}, not ${name}`);
      assert.ok(wrong.length === 0, [`${client.name} sees ${wrong.length} wrong block(s):`, ...examples].join("\n  "));
    });
  }
}

function has(client: Client, at: Vec3, state: number): boolean {
  return Boolean(client.blockAt(at)) && client.bot.world.getBlockStateId(at) === state;
}
