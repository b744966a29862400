import { Vec3 } from "vec3";
import type { Client } from "../harness/client.ts";

/** How far a search for a way goes, in cells. The client has only a few chunks around it. */
const MOST_CELLS = 12_000;
const SIDES = [new Vec3(1, 0, 0), new Vec3(-1, 0, 0), new Vec3(0, 0, 1), new Vec3(0, 0, -1)];
const TOO_HIGH_TO_STEP_ON = /fence|_wall|cactus|iron_bars|_pane|_door/;

/** A place to stand, and the one that it was reached from. */
interface Cell {
  feet: Vec3;
  from?: Cell;
}

/**
 * Legs. It finds its way over the blocks that its client has been sent, by steps that a player can take: one block
 * up with room to jump, or three down. It moves a block a tick, so that a test is soon over.
 */
export class Walker {
  constructor(private readonly client: Client) {}

  /** Walks to the nearest place that is wanted, and says whether there was a way to one. */
  async walkTo(wanted: (feet: Vec3) => unknown): Promise<boolean> {
    for (const cell of this.reachable()) {
      if (wanted(cell.feet)) {
        await this.follow(cell);
        return true;
      }
    }
    return false;
  }

  /** Walks as near to a place as it can see a way, and says whether it moved. */
  async approach(place: Vec3): Promise<boolean> {
    const cells = [...this.reachable()];
    const best = cells.reduce((a, b) => (b.feet.xzDistanceTo(place) < a.feet.xzDistanceTo(place) ? b : a));
    await this.follow(best);
    return best.from !== undefined;
  }

  private *reachable(): Generator<Cell> {
    const start = this.client.position.offset(0, 0.6, 0).floored();
    const queue: Cell[] = [{ feet: start }];
    const seen = new Set([`${start}`]);
    for (const cell of queue) {
      yield cell;
      for (const feet of this.stepsFrom(cell.feet)) {
        if (queue.length < MOST_CELLS && !seen.has(`${feet}`)) {
          seen.add(`${feet}`);
          queue.push({ feet, from: cell });
        }
      }
    }
  }

  private *stepsFrom(feet: Vec3): Generator<Vec3> {
    for (const side of SIDES) {
      let next = feet.plus(side);
      if (!this.isFree(next) && this.isFree(feet.offset(0, 2, 0))) {
        next = next.offset(0, 1, 0);
      }
      if (!this.isFree(next) || !this.isFree(next.offset(0, 1, 0))) {
        continue;
      }
      while (feet.y - next.y < 3 && this.isFree(next.offset(0, -1, 0)) && this.client.blockAt(next) !== "water") {
        next = next.offset(0, -1, 0);
      }
      const below = next.offset(0, -1, 0);
      const standing = !this.isFree(below) && !TOO_HIGH_TO_STEP_ON.test(`${this.client.blockAt(below)}`);
      if (standing || this.client.blockAt(next) === "water") {
        yield next;
      }
    }
  }

  private isFree(at: Vec3): boolean {
    const name = this.client.blockAt(at)?.replace(/\[.*/, "");
    const solid = name && this.client.bot.registry.blocksByName[name]?.boundingBox !== "empty";
    return name !== undefined && (!solid || /^snow$|_carpet$/.test(name));
  }

  private async follow(end: Cell): Promise<void> {
    const { bot } = this.client;
    const way: Vec3[] = [];
    for (let cell = end; cell.from; cell = cell.from) {
      way.unshift(cell.feet);
    }
    for (const feet of way) {
      bot.entity.position = feet.offset(0.5, 0, 0.5);
      bot.entity.velocity = new Vec3(0, 0, 0);
      await bot.waitForTicks(1);
    }
    await this.client.roundTrip();
  }
}
